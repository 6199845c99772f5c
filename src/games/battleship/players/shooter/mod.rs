//! Where the players shoot.

mod chart;
mod count;
mod sample;
#[cfg(test)]
mod tests;
mod worth;

pub use chart::Chart;

use crate::game::{
    Stop,
    chance::{self, Chance},
};
use crate::games::battleship::rules::{
    Cell, Touching,
    cell::{Cells, DIRECTIONS},
};
use chart::{Map, Place};

/// The most states for an exact count. Where ships never touch, that covers the course's rules.
/// Otherwise ships hardly affect one another, and a sample is as good at a fraction of the cost.
const STATES_APART: usize = 300_000;
const STATES_TOUCHING: usize = 3000;

impl Chart<'_> {
    /// For each place, how likely a ship lies there.
    pub fn odds(&self, chance: &mut Chance, stop: &Stop) -> Vec<f64> {
        let limit = if self.rules.touching() == Touching::Never {
            STATES_APART
        } else {
            STATES_TOUCHING
        };
        let count = count::count(self, limit, stop).or_else(|| sample::sample(self, chance));
        count.map_or_else(
            || self.rough_odds(),
            |count| {
                count
                    .through
                    .iter()
                    .map(|through| through / count.fleets)
                    .collect()
            },
        )
    }

    /// For a field so crowded that no sample fits: each ship on its own.
    fn rough_odds(&self) -> Vec<f64> {
        let weights: Vec<f64> = self
            .places
            .iter()
            .map(|place| self.support(place))
            .collect();
        let totals: Vec<f64> = (0..self.kinds.len())
            .map(|kind| {
                self.places
                    .iter()
                    .zip(&weights)
                    .filter(|(place, _)| place.kind == kind)
                    .map(|(_, weight)| weight)
                    .sum()
            })
            .collect();
        self.places
            .iter()
            .zip(weights)
            .map(|(place, weight)| weight * self.kinds[place.kind].1 as f64 / totals[place.kind])
            .collect()
    }

    /// How much a place counts for `density`: once for each such ship, and far more for each hit that it explains.
    fn support(&self, place: &Place) -> f64 {
        (place.cells & self.hits)
            .iter()
            .fold(self.kinds[place.kind].1 as f64, |weight, _| 50.0 * weight)
    }

    /// One of the cells not yet shot at that are highest on the `map`.
    pub fn highest(&self, map: &Map, chance: &mut Chance) -> Option<Cell> {
        let top = self
            .unshot
            .iter()
            .map(|cell| map[cell.index()])
            .fold(0.0, f64::max);
        any(
            self.unshot
                .iter()
                .filter(|cell| map[cell.index()] >= top * (1.0 - 1e-9))
                .collect(),
            chance,
        )
    }

    /// Along a line of hits; else next to a hit; else anywhere that a ship could be.
    pub fn hunt(&self, chance: &mut Chance) -> Option<Cell> {
        let (hits, open) = (self.hits, self.covered() & self.unshot);
        let [across, down] = DIRECTIONS.map(|direction| {
            (hits & (hits.forward(direction) | hits.back(direction))).widened(direction)
        });
        let around = hits.widened(DIRECTIONS[0]) | hits.widened(DIRECTIONS[1]);
        [(across | down) & open, around & open, open, self.unshot]
            .into_iter()
            .find_map(|cells| any(cells, chance))
    }

    /// The cell that the most places cover.
    pub fn density(&self, chance: &mut Chance) -> Option<Cell> {
        self.highest(
            &self.per_cell(&vec![1.0; self.places.len()], |place| self.support(place)),
            chance,
        )
    }
}

pub fn any(cells: Cells, chance: &mut Chance) -> Option<Cell> {
    chance::pick(chance, &cells.iter().collect::<Vec<_>>())
}
