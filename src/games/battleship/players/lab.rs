//! Measures shooters and placers, for the benchmark.

use super::{Chart, Computer};
use crate::game::{Stop, chance::chance};
use crate::games::battleship::rules::{Cell, Field, Outcome, Rules, Ship};
use std::collections::HashMap;

/// The fleet that `player` places for `seed`.
pub fn fleet(rules: &Rules, player: Computer, seed: u64) -> Field {
    let chance = &mut chance(seed, "fleet");
    let add = |field: Field, _| {
        let ship = player.place(rules, &field, chance)?;
        field.with_ship(rules, ship.start(), ship.direction()).ok()
    };
    rules
        .fleet()
        .iter()
        .try_fold(Field::default(), add)
        .expect("a player places legally")
}

/// A way to shoot.
#[derive(Clone)]
pub enum Shooter {
    /// As this player does.
    Computer(Computer),
    /// At the likeliest cell.
    Likeliest,
    /// As `best` does, with the odds of each place multiplied by these factors.
    Learner(HashMap<Ship, f64>),
}

impl Shooter {
    /// The shooter that has seen the `habit`ual fleets, and as many `uniform` ones.
    pub fn learner(habit: &[Field], uniform: &[Field]) -> Shooter {
        let mut seen: HashMap<Ship, [f64; 2]> = HashMap::new();
        for (index, fleets) in [habit, uniform].into_iter().enumerate() {
            fleets
                .iter()
                .flat_map(Field::ships)
                .for_each(|ship| seen.entry(ship).or_insert([1.0; 2])[index] += 1.0);
        }
        Shooter::Learner(
            seen.into_iter()
                .map(|(ship, [habit, uniform])| (ship, habit / uniform))
                .collect(),
        )
    }

    fn shoot(&self, rules: &Rules, target: &Field, seed: u64) -> Option<Cell> {
        let (chance, stop) = (&mut chance(seed, target.shots().len()), &Stop::never());
        let Shooter::Computer(player) = self else {
            let chart = Chart::new(rules, target);
            let odds = chart.odds(chance, stop);
            let Shooter::Learner(factors) = self else {
                return chart.highest(&chart.per_cell(&odds, |_| 1.0), chance);
            };
            let learned: Vec<f64> = odds
                .iter()
                .zip(&chart.places)
                .map(|(odds, place)| odds * factors.get(&place.ship).unwrap_or(&1.0))
                .collect();
            return chart.best(&learned, chance);
        };
        player.shoot(rules, target, chance, stop)
    }

    /// How many shots each of `fleets` takes. As long as they have given the same answers, they get
    /// the same shots, which are worked out once.
    pub fn shots(&self, rules: &Rules, fleets: Vec<Field>, seed: u64) -> Vec<usize> {
        let Some(first) = fleets.first() else {
            return Vec::new();
        };
        if first.has_lost() {
            return vec![first.shots().len(); fleets.len()];
        }
        let cell = self
            .shoot(rules, &first.hidden(), seed)
            .expect("a ship is afloat");
        let mut groups: HashMap<Outcome, Vec<Field>> = HashMap::new();
        for (field, outcome) in fleets.into_iter().map(|field| {
            field
                .with_shot(rules, cell, Outcome::Miss)
                .expect("the cell is new")
        }) {
            groups.entry(outcome).or_default().push(field);
        }
        groups
            .into_values()
            .flat_map(|group| self.shots(rules, group, seed))
            .collect()
    }
}
