//! The built-in players.

#[cfg(feature = "lab")]
pub mod lab;
mod placer;
mod review;
mod shooter;
#[cfg(test)]
mod tests;

pub(crate) use shooter::Knowledge;

use super::rules::{Board, Cell, Field, Move, Rules, Ship, Stone, View};
use crate::{
    game::{
        Limits, Status, Stop, Strategy,
        chance::{self, Chance},
    },
    text::word::names,
};

/// A built-in player. All but `best` place their ships so that every legal fleet is equally likely.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Shoots at any cell not yet shot at.
    Random,
    /// Shoots at random where a ship could be, and then around a hit.
    Hunt,
    /// Counts, for each cell, the ways in which a ship could cover it, and shoots where there are most.
    Density,
    /// Shoots by the odds over whole fleets, and by what a hit would reveal. Places ships that take
    /// long to find.
    Best,
}

names!(
    Computer,
    "a battleship player (random, hunt, density or best)",
    Random = "random",
    Hunt = "hunt",
    Density = "density",
    Best = "best"
);

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, view: &View, stone: Stone, seed: u64, limits: &Limits) -> Option<Move> {
        if view.status() != Status::Turn(stone) {
            return None;
        }
        let rules = &view.rules();
        let chance = &mut chance::for_move(seed, stone, view);
        if view.is_placing() {
            let ship = self.place(rules, view.field(stone), chance)?;
            Some(Move::placing(ship))
        } else {
            let cell = self.shoot(rules, view.field(stone.other()), chance, &limits.stop)?;
            Some(Move::Shoot(cell))
        }
    }
}

impl Computer {
    /// The next ship for the player's `own` field, or `None` if the ships on that field are hidden.
    fn place(self, rules: &Rules, own: &Field, chance: &mut Chance) -> Option<Ship> {
        if own.is_hidden() {
            None
        } else if self == Computer::Best {
            placer::hard_to_find(rules, own, chance)
        } else {
            placer::uniform(rules, own, chance)
        }
    }

    /// The cell of the `target` field at which the player shoots next.
    fn shoot(
        self,
        rules: &Rules,
        target: &Field,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Cell> {
        match self {
            Computer::Random => shooter::any_of(rules.area() - target.shot_cells(), chance),
            Computer::Hunt => shooter::hunt(&Knowledge::new(rules, target), chance),
            Computer::Density => shooter::density(&Knowledge::new(rules, target), chance),
            Computer::Best => {
                let knowledge = Knowledge::new(rules, target);
                let odds = shooter::odds(&knowledge, chance, stop);
                shooter::best(&knowledge, &odds, chance)
            }
        }
    }
}
