//! The count and the sample against a list of all fleets.

use super::{Knowledge, any_of, count::count, odds::SHOWN, sample::sample};
use crate::{
    game::{
        Stop,
        chance::{self, Chance, chance},
    },
    games::battleship::{
        players::tests::all_fleets,
        rules::{Cell, Cells, Field, Rules, Ship, Touching},
    },
};

/// How far the sample's odds for a cell may lie from the true ones.
const SAMPLE_ERROR: f64 = 0.1;

fn field_with(rules: &Rules, ships: &[Ship]) -> Field {
    ships.iter().fold(Field::default(), |field, ship| {
        let placed = field.with_ship_ignoring_rest(rules, ship.start(), ship.direction());
        placed.unwrap()
    })
}

/// Checks the count and the sample for `target`, whose shots agree with exactly the `possible` fleets.
fn check_odds(rules: &Rules, target: &Field, possible: &[Field], chance: &mut Chance) {
    let knowledge = Knowledge::new(rules, &target.hidden());
    let exact = count(&knowledge, usize::MAX, &Stop::never()).unwrap();
    let estimate = sample(&knowledge, SHOWN.sampled_ships, chance).unwrap();
    assert_eq!(exact.fleets, possible.len() as f64);

    let counted = knowledge.sum_by_cell(&exact.by_place);
    let sampled = knowledge.sum_by_cell(&estimate.shares());
    let occupied: Vec<Cells> = possible
        .iter()
        .map(|field| field.ships().flat_map(Ship::segments).collect())
        .collect();
    assert!(!knowledge.unshot.is_empty());
    for cell in knowledge.unshot.iter() {
        let fleets = occupied.iter().filter(|ships| ships.contains(cell)).count() as f64;
        assert_eq!(counted[cell.index()], fleets, "{cell}");
        let error = sampled[cell.index()] - fleets / exact.fleets;
        assert!(error.abs() < SAMPLE_ERROR, "{error} at {cell}");
    }
}

/// Shoots at `cell` of `target`, and keeps those of the `possible` fleets that give the same answer.
fn shoot(rules: &Rules, target: &Field, possible: &[Field], cell: Cell) -> (Field, Vec<Field>) {
    let (target, answer) = target.with_shot(rules, cell).unwrap();
    let still_possible = possible
        .iter()
        .map(|field| field.with_shot(rules, cell).unwrap())
        .filter(|&(_, outcome)| outcome == answer)
        .map(|(field, _)| field);
    (target, still_possible.collect())
}

#[test]
fn count_and_sample_agree_with_a_list_of_all_fleets() {
    let cases: [(Touching, &[u8]); 3] = [
        (Touching::Never, &[3, 2, 1, 1]),
        (Touching::Corners, &[3, 3, 1]),
        (Touching::Allowed, &[3, 2, 2]),
    ];
    for (touching, fleet) in cases {
        let rules = &Rules::new(5, fleet, touching, true).unwrap();
        let every_field: Vec<Field> = all_fleets(rules)
            .iter()
            .map(|ships| field_with(rules, ships))
            .collect();
        for seed in 0..12 {
            let chance = &mut chance(seed, "test");
            let mut target = chance::pick(chance, &every_field).unwrap();
            let mut possible = every_field.clone();
            while !target.has_lost() {
                check_odds(rules, &target, &possible, chance);
                let cell = any_of(rules.area() - target.shot_cells(), chance).unwrap();
                (target, possible) = shoot(rules, &target, &possible, cell);
            }
        }
    }
}

#[test]
fn the_courses_fleet_is_counted_within_the_limit() {
    let rules = Rules::default();
    let knowledge = Knowledge::new(&rules, &Field::default());
    let tally = count(&knowledge, SHOWN.max_states, &Stop::never()).unwrap();
    // The manual says 7.6·10¹².
    assert_eq!((tally.fleets / 1e11).round(), 76.0);
}

#[test]
fn a_count_gives_up_at_its_limit_and_when_it_is_stopped() {
    let rules = Rules::new(5, &[3, 2], Touching::Never, true).unwrap();
    let knowledge = Knowledge::new(&rules, &Field::default());
    let stop = Stop::new();
    assert!(count(&knowledge, usize::MAX, &stop).is_some());
    assert!(count(&knowledge, 10, &stop).is_none());
    stop.raise();
    assert!(count(&knowledge, usize::MAX, &stop).is_none());
}
