//! Counts all fleets that agree with the shots, by dynamic programming.
//!
//! Walk over the field in reading order. At each free cell, either a ship begins or none does, so a
//! fleet is one path of such steps. What can still happen depends on only two things:
//!
//! - the *state*: the cell that the walk has reached, and which cells ahead are already blocked;
//! - the *combination*: how many ships of each kind have been used.
//!
//! So the paths that agree in both are counted together. [`graph`] finds the states and the steps
//! between them, [`combinations`] numbers the combinations, and [`paths`] counts.
//!
//! The counts are whole numbers in `f64`. That is exact up to 2⁵³, and the course's rules allow fewer
//! than 2⁴³ fleets.

mod combinations;
mod graph;
mod paths;

use super::{Knowledge, odds::Tally};
use crate::game::Stop;
use combinations::Combinations;
use graph::Graph;

/// The most counts that are kept: 128 MiB of `f64`.
const MAX_COUNTS: usize = 16 << 20;

/// The exact tally. It is `None` if there are too many combinations or more than `max_states` states,
/// if `stop` is raised, or if no fleet agrees with the shots.
pub fn count(knowledge: &Knowledge, max_states: usize, stop: &Stop) -> Option<Tally> {
    let combinations = Combinations::of(&knowledge.kinds)?;
    let max_states = max_states.min(MAX_COUNTS / combinations.count);
    let graph = Graph::new(knowledge, &combinations, max_states, stop)?;
    paths::tally(&graph, &combinations, &knowledge.places, stop)
}
