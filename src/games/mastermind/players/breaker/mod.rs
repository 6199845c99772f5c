//! How `knuth` and `best` choose a guess.

mod batch;
mod greedy;
mod optimal;
mod symmetry;
#[cfg(test)]
mod tests;

use crate::game::Stop;
use crate::games::mastermind::rules::{Code, Rules, View};
use batch::Batch;
use optimal::Search;
use std::cell::OnceCell;
use symmetry::{Symmetry, colors_of, spare_colors};

/// The full search is tried if the possible codes times the guesses are no more than this,
const FULL_TABLE: usize = 1_700_000;
/// and the narrow one, of `NARROW_WIDTH` guesses for each set, up to this.
const NARROW_TABLE: usize = 8_000_000;
const NARROW_WIDTH: usize = 6;
/// The work that each may do.
const FULL_BUDGET: i64 = 450_000_000;
const NARROW_BUDGET: i64 = 150_000_000;

/// One choice to be made, among three possible codes or more.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub view: &'a View,
    /// From the lowest.
    pub possible: &'a [Code],
    pub stop: &'a Stop,
}

impl Task<'_> {
    /// The lowest possible code that gets a different answer from each: no guess can be better.
    fn tells_all(self) -> Option<Code> {
        let answers = |guess: Code| {
            self.possible.iter().fold(0_u64, |seen, code| {
                seen | 1 << batch::byte(code.feedback(guess))
            })
        };
        let few =
            Some(self.possible).filter(|codes| codes.len() <= self.view.rules.answers().count())?;
        few.iter()
            .copied()
            .find(|&guess| answers(guess).count_ones() as usize == few.len())
    }

    fn symmetry(self) -> Symmetry {
        self.view
            .rows()
            .fold(Symmetry::full(self.view.rules), |symmetry, row| {
                symmetry.after(row.guess)
            })
    }
}

/// What follows from the rules alone, worked out when it is first needed.
pub struct Breaker {
    rules: Rules,
    answers: Vec<u8>,
    codes: OnceCell<Vec<Code>>,
    batches: OnceCell<Vec<Batch>>,
}

impl Breaker {
    pub fn new(rules: Rules) -> Breaker {
        Breaker {
            rules,
            answers: batch::bytes(rules),
            codes: OnceCell::new(),
            batches: OnceCell::new(),
        }
    }

    fn codes(&self) -> &[Code] {
        self.codes.get_or_init(|| self.rules.codes().collect())
    }

    fn batches(&self) -> &[Batch] {
        self.batches.get_or_init(|| Batch::all(self.codes()))
    }

    /// The guesses, less those that only differ in colours which no possible code has.
    fn useful(&self, task: Task) -> impl Iterator<Item = Code> {
        let spare = spare_colors(task.possible.iter().copied());
        self.codes()
            .iter()
            .copied()
            .filter(move |&guess| colors_of(guess) & spare == 0)
    }

    /// The optimal guess if the full search ends in its budget; else that of the narrow search; else
    /// the most telling one.
    pub fn best(&self, task: Task) -> Option<Code> {
        match task.view.guesses_left() {
            1 => return task.possible.first().copied(),
            2 => return self.most_telling(task),
            _ => {}
        }
        task.tells_all().or_else(|| {
            let guesses: Vec<Code> = self.useful(task).collect();
            let table = guesses.len() * task.possible.len();
            let search =
                |width, budget| Search::new(self, task, guesses.clone(), width, budget).run();
            let full = if table <= FULL_TABLE {
                search(usize::MAX, FULL_BUDGET)
            } else {
                Err(None)
            };
            let narrow = |so_far: Option<Code>| {
                let tried = table <= NARROW_TABLE && !task.stop.is_raised();
                tried
                    .then(|| search(NARROW_WIDTH, NARROW_BUDGET).map_or_else(|so_far| so_far, Some))
                    .flatten()
                    .or(so_far)
            };
            full.map_or_else(narrow, Some)
                .or_else(|| self.most_telling(task))
        })
    }
}
