//! The placers against a list of all fleets.

use super::Computer;
use crate::{
    game::{Game, Limits, Status, Strategy},
    games::battleship::rules::{Board, Cells, Rules, Ship, Stone, Touching, room},
};
use std::collections::HashMap;

/// Every legal fleet once, judged by `Ship::collides` alone.
pub fn all_fleets(rules: &Rules) -> Vec<Vec<Ship>> {
    let mut fleets = vec![Vec::new()];
    for &length in rules.fleet() {
        fleets = fleets
            .iter()
            .flat_map(|fleet| with_one_more(rules, fleet, length))
            .collect();
    }
    fleets
}

/// Every way to add a ship of `length` to `fleet`.
fn with_one_more(rules: &Rules, fleet: &[Ship], length: u8) -> Vec<Vec<Ship>> {
    let places: Vec<Ship> = room::places(rules.area(), length).collect();
    // Ships of one length are alike, so each comes later in the list than the one before it.
    let first = match places.iter().position(|place| Some(place) == fleet.last()) {
        Some(previous) => previous + 1,
        None => 0,
    };
    let collides = |ship: Ship| {
        let mut others = fleet.iter();
        others.any(|&other| ship.collides(other, rules.touching()))
    };
    places[first..]
        .iter()
        .filter(|&&ship| !collides(ship))
        .map(|&ship| [fleet, &[ship]].concat())
        .collect()
}

/// The cells of the fleet that `random` places, one move at a time.
fn placed_at_random(rules: Rules, seed: u64) -> Cells {
    let mut board = Board::new(rules, 0);
    while board.status() == Status::Turn(Stone::First) {
        let view = board.view(Stone::First);
        let chosen = Computer::Random.choose(&view, Stone::First, seed, &Limits::default());
        board = board.play(chosen.unwrap()).unwrap();
    }
    let ships = board.field(Stone::First).ships();
    ships.flat_map(Ship::segments).collect()
}

#[test]
fn fleets_are_placed_uniformly() {
    const DRAWS_PER_FLEET: usize = 40;
    let rules = Rules::new(5, &[4, 3, 3], Touching::Never, true).unwrap();
    let fleets = all_fleets(&rules).len();
    let mut seen: HashMap<Cells, f64> = HashMap::new();
    for seed in 0..(DRAWS_PER_FLEET * fleets) as u64 {
        *seen.entry(placed_at_random(rules, seed)).or_default() += 1.0;
    }
    assert_eq!(seen.len(), fleets);

    // Pearson's chi-squared statistic lies within four standard deviations of its mean.
    let expected = DRAWS_PER_FLEET as f64;
    let term = |count: &f64| (count - expected).powi(2) / expected;
    let statistic: f64 = seen.values().map(term).sum();
    let mean = fleets as f64;
    let deviation = (2.0 * mean).sqrt();
    assert!(
        (statistic - mean).abs() < 4.0 * deviation,
        "{statistic} for {fleets} fleets"
    );
}

#[test]
fn no_player_moves_out_of_turn_or_places_beside_hidden_ships() {
    let board = Board::new(Rules::default(), 0);
    let board = board.play("A1h".parse().unwrap()).unwrap();
    let view = board.view(Stone::Second);
    let limits = Limits::default();
    for player in [Computer::Random, Computer::Best] {
        assert_eq!(player.choose(&view, Stone::Second, 0, &limits), None);
        assert_eq!(player.choose(&view, Stone::First, 0, &limits), None);
    }
}
