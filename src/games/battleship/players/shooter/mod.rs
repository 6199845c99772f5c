//! Where the players shoot.
//!
//! [`Knowledge`] lists the places where a ship could still lie, and `hunt` and `density` need no more.
//! [`best()`] also needs the [`odds()`] of each place, which come from a `count` of all fleets, or
//! else from a `sample` of them.

mod apart;
mod best;
mod count;
mod knowledge;
mod odds;
mod sample;
#[cfg(test)]
mod tests;
mod touching;

pub use best::{best, is_worthwhile};
pub use knowledge::Knowledge;
pub use odds::{odds, shown_odds};

use crate::{
    game::chance::{self, Chance},
    games::battleship::rules::{
        Cell, Cells,
        Direction::{self, Horizontal, Vertical},
    },
};
use knowledge::CellMap;

/// Numbers that differ by less than this share count as equal, so that rounding breaks no tie.
const TOLERANCE: f64 = 1e-9;

/// One of `cells`, each as likely as the next.
pub fn any_of(cells: Cells, chance: &mut Chance) -> Option<Cell> {
    let cells: Vec<Cell> = cells.iter().collect();
    chance::pick(chance, &cells)
}

/// One of the `cells` that have the highest number in `map`.
pub fn highest(cells: Cells, map: &CellMap, chance: &mut Chance) -> Option<Cell> {
    any_of(top_cells(cells, map), chance)
}

/// All of the `cells` that have the highest number in `map`.
pub fn top_cells(cells: Cells, map: &CellMap) -> Cells {
    let value = |cell: Cell| map[cell.index()];
    let top = cells.iter().map(value).fold(0.0, f64::max);
    let threshold = top * (1.0 - TOLERANCE);
    cells
        .iter()
        .filter(|&cell| value(cell) >= threshold)
        .collect()
}

/// A cell that continues a line of hits; else one next to a hit; else any where a ship could be.
pub fn hunt(knowledge: &Knowledge, chance: &mut Chance) -> Option<Cell> {
    let hits = knowledge.open_hits;
    let possible = knowledge.covered() & knowledge.unshot;
    let in_line = extended_lines(hits, Horizontal) | extended_lines(hits, Vertical);
    let next_to_hit = hits.widened(Horizontal) | hits.widened(Vertical);
    let choices = [
        in_line & possible,
        next_to_hit & possible,
        possible,
        knowledge.unshot,
    ];
    let first_choice = choices.into_iter().find(|cells| !cells.is_empty())?;
    any_of(first_choice, chance)
}

/// The lines of two or more `hits` along `direction`, each with one more cell at either end.
fn extended_lines(hits: Cells, direction: Direction) -> Cells {
    let neighbours = hits.forward(direction) | hits.back(direction);
    (hits & neighbours).widened(direction)
}

/// The cell that the most places cover, where a place that explains hits counts for more.
pub fn density(knowledge: &Knowledge, chance: &mut Chance) -> Option<Cell> {
    let density = knowledge.sum_by_cell(&knowledge.plausibilities());
    highest(knowledge.unshot, &density, chance)
}
