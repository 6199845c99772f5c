//! How `best` chooses a shot: by what it may gain, for what it costs.
//!
//! The constants were tuned on other fleets than the benchmark's.

use super::{
    highest,
    knowledge::{CellMap, Knowledge, Place},
};
use crate::{
    game::chance::Chance,
    games::battleship::rules::{Cell, Cells, Touching},
};

/// Hitting an urgent ship gains this much more than hitting another.
const URGENT: f64 = 2.0;
/// What any shot costs.
const SHOT: f64 = 0.3;
/// What a shot costs in addition if it lands beside a ship of one cell.
const BESIDE_SINGLE: f64 = 0.5;
/// The same beside a longer ship.
const BESIDE_LONG: f64 = 1.0;
/// The same beside a ship that is already hit, and so about to sink.
const BESIDE_HIT: f64 = 3.0;
/// A cell is worth this much more if it is on the search pattern.
const ON_PATTERN: f64 = 1.3;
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
    let gain = gain(knowledge, odds, shortest);
    let cost = cost(knowledge, odds);
    let mut worth: CellMap = std::array::from_fn(|index| gain[index] / cost[index]);
    if knowledge.open_hits.is_empty() {
        for cell in search_pattern(knowledge, shortest).iter() {
            worth[cell.index()] *= ON_PATTERN;
        }
    }
    worth
}

/// For each cell, the odds of a hit, in which urgent ships count for more.
fn gain(knowledge: &Knowledge, odds: &[f64], shortest: u8) -> CellMap {
    let mut gains = odds.to_vec();
    for (gain, place) in gains.iter_mut().zip(&knowledge.places) {
        if is_urgent(knowledge, place, shortest) {
            *gain *= URGENT;
        }
    }
    knowledge.sum_by_cell(&gains)
}

fn is_urgent(knowledge: &Knowledge, place: &Place, shortest: u8) -> bool {
    let length = place.ship.length();
    match knowledge.rules.touching() {
        // The shortest ship is the hardest to find, so the game is likely to end with it.
        Touching::Allowed => length == shortest,
        // Finding a new long ship clears many cells around it.
        Touching::Never | Touching::Corners => {
            length > 1 && !place.cells.intersects(knowledge.open_hits)
        }
    }
}

/// For each cell, what a shot there is expected to cost. A shot beside a ship is wasted, since sinking
/// that ship would have cleared the cell for free.
fn cost(knowledge: &Knowledge, odds: &[f64]) -> CellMap {
    let mut cost = [SHOT; Cell::INDICES];
    for (place, odds) in knowledge.places.iter().zip(odds) {
        let waste = if place.ship.length() == 1 {
            BESIDE_SINGLE
        } else if place.cells.intersects(knowledge.open_hits) {
            BESIDE_HIT
        } else {
            BESIDE_LONG
        };
        for cell in (place.halo - place.cells).iter() {
            cost[cell.index()] += odds * waste;
        }
    }
    cost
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
