//! The built-in players.

mod breaker;
mod review;
mod survey;

use super::rules::{Board, Code, Feedback, Stone, View};
use crate::{
    game::{Limits, Status, Strategy, chance},
    text::word::names,
};
use breaker::{Breaker, Task};
use rand::RngExt;
use std::collections::BTreeMap;

/// A built-in player. As the maker, each draws any code with the same likelihood.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Guesses any code that is still possible.
    Random,
    /// Guesses so that the worst answer leaves the fewest codes.
    Knuth,
    /// Finds the most codes within the guesses that remain, and those in the fewest guesses on average.
    /// In large games, a heuristic stands in for that.
    Best,
}

names!(
    Computer,
    "a mastermind player (random, knuth or best)",
    Random = "random",
    Knuth = "knuth",
    Best = "best"
);

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, view: &View, stone: Stone, seed: u64, limits: &Limits) -> Option<Code> {
        if view.status() != Status::Turn(stone) {
            return None;
        }
        match stone {
            Stone::Maker => Some(draw_code(view, seed)),
            Stone::Breaker => {
                let possible: Vec<Code> = view.possible_codes().collect();
                let task = Task {
                    view,
                    possible: &possible,
                    stop: &limits.stop,
                };
                self.guess(&Breaker::new(view.rules()), task, seed)
            }
        }
    }
}

impl Computer {
    fn guess(self, breaker: &Breaker, task: Task, seed: u64) -> Option<Code> {
        match self {
            Computer::Random => {
                let chance = &mut chance::for_move(seed, Stone::Breaker, task.view);
                chance::pick(chance, task.possible)
            }
            // With one or two codes left, nothing beats trying one of them.
            Computer::Knuth if task.possible.len() <= 2 => task.lowest_possible(),
            Computer::Knuth => breaker.knuth(task),
            Computer::Best => breaker.best(task),
        }
    }
}

fn draw_code(view: &View, seed: u64) -> Code {
    let rules = view.rules();
    let mut chance = chance::for_move(seed, Stone::Maker, view);
    rules.code_at(chance.random_range(0..rules.code_count()))
}

/// Sorts `codes` into parts by the answer that they give to `guess`. Each part keeps their order.
pub(super) fn partition(
    codes: impl IntoIterator<Item = Code>,
    guess: Code,
) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts: BTreeMap<Feedback, Vec<Code>> = BTreeMap::new();
    for code in codes {
        parts.entry(code.feedback(guess)).or_default().push(code);
    }
    parts
}
