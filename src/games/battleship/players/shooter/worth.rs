//! What a shot is worth to `best`, beyond its odds of hitting. The constants were tuned on other
//! fleets than the benchmark's.

use super::chart::{Chart, Map, Place};
use crate::game::chance::Chance;
use crate::games::battleship::rules::{Cell, Touching, cell::Cells};

/// A ship that is not found yet counts this much more if it clears many cells when it sinks, or if it
/// is the one that the search will end with.
const URGENT: f64 = 2.0;
/// What any shot costs, and what is added for each ship that lies next to it: once that ship has sunk,
/// the cell would have been known for free. Next to a ship that is already hit, that is about to happen.
const SHOT: f64 = 0.3;
const BESIDE_SINGLE: f64 = 0.5;
const BESIDE_LONG: f64 = 1.0;
const BESIDE_HIT: f64 = 3.0;
/// How much more a cell is worth on the pattern that finds the shortest ship with the fewest shots.
const ON_PATTERN: f64 = 1.3;

impl Chart<'_> {
    /// The cell with the most gain for its cost, given the `odds` of each place.
    pub fn best(&self, odds: &[f64], chance: &mut Chance) -> Option<Cell> {
        let shortest = *self.afloat.last()?;
        let urgent = |place: &Place| match self.rules.touching() {
            Touching::Allowed => place.ship.length() == shortest,
            _ => place.ship.length() > 1 && !place.cells.meets(self.hits),
        };
        let gain = self.per_cell(odds, |place| if urgent(place) { URGENT } else { 1.0 });
        let (cost, pattern) = (
            self.cost(odds),
            if self.hits.is_empty() {
                self.pattern(shortest)
            } else {
                Cells::NONE
            },
        );
        let worth = |index: usize| {
            gain[index] / cost[index]
                * if pattern.has(Cell::at(index)) {
                    ON_PATTERN
                } else {
                    1.0
                }
        };
        self.highest(&std::array::from_fn(worth), chance)
    }

    fn cost(&self, odds: &[f64]) -> Map {
        self.places
            .iter()
            .zip(odds)
            .fold([SHOT; 256], |mut cost, (place, odds)| {
                let waste = match place.ship.length() {
                    1 => BESIDE_SINGLE,
                    _ if place.cells.meets(self.hits) => BESIDE_HIT,
                    _ => BESIDE_LONG,
                };
                (place.halo - place.cells)
                    .iter()
                    .for_each(|cell| cost[cell.index()] += odds * waste);
                cost
            })
    }

    /// Every ship of `length` crosses every `length`th diagonal. These are the cells of those sets of
    /// diagonals on which the fewest shots are left to fire.
    fn pattern(&self, length: u8) -> Cells {
        let places = self
            .places
            .iter()
            .filter(|place| place.ship.length() == length && length > 1);
        let open = places.fold(Cells::NONE, |cells, place| cells | place.cells) & self.unshot;
        let diagonals = |slope: u8, offset: u8| {
            open.iter()
                .filter(|cell| (cell.column + slope * cell.row) % length == offset)
                .collect()
        };
        let patterns: Vec<Cells> = (0..length)
            .flat_map(|offset| [1, length - 1].map(|slope| diagonals(slope, offset)))
            .collect();
        let fewest = patterns.iter().map(|cells| cells.len()).min();
        patterns
            .into_iter()
            .filter(|cells| Some(cells.len()) == fewest)
            .fold(Cells::NONE, |all, cells| all | cells)
    }
}
