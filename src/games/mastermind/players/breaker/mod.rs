//! How `knuth` and `best` choose a guess.
//!
//! A guess cuts the possible codes into *parts*, one for each answer that it can get. [`greedy`] judges
//! a guess by the sizes of its parts, and [`optimal`] searches on into each part. Both score guesses in
//! a [`batch`], and skip those that [`symmetry`] shows to be as good as another.

mod batch;
mod colors;
mod greedy;
mod optimal;
mod symmetry;
#[cfg(test)]
mod tests;

pub use optimal::Cost;

use crate::{
    game::Stop,
    games::mastermind::rules::{Code, Rules, View},
};
use batch::Batch;
use colors::Colors;
use optimal::{Effort, Search};
use std::cell::OnceCell;
use symmetry::Symmetry;

/// The full search is tried if the possible codes times the guesses are no more than this.
const MAX_FULL_TABLE: usize = 1_700_000;
/// The same for the narrow search.
const MAX_NARROW_TABLE: usize = 8_000_000;

/// The search that tries every guess, and so proves its result.
const FULL: Effort = Effort {
    width: None,
    budget: 450_000_000,
};
/// The search that tries only the most promising guesses for each set of codes.
const NARROW: Effort = Effort {
    width: Some(6),
    budget: 150_000_000,
};

/// A guess that is to be chosen.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub view: &'a View,
    /// The codes that agree with the view, from the lowest.
    pub possible: &'a [Code],
    pub stop: &'a Stop,
}

impl Task<'_> {
    pub fn lowest_possible(self) -> Option<Code> {
        self.possible.first().copied()
    }

    /// The lowest possible code that gets a different answer from every possible code. No guess can be
    /// better than that.
    fn perfect_guess(self) -> Option<Code> {
        if self.possible.len() > self.view.rules().answers().count() {
            return None;
        }
        let is_perfect = |guess: &Code| {
            let answers = self.possible.iter().map(|code| code.feedback(*guess));
            batch::count_distinct(answers.map(batch::encode)) == self.possible.len()
        };
        self.possible.iter().copied().find(is_perfect)
    }

    /// The symmetry that the guesses so far have left.
    fn symmetry(self) -> Symmetry {
        let at_first = Symmetry::full(self.view.rules());
        let rows = self.view.rows();
        rows.fold(at_first, |symmetry, row| symmetry.after(row.guess))
    }
}

/// Chooses guesses. It holds what follows from the rules alone, and works that out when it is first
/// needed.
pub struct Breaker {
    rules: Rules,
    /// Every answer, [encoded](batch::encode). The winning one is last.
    answers: Vec<u8>,
    codes: OnceCell<Vec<Code>>,
    batches: OnceCell<Vec<Batch>>,
}

impl Breaker {
    pub fn new(rules: Rules) -> Breaker {
        Breaker {
            rules,
            answers: rules.answers().map(batch::encode).collect(),
            codes: OnceCell::new(),
            batches: OnceCell::new(),
        }
    }

    /// The guess of the player `best`.
    pub fn best(&self, task: Task) -> Option<Code> {
        match task.view.guesses_left() {
            // With one or two codes left, nothing beats trying one of them.
            _ if task.possible.len() <= 2 => task.lowest_possible(),
            1 => task.lowest_possible(),
            2 => self.most_telling(task),
            _ => task
                .perfect_guess()
                .or_else(|| self.searched(task))
                .or_else(|| self.most_telling(task)),
        }
    }

    /// The guess of the full search if that ends within its budget, and otherwise that of the narrow
    /// search. The result is `None` if the task is too large for either to find any guess.
    fn searched(&self, task: Task) -> Option<Code> {
        let guesses: Vec<Code> = self.useful_guesses(task).collect();
        let table_size = guesses.len() * task.possible.len();
        let mut best_so_far = None;
        if table_size <= MAX_FULL_TABLE {
            let full = Search::new(task, &guesses, &self.answers, FULL).run();
            if full.is_finished {
                return full.guess;
            }
            best_so_far = full.guess;
        }
        if table_size <= MAX_NARROW_TABLE && !task.stop.is_raised() {
            let narrow = Search::new(task, &guesses, &self.answers, NARROW).run();
            return narrow.guess.or(best_so_far);
        }
        best_so_far
    }

    /// What the possible codes cost with the best play, if the full search can prove it.
    pub fn proven_cost(&self, task: Task) -> Option<Cost> {
        let guesses: Vec<Code> = self.useful_guesses(task).collect();
        if guesses.len() * task.possible.len() > MAX_FULL_TABLE {
            return None;
        }
        Search::new(task, &guesses, &self.answers, FULL).total_cost()
    }

    /// Every code, from the lowest.
    fn codes(&self) -> &[Code] {
        self.codes.get_or_init(|| self.rules.codes().collect())
    }

    /// Every code, in batches.
    fn batches(&self) -> &[Batch] {
        self.batches.get_or_init(|| Batch::all(self.codes()))
    }

    /// The guesses that have no [redundant](Colors::redundant_for) colour, from the lowest.
    fn useful_guesses(&self, task: Task) -> impl Iterator<Item = Code> {
        let redundant = Colors::redundant_for(task.possible.iter().copied());
        let codes = self.codes().iter().copied();
        codes.filter(move |&guess| !redundant.occur_in(guess))
    }
}
