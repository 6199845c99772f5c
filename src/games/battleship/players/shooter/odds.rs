//! How likely a ship lies at a place, if every fleet that agrees with the shots is equally likely.

use super::{Knowledge, count::count, sample::sample};
use crate::{
    game::{
        Stop,
        chance::{self, Chance},
    },
    games::battleship::rules::{Cell, Stone, Touching, View},
};

/// How much work the odds may take.
#[derive(Clone, Copy)]
pub struct Effort {
    /// The most states that an exact count may use.
    pub max_states: usize,
    /// How many ships a sample draws in all, if the count would need more states.
    pub sampled_ships: usize,
}

/// For the odds that people are shown. The course's rules need fewer states, so theirs are exact.
pub const SHOWN: Effort = Effort {
    max_states: 300_000,
    sampled_ships: 2000,
};
/// For choosing a shot. Only the first shots of a game need more states. Many cells are about equally
/// good then, so a sample serves as well as a count, at a fraction of the cost.
const PLAYED: Effort = Effort {
    max_states: 30_000,
    sampled_ships: 8000,
};
/// For showing and for choosing, where ships may touch, be it only at their corners. They then hardly affect one another, so a small sample is enough.
const TOUCHING: Effort = Effort {
    max_states: 3000,
    sampled_ships: 2000,
};

/// The fleets that agree with the shots. In a sample, only the ratios of these numbers have a meaning.
pub struct Tally {
    /// How many fleets there are.
    pub fleets: f64,
    /// For each place, how many of the fleets have a ship there.
    pub by_place: Vec<f64>,
}

impl Tally {
    /// For each place, the share of the fleets that have a ship there.
    pub fn shares(&self) -> Vec<f64> {
        let share = |fleets: &f64| fleets / self.fleets;
        self.by_place.iter().map(share).collect()
    }
}

/// For each place, how likely a ship lies there, as closely as the choice of a shot needs it.
pub fn odds(knowledge: &Knowledge, chance: &mut Chance, stop: &Stop) -> Vec<f64> {
    odds_with(PLAYED, knowledge, chance, stop)
}

/// The [`odds`] that people are shown. A view has no seed, so a sample is always drawn with the same one.
pub fn shown_odds(knowledge: &Knowledge, stop: &Stop) -> Vec<f64> {
    odds_with(SHOWN, knowledge, &mut chance::chance(0, "odds"), stop)
}

fn odds_with(
    if_never_touching: Effort,
    knowledge: &Knowledge,
    chance: &mut Chance,
    stop: &Stop,
) -> Vec<f64> {
    let effort = match knowledge.rules.touching() {
        Touching::Never => if_never_touching,
        Touching::Corners | Touching::Allowed => TOUCHING,
    };
    if let Some(exact) = count(knowledge, effort.max_states, stop) {
        exact.shares()
    } else if let Some(estimate) = sample(knowledge, effort.sampled_ships, chance) {
        estimate.shares()
    } else {
        rough_odds(knowledge)
    }
}

/// The odds if each ship were alone on the field. They serve where the field is so crowded that the
/// sample finds no fleet.
fn rough_odds(knowledge: &Knowledge) -> Vec<f64> {
    let weights = knowledge.plausibilities();
    let mut total_by_kind = vec![0.0; knowledge.kinds.len()];
    for (place, weight) in knowledge.places.iter().zip(&weights) {
        total_by_kind[place.kind] += weight;
    }
    let weighted_places = knowledge.places.iter().zip(weights);
    weighted_places
        .map(|(place, weight)| {
            let ships = knowledge.kinds[place.kind].ships as f64;
            weight * ships / total_by_kind[place.kind]
        })
        .collect()
}

impl View {
    /// How likely a ship lies on each cell that `shooter` has not shot at, row by row.
    ///
    /// Each number is a share of all fleets that agree with the shots so far. It is exact under the
    /// course's rules. Where counting the fleets would cost too much, it comes from a sample.
    pub fn odds(&self, shooter: Stone) -> Vec<(Cell, f64)> {
        let rules = self.rules();
        let knowledge = Knowledge::new(&rules, self.field(shooter.other()));
        let by_cell = knowledge.sum_by_cell(&shown_odds(&knowledge, &Stop::never()));
        // Estimates may add up to more than certainty.
        let capped = |cell: Cell| (cell, by_cell[cell.index()].min(1.0));
        knowledge.unshot.iter().map(capped).collect()
    }
}
