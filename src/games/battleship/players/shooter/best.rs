//! How `best` chooses a shot: by what it may gain, for what it costs.
//!
//! `apart` and `touching` say what that is under each rule. All constants were tuned on other fleets than the benchmark's.

use super::{
    apart, highest,
    knowledge::{CellMap, Knowledge},
    touching,
};
use crate::{
    game::chance::Chance,
    games::battleship::rules::{Cell, Cells, Touching},
};

/// A cell is worth so many times as much if it is on the search pattern.
const ON_PATTERN: f64 = 1.3;
/// The same while a ship is being sunk, where ships may touch. A miss then still serves the search.
const ON_PATTERN_AFTER_HIT: f64 = 1.15;
/// A review lets a shot pass that has this share of the highest worth. That leaves room for the error
/// of the sample from which `best` chooses its first shots.
const CLOSE_ENOUGH: f64 = 0.85;

/// One of the cells with the most gain for their cost, given the `odds` of each place.
pub fn best(knowledge: &Knowledge, odds: &[f64], chance: &mut Chance) -> Option<Cell> {
    highest(knowledge.unshot, &worth(knowledge, odds), chance)
}

/// Whether `shot` is about as good as the choice of [`best`].
pub fn is_worthwhile(knowledge: &Knowledge, odds: &[f64], shot: Cell) -> bool {
    let worth = worth(knowledge, odds);
    let is_far_better = |other: Cell| CLOSE_ENOUGH * worth[other.index()] > worth[shot.index()];
    !knowledge.unshot.iter().any(is_far_better)
}

/// For each cell, what a shot there gains for its cost.
fn worth(knowledge: &Knowledge, odds: &[f64]) -> CellMap {
    let Some(&shortest) = knowledge.afloat.last() else {
        return [0.0; Cell::INDICES];
    };
    let may_touch = knowledge.rules.touching() == Touching::Allowed;
    let (gain, cost) = if may_touch {
        (
            touching::gain(knowledge, odds, shortest),
            touching::cost(knowledge, odds),
        )
    } else {
        (apart::gain(knowledge, odds), apart::cost(knowledge, odds))
    };
    let mut worth: CellMap = std::array::from_fn(|index| gain[index] / cost[index]);
    let on_pattern = match (knowledge.open_hits.is_empty(), may_touch) {
        (true, _) => ON_PATTERN,
        (false, true) => ON_PATTERN_AFTER_HIT,
        (false, false) => return worth,
    };
    for cell in search_pattern(knowledge, shortest).iter() {
        worth[cell.index()] *= on_pattern;
    }
    worth
}

/// The cells that find a ship of `length` with the fewest shots.
///
/// A ship of length 3 cannot miss every third diagonal, and likewise for other lengths:
///
/// ```text
///  . . x . . x        x . . x . .
///  . x . . x .   or   . x . . x .
///  x . . x . .        . . x . . x
/// ```
///
/// Of all such patterns, the result joins those on which the fewest shots are left to fire.
fn search_pattern(knowledge: &Knowledge, length: u8) -> Cells {
    if length == 1 {
        return Cells::NONE;
    }
    let covered = knowledge
        .places
        .iter()
        .filter(|place| place.ship.length() == length)
        .fold(Cells::NONE, |cells, place| cells | place.cells);
    let open = covered & knowledge.unshot;

    let mut patterns = Vec::new();
    for offset in 0..length {
        // Modulo `length`, the second slope is -1.
        for slope in [1, length - 1] {
            let is_on_diagonal = |cell: &Cell| (cell.column + slope * cell.row) % length == offset;
            patterns.push(Cells::from_iter(open.iter().filter(is_on_diagonal)));
        }
    }
    let fewest = patterns.iter().map(|pattern| pattern.len()).min();
    patterns
        .into_iter()
        .filter(|pattern| Some(pattern.len()) == fewest)
        .fold(Cells::NONE, |all, pattern| all | pattern)
}
