//! The parts of making the book that need the solver's insides. Positions go by their book keys.

use crate::{
    game::Stop,
    games::connect_four::players::engine::{
        book::{self, Book},
        cells::Cells,
        exact::{self, Target, UNLIMITED},
        instructions::Instructions,
        memory::Memory,
        node::Node,
        patterns::fours,
        root::Root,
        rounds::{Engine, Resources},
        shape::{STANDARD, Standard},
    },
};
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::atomic::AtomicUsize,
};

/// Stones of any colours that lie on one another. They need not make a valid board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrangement {
    /// The stones of the side to move.
    own: Cells<1>,
    all: Cells<1>,
}

impl Arrangement {
    /// Every arrangement that has one more stone, of either colour.
    fn with_another_stone(self) -> impl Iterator<Item = Arrangement> {
        STANDARD
            .each_move(STANDARD.playable(self.all))
            .flat_map(move |cell| {
                let all = self.all | cell;
                [self.own, self.own | cell].map(|own| Arrangement { own, all })
            })
    }

    /// Whether the sides could have taken turns, and neither has won.
    fn is_running_game(self) -> bool {
        let other = self.own ^ self.all;
        self.own.count() == self.all.count() / 2 && !has_four(self.own) && !has_four(other)
    }
}

fn has_four(stones: Cells<1>) -> bool {
    let [down, across, up] = STANDARD.sideways_steps();
    [1, down, across, up]
        .iter()
        .any(|&step| !fours(stones, step).is_empty())
}

/// Every valid board of `stones` stones without a four, whether a game reaches it or not.
pub fn all_positions(stones: u32) -> BTreeSet<u64> {
    let mut arrangements = BTreeSet::from([Arrangement {
        own: Cells::NONE,
        all: Cells::NONE,
    }]);
    for _ in 0..stones {
        arrangements = arrangements
            .into_iter()
            .flat_map(Arrangement::with_another_stone)
            .collect();
    }
    arrangements
        .into_iter()
        .filter(|arrangement| arrangement.is_running_game())
        .map(|Arrangement { own, all }| book::key(&Node::new(STANDARD, own, all)))
        .collect()
}

/// The positions after each safe move, or none if the side to move can win at once.
pub fn children(key: u64) -> Vec<u64> {
    let node = book::position(key);
    if !node.winning_moves(STANDARD).is_empty() {
        return Vec::new();
    }
    STANDARD
        .each_move(node.safe)
        .map(|cell| book::key(&node.play(STANDARD, cell)))
        .collect()
}

/// The bytes of a book with these scores.
pub fn bytes(scores: &BTreeMap<u64, i32>) -> Vec<u8> {
    scores
        .iter()
        .flat_map(|(&key, &score)| book::pack(key, score))
        .collect()
}

/// A solver for the book's positions. It keeps its table from one to the next.
pub struct Workshop(Memory);

impl Workshop {
    /// A solver with a table of `mib` MiB.
    pub fn new(mib: usize) -> Workshop {
        Workshop(Memory::new(mib))
    }

    /// The exact score, with the help of the book in `known`.
    pub fn solve(&self, key: u64, known: &[u8]) -> i32 {
        let (entries, _) = known.as_chunks();
        let resources = Resources {
            memory: &self.0,
            callers: &AtomicUsize::new(0),
            book: Book(entries),
            instructions: Instructions::fastest(),
            threads: 1,
            stop: &Stop::never(),
            node_limit: UNLIMITED,
        };
        let root = Root {
            shape: STANDARD,
            node: book::position(key),
            search: &Engine::new(Standard, resources),
        };
        exact::score(&root, Target::Position).expect("nothing stops the search")
    }

    /// How many nodes it has searched.
    pub fn nodes(&self) -> u64 {
        self.0.nodes()
    }
}
