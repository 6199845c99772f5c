//! What a shot gains and costs where ships keep apart, so that sinking one clears the cells around it.

use super::knowledge::{CellMap, Knowledge};
use crate::games::battleship::rules::Cell;

/// Finding a new long ship gains so many times as much as another hit, since it clears many cells.
const NEW_LONG_SHIP: f64 = 2.0;
/// What any shot costs.
const SHOT: f64 = 0.3;
/// What a shot costs in addition if it lands beside a ship of one cell.
const BESIDE_SINGLE: f64 = 0.5;
/// The same beside a longer ship.
const BESIDE_LONG: f64 = 1.0;
/// The same beside a ship that is already hit, and so about to sink.
const BESIDE_HIT: f64 = 3.0;

/// For each cell, the odds of a hit, in which some ships count for more.
pub fn gain(knowledge: &Knowledge, odds: &[f64]) -> CellMap {
    let mut gains = odds.to_vec();
    for (gain, place) in gains.iter_mut().zip(&knowledge.places) {
        if place.ship.length() > 1 && !place.cells.intersects(knowledge.open_hits) {
            *gain *= NEW_LONG_SHIP;
        }
    }
    knowledge.sum_by_cell(&gains)
}

/// For each cell, what a shot there is expected to cost. A shot beside a ship is wasted, since sinking
/// that ship would have cleared the cell for free.
pub fn cost(knowledge: &Knowledge, odds: &[f64]) -> CellMap {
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
