//! The parts of making the book that need the solver's insides. Positions go by their book names.

use crate::game::Stop;
use crate::games::connect_four::players::engine::{
    book::{self, Book},
    exact,
    instructions::Instructions,
    memory::Memory,
    node::Node,
    patterns::fours,
    shape::STANDARD,
    tuned::Tuned,
};
use std::collections::{BTreeMap, BTreeSet};

/// Every valid board of `stones` stones without a four, whether a game reaches it or not.
pub fn all_positions(stones: u32) -> BTreeSet<u64> {
    let grow = |boards: BTreeSet<(u64, u64)>, _| {
        let cells = |all: u64| {
            STANDARD
                .column
                .map(|column| column & STANDARD.playable(all))
                .into_iter()
                .filter(|&cell| cell != 0)
        };
        boards
            .into_iter()
            .flat_map(|(own, all)| {
                cells(all).flat_map(move |cell| [(own, all | cell), (own | cell, all | cell)])
            })
            .collect()
    };
    let has_four = |stones: u64| {
        STANDARD
            .slants()
            .into_iter()
            .chain([1])
            .any(|step| fours(stones, step) != 0)
    };
    (0..stones)
        .fold(BTreeSet::from([(0, 0)]), grow)
        .into_iter()
        .filter(|&(own, all)| {
            own.count_ones() == stones / 2 && !has_four(own) && !has_four(own ^ all)
        })
        .map(|(own, all)| book::name(&Node::new(STANDARD, own, all)))
        .collect()
}

/// The positions after each safe move.
pub fn children(name: u64) -> Vec<u64> {
    let node = book::position(name);
    let cells = STANDARD
        .column
        .into_iter()
        .map(|column| column & node.safe)
        .filter(|&cell| cell != 0);
    cells
        .filter(|_| node.wins(STANDARD) == 0)
        .map(|cell| book::name(&node.play(STANDARD, cell)))
        .collect()
}

/// The bytes of a book with these scores.
pub fn bytes(scores: &BTreeMap<u64, i32>) -> Vec<u8> {
    scores
        .iter()
        .flat_map(|(&name, &score)| book::pack(name, score))
        .collect()
}

/// Solves positions on as many threads as call it, with one table.
pub struct Workshop(Memory);

impl Workshop {
    /// A table of `mib` MiB.
    pub fn new(mib: usize) -> Workshop {
        Workshop(Memory::new(mib))
    }

    /// The exact score, with the help of the book in `known`.
    pub fn solve(&self, name: u64, known: &[u8]) -> i32 {
        let (book, stop) = (Book(known.as_chunks().0), &Stop::never());
        let solver = Tuned {
            memory: &self.0,
            book,
            instructions: Instructions::fastest(),
            threads: 1,
            stop,
        };
        exact::score(STANDARD, &book::position(name), &mut |node: &Node, beta| {
            solver.test(node, beta)
        })
        .expect("nothing stops the search")
    }

    /// How many nodes it has searched.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}
