//! Fits the weights of the move order to the one thing that matters: the size of a search.
//!
//! A seeded random position is searched twice, with all weights nudged at random one way and then the
//! opposite way, and the weights move towards the smaller search (Spall's SPSA). Learning from solved
//! positions does worse: it finds good moves, but not the *consistent* ones that make lines meet in
//! the table.

use crate::game::Stop;
use crate::games::connect_four::players::engine::{
    book::Book,
    crown::Crown,
    exact,
    instructions::Instructions,
    node::Node,
    order::{FEATURES, KINDS, PARAMETERS, Weights},
    pages::Pages,
    search::{Kernel, Outcome, Search},
    shape::STANDARD,
    table::{Late, Shared},
    weights::FITTED,
};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::{array::from_fn, sync::atomic::Ordering::Relaxed};

/// A number for each weight of each kind of node.
pub type Parameters = [[f32; PARAMETERS]; KINDS];

/// Kinds that agree in these bits of `order::kind` are nudged together, and so learn from each other.
const FAMILIES: [usize; 8] = [0, 1, 2, 3, 6, 7, 24, 26];

/// The weights that are compiled in.
pub fn current() -> Parameters {
    FITTED.map(|kind| kind.map(|weight| weight as f32))
}

/// The text of `weights.rs`.
pub fn source(parameters: &Parameters) -> String {
    let rows: String = rounded(parameters)
        .iter()
        .map(|row| format!("    {row:?},\n"))
        .collect();
    format!(
        "//! Written by the `fit` example. A row for each `order::kind`.\n\nuse super::order::{{KINDS, PARAMETERS}};\n\n\
         #[rustfmt::skip]\npub const FITTED: [[i32; PARAMETERS]; KINDS] = [\n{rows}];\n"
    )
}

/// `parameters + rate × step`.
pub fn moved(parameters: &Parameters, step: &Parameters, rate: f32) -> Parameters {
    from_fn(|kind| from_fn(|index| parameters[kind][index] + rate * step[kind][index]))
}

fn rounded(parameters: &Parameters) -> [[i32; PARAMETERS]; KINDS] {
    parameters.map(|kind| kind.map(|weight| weight.round() as i32))
}

/// What the position of `seed` teaches, from those of its searches that take up to `size` nodes.
pub fn lesson(parameters: &Parameters, seed: u64, size: u64) -> Parameters {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let root = (0..rng.random_range(6..=18)).fold(Node::new(STANDARD, 0, 0), |node, _| {
        let cell = node.safe & STANDARD.column[rng.random_range(0..7)];
        if cell == 0 {
            node
        } else {
            node.play(STANDARD, cell)
        }
    });
    let pages = Pages::new(size as usize / 32);
    let mut step = [[0.0; PARAMETERS]; KINDS];
    exact::score(STANDARD, &root, &mut |node: &Node, beta| {
        let (outcome, nodes) = measure(&pages, parameters, node, beta, size);
        for _ in 0..if outcome.is_some() && nodes > size / 30 {
            3
        } else {
            0
        } {
            let nudge = nudge(&mut rng);
            let [with, against] = [1.0, -1.0].map(|sign| {
                measure(
                    &pages,
                    &moved(parameters, &nudge, sign),
                    node,
                    beta,
                    4 * nodes,
                )
                .1 as f32
            });
            step = moved(&step, &nudge, (against - with) / (against + with));
        }
        outcome
    });
    step
}

fn nudge(rng: &mut ChaCha8Rng) -> Parameters {
    FAMILIES
        .iter()
        .fold([[0.0; PARAMETERS]; KINDS], |sum, family| {
            let size = |index| match index {
                ..20 => 10.0,
                20..FEATURES => 2.0,
                _ => 4.0,
            };
            let steps: Parameters = from_fn(|_| {
                from_fn(|index| {
                    if rng.random() {
                        size(index)
                    } else {
                        -size(index)
                    }
                })
            });
            moved(&sum, &from_fn(|kind| steps[kind & family]), 1.0)
        })
}

/// One search from empty tables, and its size.
fn measure(
    pages: &Pages,
    parameters: &Parameters,
    node: &Node,
    beta: i32,
    limit: u64,
) -> (Outcome, u64) {
    pages
        .iter()
        .flat_map(|bucket| bucket.0.as_flattened())
        .for_each(|entry| entry.store(0, Relaxed));
    let (weights, stop) = (&Weights::all(&rounded(parameters)), Stop::never());
    let crown = Crown::new(node, Book::NONE, None, &stop, limit);
    let mut search = Search {
        shared: Shared(pages),
        late: &mut Late::default(),
        weights,
        crown,
        nodes: 0,
    };
    (
        Instructions::fastest().search(&mut search, node, beta),
        search.nodes,
    )
}
