//! The built-in players.

#[cfg(feature = "lab")]
pub mod lab;
mod placer;
mod shooter;

pub(crate) use shooter::Chart;

use super::rules::{Board, Cell, Field, Move, Rules, Ship, Stone, View};
use crate::{
    game::{
        Limits, Status, Stop, Strategy,
        chance::{self, Chance},
    },
    text::word::names,
};

/// A built-in player. All but `best` place their fleet uniformly over all legal ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Shoots at any cell not yet shot at.
    Random,
    /// Shoots at random where a ship could be, and then around a hit.
    Hunt,
    /// Shoots at the cell that the most places of single ships cover.
    Density,
    /// Shoots by the odds over whole fleets and by what a hit would reveal, and places to survive.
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
        let chance = &mut (view.status() == Status::Turn(stone))
            .then(|| chance::for_move(seed, stone, view))?;
        if view.is_placing() {
            let own = Some(view.field(stone)).filter(|field| !field.is_hidden())?;
            self.place(&view.rules, own, chance)
                .map(|ship| Move::Place(ship.start(), ship.direction()))
        } else {
            self.shoot(&view.rules, view.field(stone.other()), chance, &limits.stop)
                .map(Move::Shoot)
        }
    }
}

impl Computer {
    pub(super) fn place(self, rules: &Rules, own: &Field, chance: &mut Chance) -> Option<Ship> {
        if self == Computer::Best {
            placer::cunning(rules, own, chance)
        } else {
            placer::uniform(rules, own, chance)
        }
    }

    pub(super) fn shoot(
        self,
        rules: &Rules,
        target: &Field,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Cell> {
        let chart = || Chart::new(rules, target);
        match self {
            Computer::Random => shooter::any(rules.area() - target.shot_cells(), chance),
            Computer::Hunt => chart().hunt(chance),
            Computer::Density => chart().density(chance),
            Computer::Best => {
                let chart = chart();
                chart.best(&chart.odds(chance, stop), chance)
            }
        }
    }
}
