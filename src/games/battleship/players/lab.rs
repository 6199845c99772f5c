//! Measures shooters and placers, for the benchmark.

use super::{Computer, Knowledge, shooter};
use crate::{
    game::{Stop, chance::chance},
    games::battleship::rules::{Cell, Field, Outcome, Rules, Ship},
};
use std::collections::HashMap;

/// The fleet that `player` places for `seed`.
pub fn fleet(rules: &Rules, player: Computer, seed: u64) -> Field {
    let chance = &mut chance(seed, "fleet");
    let mut field = Field::default();
    for _ in rules.fleet() {
        let ship = player
            .place(rules, &field, chance)
            .expect("a player finds a place");
        field = field
            .with_ship(rules, ship.start(), ship.direction())
            .expect("a player places legally");
    }
    field
}

/// A way to shoot.
#[derive(Clone)]
pub enum Shooter {
    /// Shoots as this player does.
    Computer(Computer),
    /// Shoots at the cell that is likeliest to hold a ship.
    Likeliest,
    /// Shoots as `best` does, but multiplies the odds of each place by these factors.
    Learner(HashMap<Ship, f64>),
}

impl Shooter {
    /// The shooter that has learnt a placer's habits, by comparing its `habitual` fleets with as many
    /// `uniform` ones.
    pub fn learner(habitual: &[Field], uniform: &[Field]) -> Shooter {
        let habitual = count_uses(habitual);
        let uniform = count_uses(uniform);
        // One use is added to each count, so that no place gets a factor of zero or infinity.
        let smoothed = |uses: &HashMap<Ship, f64>, ship| 1.0 + uses.get(&ship).unwrap_or(&0.0);
        let factors = habitual
            .keys()
            .chain(uniform.keys())
            .map(|&ship| (ship, smoothed(&habitual, ship) / smoothed(&uniform, ship)));
        Shooter::Learner(factors.collect())
    }

    /// How many shots it takes to sink each of `fleets`, in no particular order.
    ///
    /// Fleets that have given the same answers so far get the same shot, which is worked out once.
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
        let mut by_outcome: HashMap<Outcome, Vec<Field>> = HashMap::new();
        for before in fleets {
            let (after, outcome) = before.with_shot(rules, cell).expect("the cell is new");
            by_outcome.entry(outcome).or_default().push(after);
        }
        by_outcome
            .into_values()
            .flat_map(|group| self.shots(rules, group, seed))
            .collect()
    }

    fn shoot(&self, rules: &Rules, target: &Field, seed: u64) -> Option<Cell> {
        let chance = &mut chance(seed, target.shots().len());
        let stop = &Stop::never();
        match self {
            Shooter::Computer(player) => player.shoot(rules, target, chance, stop),
            Shooter::Likeliest => {
                let knowledge = Knowledge::new(rules, target);
                let odds = shooter::odds(&knowledge, chance, stop);
                shooter::highest(knowledge.unshot, &knowledge.sum_by_cell(&odds), chance)
            }
            Shooter::Learner(factors) => {
                let knowledge = Knowledge::new(rules, target);
                let mut odds = shooter::odds(&knowledge, chance, stop);
                for (odds, place) in odds.iter_mut().zip(&knowledge.places) {
                    *odds *= factors.get(&place.ship).unwrap_or(&1.0);
                }
                shooter::best(&knowledge, &odds, chance)
            }
        }
    }
}

/// How many of `fleets` have a ship at each place.
fn count_uses(fleets: &[Field]) -> HashMap<Ship, f64> {
    let mut uses = HashMap::new();
    for ship in fleets.iter().flat_map(Field::ships) {
        *uses.entry(ship).or_default() += 1.0;
    }
    uses
}
