//! Searches for the strategy that needs the fewest guesses in all, by branch and bound.
//!
//! The *cost* of a set of codes is the number of guesses that it takes to find each of them, added up.
//! The next guess costs one for each code in the set, and cuts the set into parts:
//!
//! ```text
//! cost(set) = size(set) + the least, over all guesses, of the sum of cost(part)
//! ```
//!
//! The part that holds the guess itself is solved, and costs nothing more. The search gives a guess up
//! as soon as the [`bounds`] on its parts add up to the cost of a guess that it already has.

mod bounds;
mod candidates;
mod table;
mod work;

pub use bounds::Cost;

use super::{Task, symmetry::Symmetry};
use crate::games::mastermind::rules::Code;
use bounds::Bound;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use table::{CodeIndex, GuessIndex, Set, Table};

/// Up to this size, a set is likely enough to hold a perfect guess that looking for one pays.
const SMALL_SET: usize = 6;

/// How hard a search tries.
#[derive(Clone, Copy)]
pub struct Effort {
    /// How many guesses are tried for each set. Only with `None`, for all, is the result proven.
    pub width: Option<usize>,
    /// How much [`work`] the search may do.
    pub budget: i64,
}

/// What a search has found.
pub struct Found {
    /// The best of the guesses that were tried to the end.
    pub guess: Option<Code>,
    /// Whether there is a guess, and neither the budget nor the stop signal cut the search short.
    pub is_finished: bool,
}

pub struct Search<'a> {
    task: Task<'a>,
    guesses: &'a [Code],
    /// Every encoded answer but the winning one.
    losing_answers: &'a [u8],
    table: Table,
    /// What is known of each set's cost, by the number of guesses left.
    known: Vec<FxHashMap<Box<Set>, Bound>>,
    width: Option<usize>,
    /// The work that the search may still do.
    budget: i64,
}

/// A point in the search: the codes that some guesses and answers have left.
#[derive(Clone, Copy)]
struct Node<'a> {
    set: &'a Set,
    /// How many guesses are left.
    left: usize,
    symmetry: &'a Symmetry,
}

/// The best guess for a node, and its cost.
#[derive(Clone, Copy)]
struct Choice {
    guess: GuessIndex,
    cost: u64,
}

/// One of the parts into which a guess cuts a set.
struct Part<'a> {
    set: &'a Set,
    /// The least that the part can cost, as far as is known.
    least: u64,
}

impl<'a> Search<'a> {
    /// A search among the sorted `guesses`. The winning one of the encoded `answers` is the last.
    pub fn new(task: Task<'a>, guesses: &'a [Code], answers: &'a [u8], effort: Effort) -> Self {
        Search {
            task,
            guesses,
            losing_answers: &answers[..answers.len() - 1],
            table: Table::new(task.possible, guesses, answers),
            known: vec![FxHashMap::default(); task.view.guesses_left() + 1],
            width: effort.width,
            budget: effort.budget,
        }
    }

    pub fn run(mut self) -> Found {
        let best = self.at_root(|search, root| search.best_choice(root, 0, u64::MAX));
        Found {
            guess: best.map(|choice| self.guesses[choice.guess]),
            is_finished: best.is_some() && !self.must_stop(),
        }
    }

    /// The cost of all possible codes, unless the search is cut short.
    pub fn total_cost(mut self) -> Option<Cost> {
        let cost = self.at_root(|search, root| search.cost(root, u64::MAX));
        (!self.must_stop()).then_some(Cost::from_number(cost))
    }

    fn at_root<T>(&mut self, question: impl FnOnce(&mut Self, Node) -> T) -> T {
        let all: Vec<CodeIndex> = (0..self.task.possible.len() as CodeIndex).collect();
        let root = Node {
            set: &all,
            left: self.task.view.guesses_left(),
            symmetry: &self.task.symmetry(),
        };
        question(self, root)
    }

    fn must_stop(&self) -> bool {
        self.budget < 0 || self.task.stop.is_raised()
    }

    /// The cost of `node` if that is less than `limit`. Otherwise the result is at least `limit`.
    fn cost(&mut self, node: Node, limit: u64) -> u64 {
        let before = self.bound(node.set, node.left);
        if before.is_exact || before.least >= limit {
            return before.least;
        }
        let after = match self.best_choice(node, before.least, limit) {
            Some(choice) => Bound {
                least: choice.cost,
                is_exact: true,
            },
            None => Bound {
                least: limit,
                is_exact: false,
            },
        };
        self.remember(node.set, node.left, after);
        after.least
    }

    /// The guess that costs least, if one costs less than `limit`. None can cost less than `floor`.
    fn best_choice(&mut self, node: Node, floor: u64, mut limit: u64) -> Option<Choice> {
        let most_answers = self.count_answers(node.set);
        let branches = self.branches(most_answers);
        let mut candidates = self.candidates(node, limit, most_answers);
        let mut best = None;
        for _ in 0..self.width.unwrap_or(usize::MAX) {
            if limit <= floor || self.must_stop() {
                break;
            }
            let Some(guess) = self.next_candidate(node, &mut candidates, limit) else {
                break;
            };
            if let Some(cost) = self.cost_with_guess(node, guess, limit, branches) {
                best = Some(Choice { guess, cost });
                limit = cost;
            }
        }
        best
    }

    /// How many unsolved parts a guess can leave, if none gets more than `most_answers`.
    fn branches(&self, most_answers: usize) -> usize {
        most_answers.min(self.losing_answers.len())
    }

    /// What `node` costs with `guess`, if that is less than `limit`.
    ///
    /// The total begins as a sum of rough bounds on the parts. Each is replaced by a closer bound, and
    /// then by the part's cost, until the total reaches the limit.
    fn cost_with_guess(
        &mut self,
        node: Node,
        guess: GuessIndex,
        limit: u64,
        branches: usize,
    ) -> Option<u64> {
        self.budget -= work::of_partitioning(node.set.len());
        let left = node.left - 1;
        let partition = self.table.partition(node.set, guess);
        let mut total = node.set.len() as u64;
        let mut parts = Vec::with_capacity(self.losing_answers.len());
        for &answer in self.losing_answers {
            let set = partition.part(answer);
            let least = bounds::by_size(set.len(), left, branches);
            total += least;
            // For one or two codes, the rough bound is already the cost.
            if set.len() > 2 {
                parts.push(Part { set, least });
            }
        }
        // Large parts go first, since they raise the total the most.
        parts.sort_by_key(|part| Reverse(part.set.len()));

        for part in &mut parts {
            let closer = self.bound(part.set, left).least.max(part.least);
            total += closer - part.least;
            part.least = closer;
            if total >= limit {
                return None;
            }
        }
        let symmetry = &node.symmetry.after(self.guesses[guess]);
        for Part { set, least } in parts {
            let others = total - least;
            let child = Node {
                set,
                left,
                symmetry,
            };
            total = others + self.cost(child, limit - others);
            if total >= limit || self.must_stop() {
                return None;
            }
        }
        Some(total)
    }

    /// What can be said of the cost of `set` without searching into its parts.
    fn bound(&mut self, set: &Set, left: usize) -> Bound {
        let size = set.len();
        if left <= 1 || size <= 2 || (size <= SMALL_SET && self.has_perfect_guess(set)) {
            // One code is found at once, and each of the others by the next guess, if there is one.
            return Bound {
                least: bounds::by_size(size, left, size),
                is_exact: true,
            };
        }
        if let Some(bound) = self.recall(set, left) {
            return bound;
        }
        let bound = self.bound_from_answers(set, left);
        self.remember(set, left, bound);
        bound
    }

    /// Whether one of the codes in `set` gets a different answer from each of them.
    fn has_perfect_guess(&self, set: &Set) -> bool {
        let mut guesses = set.iter().map(|&code| self.table.as_guess(code));
        guesses.any(|guess| self.table.tells_apart(set, guess))
    }

    /// The bound that follows from how many different answers each guess gets from `set`.
    fn bound_from_answers(&mut self, set: &Set, left: usize) -> Bound {
        let size = set.len();
        let most_of_any = self.count_answers(set);
        let counts = self.table.answer_counts();
        let counts_of_members = set.iter().map(|&code| counts[self.table.as_guess(code)]);
        let most_of_members = counts_of_members.max().unwrap_or(1).into();

        let with_member = bounds::by_answers(size, left, most_of_members, true);
        let with_any = bounds::by_answers(size, left, most_of_any, false);
        let least = with_member.min(with_any);
        // The bound is met if the second guess is the last one, or if it finds every code.
        let is_exact = left == 2 || least <= 2 * size as u64;
        Bound {
            least: least.max(bounds::by_size(size, left, most_of_any)),
            is_exact,
        }
    }

    /// Has the table count the answers for `set`, and returns the most that any guess gets.
    fn count_answers(&mut self, set: &Set) -> usize {
        self.budget -= work::of_counting(set.len(), self.table.marks_per_code());
        self.table.count_answers(set)
    }

    fn recall(&self, set: &Set, left: usize) -> Option<Bound> {
        self.known[useful_guesses_left(set, left)].get(set).copied()
    }

    fn remember(&mut self, set: &Set, left: usize, bound: Bound) {
        self.known[useful_guesses_left(set, left)].insert(set.into(), bound);
    }
}

/// A set never needs more guesses than it has codes, so any more make no difference to its cost.
fn useful_guesses_left(set: &Set, left: usize) -> usize {
    left.min(set.len())
}
