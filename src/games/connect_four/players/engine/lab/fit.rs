//! Fits the weights of the move order to the one thing that matters: the size of a search.
//!
//! A seeded random position is searched twice, with all weights nudged at random one way and then the
//! opposite way, and the weights move towards the smaller search (Spall's SPSA). Learning from solved
//! positions does worse: it finds good moves, but not the *consistent* ones that make lines meet in
//! the table.

use crate::{
    game::Stop,
    games::connect_four::players::engine::{
        book::Book,
        exact::{self, Bound, NullWindow},
        feature::{CELLS, FEATURES, Feature, KINDS},
        instructions::Instructions,
        node::Node,
        order::{self, EARLY_END, LATE_GAME, MIDDLE_GAME, MUST_WIN, Weights, YELLOW_MOVES},
        pages::{Bucket, Pages},
        search::{Kernel, Search},
        shape::STANDARD,
        table::{LateTable, SharedTable},
        top::TreeTop,
        weights,
    },
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::{array::from_fn, ops::RangeInclusive, sync::atomic::Ordering::Relaxed};

/// For each kind of node, a number for each weight: first those of the features, each at the index
/// `feature as usize`, and then those of the cells.
pub type Parameters = [[f32; FEATURES + CELLS]; KINDS];

const ZERO: Parameters = [[0.0; FEATURES + CELLS]; KINDS];

/// A nudge is the sum of one random step for each of these. Kinds of node that agree in the named
/// bits of `order::kind` get the same step, and so learn from each other.
const FAMILIES: [usize; 8] = [
    0,
    YELLOW_MOVES,
    MUST_WIN,
    YELLOW_MOVES | MUST_WIN,
    MUST_WIN | EARLY_END,
    YELLOW_MOVES | MUST_WIN | EARLY_END,
    MIDDLE_GAME | LATE_GAME,
    MIDDLE_GAME | LATE_GAME | MUST_WIN,
];

/// How many columns are drawn for a random position.
const OPENING_MOVES: RangeInclusive<i32> = 6..=18;
/// The table has as many buckets as the node limit divided by this.
const NODES_PER_BUCKET: usize = 32;
/// A search gets nudges only if it takes more nodes than the node limit divided by this.
/// A smaller one teaches too little.
const TOO_SMALL: u64 = 30;
/// How many nudges are tried on each search.
const NUDGES: usize = 3;
/// A nudged search may take this many times the nodes of the plain search.
const MAX_GROWTH: u64 = 4;

/// The weights that are compiled in.
pub fn current() -> Parameters {
    from_fn(|kind| {
        let weights = [
            &order::fitted_features(kind)[..],
            &order::fitted_cells(kind)[..],
        ]
        .concat();
        from_fn(|index| weights[index] as f32)
    })
}

/// The text of `weights.rs`.
pub fn source(parameters: &Parameters) -> String {
    let by_kind = |index: usize| parameters.map(|weights| weights[index].round() as i32);
    let features: String = weights::BY_FEATURE
        .iter()
        .map(|&(feature, _)| format!("    ({feature:?}, {:?}),\n", by_kind(feature as usize)))
        .collect();
    let rows = STANDARD.rows as usize;
    let cell_line = |cell: usize| {
        let column = cell / rows + 1;
        let row = cell % rows + 1;
        format!(
            "    {:?}, // column {column}, row {row}\n",
            by_kind(FEATURES + cell)
        )
    };
    let cells: String = (0..CELLS).map(cell_line).collect();
    format!(
        "\
//! The weights of the move order, with a number for each `order::kind` in every line.
//! The `fit` example writes this file.

use super::feature::{{CELLS, FEATURES, Feature, Feature::*, KINDS}};

#[rustfmt::skip]
pub const BY_FEATURE: [(Feature, [i32; KINDS]); FEATURES] = [
{features}];

#[rustfmt::skip]
pub const BY_CELL: [[i32; KINDS]; CELLS] = [
{cells}];
"
    )
}

/// `parameters + rate × step`.
pub fn moved(parameters: &Parameters, step: &Parameters, rate: f32) -> Parameters {
    from_fn(|kind| from_fn(|index| parameters[kind][index] + rate * step[kind][index]))
}

/// The step towards better weights that the random position of `seed` suggests. It comes from those
/// of the position's searches that take up to `size` nodes.
pub fn lesson(parameters: &Parameters, seed: u64, size: u64) -> Parameters {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let root = random_position(&mut rng);
    let mut trainer = Trainer {
        parameters,
        node_limit: size,
        pages: Pages::new(size as usize / NODES_PER_BUCKET),
        rng,
        step: ZERO,
    };
    // The score does not matter, only the searches on the way to it.
    exact::score(STANDARD, &root, &mut trainer);
    trainer.step
}

fn random_position(rng: &mut ChaCha8Rng) -> Node {
    let mut node = Node::new(STANDARD, 0, 0);
    for _ in 0..rng.random_range(OPENING_MOVES) {
        let column = rng.random_range(0..STANDARD.columns);
        let cell = node.safe & STANDARD.column[column];
        if cell != 0 {
            node = node.play(STANDARD, cell);
        }
    }
    node
}

/// A search that also tries nudged weights on every question that it is asked.
struct Trainer<'a> {
    parameters: &'a Parameters,
    node_limit: u64,
    pages: Pages,
    rng: ChaCha8Rng,
    /// The sum of the nudges so far, each weighted by how much it helped.
    step: Parameters,
}

impl NullWindow for Trainer<'_> {
    fn search(&mut self, node: &Node, beta: i32) -> Bound {
        let plain = self.measure(self.parameters, node, beta, self.node_limit);
        if plain.bound.is_some() && plain.nodes > self.node_limit / TOO_SMALL {
            for _ in 0..NUDGES {
                self.try_nudge(node, beta, MAX_GROWTH * plain.nodes);
            }
        }
        plain.bound
    }
}

/// The answer of a search, and its size.
struct Measurement {
    bound: Bound,
    nodes: u64,
}

impl Trainer<'_> {
    fn try_nudge(&mut self, node: &Node, beta: i32, node_limit: u64) {
        let nudge = random_nudge(&mut self.rng);
        let size = |direction: f32| {
            let nudged = moved(self.parameters, &nudge, direction);
            self.measure(&nudged, node, beta, node_limit).nodes as f32
        };
        let forwards = size(1.0);
        let backwards = size(-1.0);
        let gain = (backwards - forwards) / (backwards + forwards);
        self.step = moved(&self.step, &nudge, gain);
    }

    /// Runs one search from empty tables.
    fn measure(
        &self,
        parameters: &Parameters,
        node: &Node,
        beta: i32,
        node_limit: u64,
    ) -> Measurement {
        for Bucket(lines) in self.pages.iter() {
            for entry in lines.as_flattened() {
                entry.store(0, Relaxed);
            }
        }
        let stop = Stop::never();
        let mut search = Search {
            shared: SharedTable(&self.pages),
            late: &mut LateTable::default(),
            weights: &parameters.map(to_weights),
            top: TreeTop::new(node, Book::NONE, None, &stop, node_limit),
            nodes: 0,
        };
        let bound = Instructions::fastest().search(&mut search, node, beta);
        Measurement {
            bound,
            nodes: search.nodes,
        }
    }
}

fn to_weights(parameters: [f32; FEATURES + CELLS]) -> Weights {
    let rounded = parameters.map(|weight| weight.round() as i32);
    let features = from_fn(|feature| rounded[feature]);
    let cells = from_fn(|cell| rounded[FEATURES + cell]);
    Weights::new(features, cells)
}

fn random_nudge(rng: &mut ChaCha8Rng) -> Parameters {
    let mut nudge = ZERO;
    for family in FAMILIES {
        let steps = random_steps(rng);
        let shared_steps = from_fn(|kind| steps[kind & family]);
        nudge = moved(&nudge, &shared_steps, 1.0);
    }
    nudge
}

/// A step up or down for every weight.
fn random_steps(rng: &mut ChaCha8Rng) -> Parameters {
    let mut steps = ZERO;
    for of_kind in &mut steps {
        for (index, step) in of_kind.iter_mut().enumerate() {
            let sign = if rng.random() { 1.0 } else { -1.0 };
            *step = sign * step_size(index);
        }
    }
    steps
}

/// The higher a feature counts, the smaller are its weight and its steps.
fn step_size(index: usize) -> f32 {
    const FOR_LOW_COUNTS: f32 = 10.0;
    const FOR_HIGH_COUNTS: f32 = 2.0;
    const FOR_CELLS: f32 = 4.0;
    if index < Feature::SafeReplies as usize {
        FOR_LOW_COUNTS
    } else if index < FEATURES {
        FOR_HIGH_COUNTS
    } else {
        FOR_CELLS
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_current_weights_are_written_as_they_stand() {
        assert_eq!(
            super::source(&super::current()),
            include_str!("../weights.rs")
        );
    }
}
