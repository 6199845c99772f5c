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
        cells::Cells,
        exact::{self, Answer, Target},
        feature::{CELL_CLASSES, FEATURES, Feature, KINDS, ROW_CLASSES},
        instructions::Instructions,
        node::Node,
        order::{EARLY_END, LATE_GAME, MIDDLE_GAME, MOVES_LAST, MUST_WIN},
        pages::{Bucket, Pages},
        root::{NullWindow, Root},
        search::{Kernel, Search},
        shape::{Shape, Size, Standard},
        table::{LateTable, SharedTable},
        top::TreeTop,
        weights::{self, Weights},
    },
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::{array::from_fn, cell::RefCell, ops::RangeInclusive, sync::atomic::Ordering::Relaxed};

pub use weights::Family;

/// Where the families' files are.
pub const FOLDER: &str = concat!(
    env!("CARGO_MANIFEST_DIR"),
    "/src/games/connect_four/players/engine/weights"
);

/// For each kind of node, a number for each weight: first those of the features, each at the index
/// `feature as usize`, and then those of the cells.
pub type Parameters = [[f32; FEATURES + CELL_CLASSES]; KINDS];

const ZERO: Parameters = [[0.0; FEATURES + CELL_CLASSES]; KINDS];

/// A nudge is the sum of one random step for each of these. Kinds of node that agree in the named
/// bits of `order::kind` get the same step, and so learn from each other.
const KINSHIPS: [usize; 8] = [
    0,
    MOVES_LAST,
    MUST_WIN,
    MOVES_LAST | MUST_WIN,
    MUST_WIN | EARLY_END,
    MOVES_LAST | MUST_WIN | EARLY_END,
    MIDDLE_GAME | LATE_GAME,
    MIDDLE_GAME | LATE_GAME | MUST_WIN,
];

/// How many cells of a random position are empty.
const EMPTY_CELLS: RangeInclusive<i32> = 24..=38;
/// The table has as many buckets as the node limit divided by this.
const NODES_PER_BUCKET: usize = 32;
/// A search gets nudges only if it takes more nodes than the node limit divided by this.
/// A smaller one teaches too little.
const TOO_SMALL: u64 = 30;
/// How many nudges are tried on each search.
const NUDGES: usize = 3;
/// A nudged search may take this many times the nodes of the plain search.
const MAX_GROWTH: u64 = 4;

/// The name of a family's file in the folder `weights`, without its ending.
pub fn file_stem(family: Family) -> &'static str {
    match family {
        Family::Standard => "standard",
        Family::OddRows => "odd_rows",
        Family::OddCells => "odd_cells",
    }
}

/// The boards of a family, in words.
fn description(family: Family) -> &'static str {
    match family {
        Family::Standard => "boards with an even number of rows",
        Family::OddRows => "boards with an odd number of rows and an even number of columns",
        Family::OddCells => "boards with an odd number of cells",
    }
}

/// The columns and rows of the boards from which a family learns.
fn sizes(family: Family) -> &'static [(usize, u32)] {
    match family {
        Family::Standard => &[(7, 6)],
        Family::OddRows => &[(8, 5), (10, 5), (6, 7), (8, 7)],
        Family::OddCells => &[(9, 5), (7, 7), (9, 5), (9, 7)],
    }
}

/// The weights that are compiled in.
pub fn current(family: Family) -> Parameters {
    let fitted = family.fitted();
    fitted.map(|of_kind| of_kind.map(|weight| weight as f32))
}

/// The text of the family's file.
pub fn source(family: Family, parameters: &Parameters) -> String {
    let by_kind = |index: usize| parameters.map(|weights| weights[index].round() as i32);
    let features: String = weights::features()
        .map(|feature| format!("    ({feature:?}, {:?}),\n", by_kind(feature as usize)))
        .collect();
    let cell_line = |cell: usize| {
        let column = cell / ROW_CLASSES + 1;
        let row = cell % ROW_CLASSES + 1;
        format!(
            "    {:?}, // column {column}, row {row}\n",
            by_kind(FEATURES + cell)
        )
    };
    let cells: String = (0..CELL_CLASSES).map(cell_line).collect();
    let boards = description(family);
    format!(
        "\
//! The weights for {boards}.
//! Each line has a number for each `order::kind`. The `fit` example writes this file.

use super::super::feature::{{CELL_CLASSES, FEATURES, Feature, Feature::*, KINDS}};

#[rustfmt::skip]
pub const BY_FEATURE: [(Feature, [i32; KINDS]); FEATURES] = [
{features}];

#[rustfmt::skip]
pub const BY_CELL: [[i32; KINDS]; CELL_CLASSES] = [
{cells}];
"
    )
}

/// `parameters + rate × step`.
pub fn moved(parameters: &Parameters, step: &Parameters, rate: f32) -> Parameters {
    from_fn(|kind| from_fn(|index| parameters[kind][index] + rate * step[kind][index]))
}

/// The step towards better weights that the random position of `seed` suggests. It comes from those
/// of the position's searches that take up to so many `nodes`.
pub fn lesson(family: Family, parameters: &Parameters, seed: u64, nodes: u64) -> Parameters {
    let sizes = sizes(family);
    let (columns, rows) = sizes[seed as usize % sizes.len()];
    if family == Family::Standard {
        lesson_on(Standard, parameters, seed, nodes)
    } else if let Some(one_word) = Shape::<1>::new(columns, rows) {
        lesson_on(&one_word, parameters, seed, nodes)
    } else {
        let two_words = Shape::<2>::new(columns, rows).expect("the rules allow these sizes");
        lesson_on(&two_words, parameters, seed, nodes)
    }
}

fn lesson_on<const W: usize>(
    size: impl Size<W>,
    parameters: &Parameters,
    seed: u64,
    node_limit: u64,
) -> Parameters {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let shape = size.shape();
    let node = random_position(shape, &mut rng);
    let trainer = Trainer {
        size,
        parameters,
        node_limit,
        pages: Pages::new((node_limit as usize / NODES_PER_BUCKET).next_multiple_of(2)),
        rng: RefCell::new(rng),
        step: RefCell::new(ZERO),
    };
    let search = &trainer;
    // The score does not matter, only the searches on the way to it.
    exact::score(
        &Root {
            shape,
            node,
            search,
        },
        Target::Position,
    );
    trainer.step.into_inner()
}

/// A position after random moves that neither win nor give a win away, as far as there are any.
fn random_position<const W: usize>(shape: &Shape<W>, rng: &mut ChaCha8Rng) -> Node<W> {
    let mut node = Node::new(shape, Cells::NONE, Cells::NONE);
    let empty = rng.random_range(EMPTY_CELLS);
    while node.empty_cells(shape) > empty {
        let moves = Vec::from_iter(shape.each_move(node.safe & !node.own_threats));
        if moves.is_empty() {
            break;
        }
        node = node.play(shape, moves[rng.random_range(0..moves.len())]);
    }
    node
}

/// A search that also tries nudged weights on every question that it is asked.
struct Trainer<'a, const W: usize, S> {
    size: S,
    parameters: &'a Parameters,
    node_limit: u64,
    pages: Pages,
    rng: RefCell<ChaCha8Rng>,
    /// The sum of the nudges so far, each weighted by how much it helped.
    step: RefCell<Parameters>,
}

impl<const W: usize, S: Size<W>> NullWindow<W> for Trainer<'_, W, S> {
    fn search(&self, node: &Node<W>, beta: i32, _nodes: u64) -> Answer {
        let plain = self.measure(self.parameters, node, beta, self.node_limit);
        if plain.bound.is_some() && plain.nodes > self.node_limit / TOO_SMALL {
            for _ in 0..NUDGES {
                self.try_nudge(node, beta, MAX_GROWTH * plain.nodes);
            }
        }
        plain.bound
    }

    fn is_exhausted(&self) -> bool {
        false
    }
}

/// The answer of a search, and its size.
struct Measurement {
    bound: Answer,
    nodes: u64,
}

impl<const W: usize, S: Size<W>> Trainer<'_, W, S> {
    fn try_nudge(&self, node: &Node<W>, beta: i32, node_limit: u64) {
        let nudge = random_nudge(&mut self.rng.borrow_mut());
        let size = |direction: f32| {
            let nudged = moved(self.parameters, &nudge, direction);
            self.measure(&nudged, node, beta, node_limit).nodes as f32
        };
        let forwards = size(1.0);
        let backwards = size(-1.0);
        let gain = (backwards - forwards) / (backwards + forwards);
        self.step.replace_with(|step| moved(step, &nudge, gain));
    }

    /// Runs one search from empty tables.
    fn measure(
        &self,
        parameters: &Parameters,
        node: &Node<W>,
        beta: i32,
        node_limit: u64,
    ) -> Measurement {
        for Bucket(lines) in self.pages.iter() {
            for entry in lines.as_flattened() {
                entry.store(0, Relaxed);
            }
        }
        let stop = Stop::never();
        let shape = self.size.shape();
        let rounded = |of_kind: [f32; _]| of_kind.map(|weight| weight.round() as i32);
        let mut search = Search {
            size: self.size,
            shared: SharedTable(&self.pages),
            late: &mut LateTable::default(),
            weights: &parameters.map(|of_kind| Weights::new(shape, &rounded(of_kind))),
            top: TreeTop::new(shape, node, Book::NONE, None, &stop, node_limit),
            nodes: 0,
        };
        let bound = Instructions::fastest().search(&mut search, node, beta);
        Measurement {
            bound,
            nodes: search.nodes,
        }
    }
}

fn random_nudge(rng: &mut ChaCha8Rng) -> Parameters {
    let mut nudge = ZERO;
    for kinship in KINSHIPS {
        let steps = random_steps(rng);
        let shared_steps = from_fn(|kind| steps[kind & kinship]);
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
    use super::*;

    #[test]
    fn the_current_weights_are_written_as_they_stand() {
        for family in Family::ALL {
            let path = format!("{FOLDER}/{}.rs", file_stem(family));
            let text = std::fs::read_to_string(path).unwrap();
            assert_eq!(source(family, &current(family)), text);
        }
    }
}
