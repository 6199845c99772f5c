//! The count and the sample against a list of all fleets.

use super::{Chart, count::count, sample::sample};
use crate::game::{Game, Limits, Stop, chance::chance};
use crate::games::battleship::{
    Computer,
    rules::{Board, Field, Outcome, Rules, Ship, Stone, Touching, cell::Cells, room},
};
use std::collections::HashMap;

/// Every legal fleet once, judged by `Ship::collides` alone.
fn all_fleets(rules: &Rules) -> Vec<Vec<Ship>> {
    rules
        .fleet()
        .iter()
        .fold(vec![Vec::new()], |fleets, &length| {
            let places: Vec<Ship> = room::places(rules.area(), length).collect();
            let extend = |fleet: Vec<Ship>| {
                let after = fleet
                    .last()
                    .and_then(|last| places.iter().position(|place| place == last))
                    .map_or(0, |index| index + 1);
                let fitting = places[after..].iter().filter(|ship| {
                    fleet
                        .iter()
                        .all(|other| !ship.collides(*other, rules.touching()))
                });
                fitting
                    .map(|&ship| [&fleet[..], &[ship]].concat())
                    .collect::<Vec<_>>()
            };
            fleets.into_iter().flat_map(extend).collect()
        })
}

fn field(rules: &Rules, ships: &[Ship]) -> Field {
    ships.iter().fold(Field::default(), |field, ship| {
        field
            .with_ship(rules, ship.start(), ship.direction())
            .unwrap()
    })
}

#[test]
fn count_and_sample_agree_with_a_list_of_all_fleets() {
    for (touching, fleet) in [
        (Touching::Never, &[3, 2, 1, 1][..]),
        (Touching::Corners, &[3, 3, 1]),
        (Touching::Allowed, &[3, 2, 2]),
    ] {
        let rules = &Rules::new(5, fleet, touching, true).unwrap();
        let everything: Vec<Field> = all_fleets(rules)
            .iter()
            .map(|ships| field(rules, ships))
            .collect();
        for seed in 0..12 {
            let (chance, mut fleets) = (&mut chance(seed, "test"), everything.clone());
            let mut truth = fleets[seed as usize * 7919 % fleets.len()].clone();
            while !truth.has_lost() {
                let chart = Chart::new(rules, &truth.hidden());
                let (exact, rough) = (
                    count(&chart, usize::MAX, &Stop::never()).unwrap(),
                    sample(&chart, chance).unwrap(),
                );
                assert_eq!(exact.fleets, fleets.len() as f64);
                let (counted, sampled) = (
                    chart.per_cell(&exact.through, |_| 1.0),
                    chart.per_cell(&rough.through, |_| 1.0 / rough.fleets),
                );
                let occupied: Vec<Cells> = fleets
                    .iter()
                    .map(|field| field.ships().flat_map(Ship::segments).collect())
                    .collect();
                for cell in chart.unshot.iter() {
                    assert_eq!(
                        counted[cell.index()],
                        occupied.iter().filter(|cells| cells.has(cell)).count() as f64
                    );
                    assert!(
                        (sampled[cell.index()] - counted[cell.index()] / exact.fleets).abs() < 0.1
                    );
                }
                let cell = super::any(chart.unshot, chance).unwrap();
                let shoot = |field: &Field| field.with_shot(rules, cell, Outcome::Miss).unwrap();
                fleets = fleets
                    .iter()
                    .map(shoot)
                    .filter(|(_, outcome)| *outcome == shoot(&truth).1)
                    .map(|(field, _)| field)
                    .collect();
                truth = shoot(&truth).0;
            }
        }
    }
}

#[test]
fn the_courses_fleet_is_counted_exactly() {
    let fleets = count(
        &Chart::new(&Rules::default(), &Field::default()),
        super::STATES_APART,
        &Stop::never(),
    )
    .unwrap()
    .fleets;
    assert!((7.55e12..7.65e12).contains(&fleets), "{fleets}");
}

#[test]
fn fleets_are_placed_uniformly() {
    let rules = Rules::new(5, &[4, 3, 3], Touching::Never, true).unwrap();
    let (all, mut seen) = (all_fleets(&rules).len(), HashMap::<Cells, f64>::new());
    for seed in 0..40 * all as u64 {
        let place = |board: Board, _| {
            board
                .play(
                    crate::game::Strategy::choose(
                        Computer::Random,
                        &board.view(Stone::First),
                        Stone::First,
                        seed,
                        &Limits::default(),
                    )
                    .unwrap(),
                )
                .unwrap()
        };
        *seen
            .entry(
                (0..3)
                    .fold(Board::new(rules, 0), place)
                    .field(Stone::First)
                    .ships()
                    .flat_map(Ship::segments)
                    .collect(),
            )
            .or_default() += 1.0;
    }
    // Pearson's statistic lies within four standard deviations of its mean.
    let statistic: f64 = seen
        .values()
        .map(|count| (count - 40.0).powi(2) / 40.0)
        .sum();
    assert!(
        seen.len() == all && (statistic - all as f64).abs() < 4.0 * (2.0 * all as f64).sqrt(),
        "{statistic} for {all}"
    );
}
