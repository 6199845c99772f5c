//! The search for the strategy with the least total number of guesses: branch and bound over sets of codes.
//!
//! A set costs one guess for each of its codes, and then what the parts cost into which that guess cuts it.

use super::{
    Breaker, Task,
    batch::{self, Batch, Lanes, Probe, WIDTH},
    symmetry::{Symmetry, colors_of, spare_colors},
};
use crate::games::mastermind::rules::Code;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

/// What a code costs that is not found in time: more than all guesses together, so that finding comes first.
const MISSED: u64 = 1 << 24;

/// Codes, by their place among the task's possible ones.
type Set = [u16];

/// What is known of a set's cost.
#[derive(Clone, Copy)]
struct Bound {
    least: u64,
    is_exact: bool,
}

pub struct Search<'a> {
    task: Task<'a>,
    guesses: Vec<Code>,
    /// For each possible code, its place among the guesses.
    as_guess: Vec<usize>,
    /// For each possible code, its answers to all guesses, and the same as marks.
    given: Vec<Lanes>,
    marks: Vec<Lanes>,
    seen: Vec<Lanes>,
    /// For each guess, how many answers it gets from the set that was counted last.
    counts: Vec<Lanes>,
    /// The answers but for the winning one.
    answers: &'a [u8],
    /// By guesses left, then by set.
    known: Vec<FxHashMap<Box<Set>, Bound>>,
    /// How many guesses are tried for a set. Only without a limit is the result proven.
    width: usize,
    /// The work that is left, in about nanoseconds. No clock is read.
    budget: i64,
}

/// The least that `size` codes can cost with `left` guesses, if no guess leaves more than `branches`
/// parts: one code is found first, `branches` with the second guess, and so on.
fn by_size(size: usize, left: usize, branches: usize) -> u64 {
    let (mut rest, mut found, mut cost) = (size, 1, 0);
    for _ in 0..left {
        if rest == 0 {
            break;
        }
        cost += rest;
        rest = rest.saturating_sub(found);
        found *= branches;
    }
    cost as u64 + rest as u64 * MISSED
}

impl<'a> Search<'a> {
    pub fn new(
        breaker: &'a Breaker,
        task: Task<'a>,
        guesses: Vec<Code>,
        width: usize,
        budget: i64,
    ) -> Self {
        let (batches, planes) = (Batch::all(&guesses), breaker.answers.len().div_ceil(8));
        let cells = batches.len() * task.possible.len();
        let (mut given, mut marks) = (
            Vec::with_capacity(cells),
            Vec::with_capacity(cells * planes),
        );
        for &secret in task.possible {
            batch::tabulate(
                &batches,
                &Probe::new(secret),
                &breaker.answers,
                &mut given,
                &mut marks,
            );
        }
        Search {
            task,
            as_guess: task
                .possible
                .iter()
                .map(|code| guesses.partition_point(|guess| guess < code))
                .collect(),
            guesses,
            given,
            marks,
            seen: vec![[0; WIDTH]; batches.len() * planes],
            counts: vec![[0; WIDTH]; batches.len()],
            answers: &breaker.answers[..breaker.answers.len() - 1],
            known: vec![FxHashMap::default(); task.view.guesses_left() + 1],
            width,
            budget,
        }
    }

    /// The best guess, or `Err` with the best so far if the search could not be finished.
    pub fn run(mut self) -> Result<Code, Option<Code>> {
        let all: Vec<u16> = (0..self.task.possible.len() as u16).collect();
        let (_, guess) = self.best_guess(
            &all,
            self.task.view.guesses_left(),
            &self.task.symmetry(),
            u64::MAX,
            0,
        );
        let guess = guess.map(|guess| self.guesses[guess]);
        guess.filter(|_| !self.is_spent()).ok_or(guess)
    }

    fn is_spent(&self) -> bool {
        self.budget < 0 || self.task.stop.is_raised()
    }

    fn answer(&self, code: u16, guess: usize) -> usize {
        self.given.as_flattened()[usize::from(code) * self.counts.len() * WIDTH + guess] as usize
            % 64
    }

    /// Fills `counts`, and gives the greatest.
    fn count(&mut self, set: &Set) -> usize {
        self.budget -= 300 + (set.len() as i64 + 4) * self.seen.len() as i64;
        batch::count_answers(
            &self.marks,
            self.seen.len() / self.counts.len(),
            set,
            &mut self.seen,
            &mut self.counts,
        );
        // The lanes that fill up the last batch have one answer, which is never the most.
        self.counts
            .as_flattened()
            .iter()
            .fold(0, |most, &count| count.max(most))
            .into()
    }

    /// The least that a set can cost after a guess that gets `answers` different answers: each answer
    /// finds one code with the next guess at best, and the other codes take one more.
    fn by_answers(size: usize, left: usize, answers: usize, can_win: bool) -> u64 {
        let later = (size - answers) as u64;
        (2 * size) as u64 - u64::from(can_win) + later * if left > 2 { 1 } else { MISSED }
    }

    /// A bound from one look at every guess.
    fn bound(&mut self, set: &Set, left: usize) -> Bound {
        let size = set.len();
        let tells_all = |&code: &u16| {
            set.iter()
                .fold(0_u64, |seen, &other| {
                    seen | 1 << self.answer(other, self.as_guess[usize::from(code)])
                })
                .count_ones() as usize
                == size
        };
        if left <= 1 || size <= 2 || size <= 6 && set.iter().any(tells_all) {
            return Bound {
                least: by_size(size, left, size),
                is_exact: true,
            };
        }
        if let Some(&bound) = self.known[left.min(size)].get(set) {
            return bound;
        }
        let most = self.count(set);
        let inside = set
            .iter()
            .map(|&code| self.counts.as_flattened()[self.as_guess[usize::from(code)]])
            .max()
            .unwrap_or(1)
            .into();
        let least = Self::by_answers(size, left, inside, true)
            .min(Self::by_answers(size, left, most, false));
        // The bound is met if a guess tells all codes apart, or if only one guess follows it.
        let bound = Bound {
            least: least.max(by_size(size, left, most)),
            is_exact: left == 2 || least <= 2 * size as u64,
        };
        self.known[left.min(size)].insert(set.into(), bound);
        bound
    }

    /// The cost of `set` if it is less than `limit`, and otherwise a bound that is not.
    fn cost(&mut self, set: &Set, left: usize, symmetry: &Symmetry, limit: u64) -> u64 {
        let bound = self.bound(set, left);
        if bound.is_exact || bound.least >= limit {
            return bound.least;
        }
        let (least, guess) = self.best_guess(set, left, symmetry, limit, bound.least);
        self.known[left.min(set.len())].insert(
            set.into(),
            Bound {
                least,
                is_exact: guess.is_some(),
            },
        );
        least
    }

    /// The guess that costs least, if one costs less than `limit`. None can cost less than `floor`.
    fn best_guess(
        &mut self,
        set: &Set,
        left: usize,
        symmetry: &Symmetry,
        limit: u64,
        floor: u64,
    ) -> (u64, Option<usize>) {
        let branches = self.count(set).min(self.answers.len());
        let mut best = (limit, None);
        for (least, _, guess) in self
            .candidates(set, left, symmetry, limit, branches)
            .into_iter()
            .take(self.width)
        {
            if best.0 <= floor || self.is_spent() {
                break;
            }
            if least < best.0
                && let Some(cost) = self.try_guess(set, guess, left, symmetry, best.0, branches)
            {
                best = (cost, Some(guess));
            }
        }
        best
    }

    /// The guesses that might cost less than `limit`, each with its bound, the most even first.
    fn candidates(
        &mut self,
        set: &Set,
        left: usize,
        symmetry: &Symmetry,
        limit: u64,
        branches: usize,
    ) -> Vec<(u64, u32, usize)> {
        let size = set.len();
        let counts = &self.counts.as_flattened()[..self.guesses.len()];
        // A guess with far fewer answers than the best is not among the first few.
        let few = if self.width == usize::MAX {
            2
        } else {
            branches.saturating_sub(3).max(2)
        };
        let enough = |can_win| {
            (few..=size)
                .find(|&answers| Self::by_answers(size, left, answers, can_win) < limit)
                .unwrap_or(size + 1)
                .min(255) as u8
        };
        let (inside, outside) = (enough(true), enough(false));
        let members = set
            .iter()
            .map(|&code| self.as_guess[usize::from(code)])
            .filter(|&guess| (inside..outside).contains(&counts[guess]));
        let batches = counts
            .chunks(WIDTH)
            .enumerate()
            .filter(|(_, batch)| batch.iter().fold(0, |most, &count| count.max(most)) >= outside);
        let others = batches
            .flat_map(|(index, batch)| (index * WIDTH..).take(batch.len()))
            .filter(|&guess| counts[guess] >= outside);
        let spare = spare_colors(
            set.iter()
                .map(|&code| self.task.possible[usize::from(code)]),
        );
        let distinct = members.chain(others).filter(|&guess| {
            colors_of(self.guesses[guess]) & spare == 0 && symmetry.is_lowest(self.guesses[guess])
        });

        let costs: Vec<u64> = (0..=size)
            .map(|part| by_size(part, left - 1, branches))
            .collect();
        let rate = |guess: usize| {
            let mut sizes = [0_u16; 64];
            set.iter()
                .for_each(|&code| sizes[self.answer(code, guess)] += 1);
            let parts = self
                .answers
                .iter()
                .map(|&answer| sizes[usize::from(answer) % 64]);
            let (least, squares) = parts.fold((size as u64, 0), |(least, squares), part| {
                (
                    least + costs[usize::from(part)],
                    squares + u32::from(part).pow(2),
                )
            });
            (least, squares, guess)
        };
        let mut rated: Vec<_> = distinct.map(rate).collect();
        self.budget -= (rated.len() * (80 + 2 * size) + self.guesses.len()) as i64;
        rated.retain(|&(least, _, _)| least < limit);
        rated.sort_unstable();
        rated
    }

    /// What `guess` costs, if that is less than `limit`. The bounds of all parts are raised by a quick
    /// look before any is searched, and large parts go first, since they raise the sum the most.
    fn try_guess(
        &mut self,
        set: &Set,
        guess: usize,
        left: usize,
        symmetry: &Symmetry,
        limit: u64,
        branches: usize,
    ) -> Option<u64> {
        self.budget -= 400 + 12 * set.len() as i64;
        let mut ends = [0; 65];
        set.iter()
            .for_each(|&code| ends[self.answer(code, guess) + 1] += 1);
        (1..ends.len()).for_each(|answer| ends[answer] += ends[answer - 1]);
        let (starts, mut sorted) = (ends, vec![0; set.len()]);
        for &code in set {
            let end = &mut ends[self.answer(code, guess)];
            sorted[*end] = code;
            *end += 1;
        }
        let parts = self
            .answers
            .iter()
            .map(|&answer| &sorted[starts[usize::from(answer)]..ends[usize::from(answer)]]);
        let mut parts: Vec<(&Set, u64)> = parts
            .map(|part| (part, by_size(part.len(), left - 1, branches)))
            .collect();
        let mut total = set.len() as u64 + parts.iter().map(|(_, least)| least).sum::<u64>();
        parts.retain(|(part, _)| part.len() > 2);
        parts.sort_by_key(|(part, _)| Reverse(part.len()));

        for (part, least) in &mut parts {
            let raised = self.bound(part, left - 1).least.max(*least);
            total += raised - std::mem::replace(least, raised);
            if total >= limit {
                return None;
            }
        }
        let symmetry = symmetry.after(self.guesses[guess]);
        for (part, least) in parts {
            total = total - least + self.cost(part, left - 1, &symmetry, limit - (total - least));
            if total >= limit || self.is_spent() {
                return None;
            }
        }
        Some(total)
    }
}
