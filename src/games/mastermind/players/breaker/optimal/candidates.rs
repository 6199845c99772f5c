//! Picks the guesses that are worth trying for a set, and hands them out in order.
//!
//! Most sets need only the first few, so a guess is not rated before it could be the next. The fewer
//! different answers a guess gets, the more it costs at least. So those with the most are rated first.

use super::{
    Node, Search, bounds,
    table::{CodeIndex, GuessIndex, Set, greatest},
    work,
};
use crate::games::mastermind::players::breaker::{
    batch::{ENCODINGS, WIDTH},
    colors::Colors,
};
use std::{cmp::Reverse, collections::BinaryHeap, mem, ops::RangeInclusive};

/// A guess that gets only one answer tells nothing.
const FEWEST_USEFUL_ANSWERS: usize = 2;
/// The narrow search skips a guess that gets more than so many answers fewer than the best one does.
/// It would hardly be among the few that are tried.
const NARROW_SLACK: usize = 3;

/// A guess that may be the best one. The order of the fields is the order in which guesses are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    /// The least that the set can cost with this guess.
    least: u64,
    /// The sum of the squared sizes of its parts, which is least if they are even.
    unevenness: u32,
    guess: GuessIndex,
}

/// The guesses for one node that have not been tried yet.
pub struct Candidates {
    rated: BinaryHeap<Reverse<Candidate>>,
    /// How many different answers each guess gets, and 0 for one that is in the set.
    answer_counts: Vec<u8>,
    /// The guesses that get so many different answers are still to be rated.
    unrated: RangeInclusive<usize>,
    /// The least cost of a part of each size.
    least_by_size: Vec<u64>,
    redundant: Colors,
}

impl Candidates {
    /// The least cost of the most promising guess that has been rated.
    fn least_rated(&self) -> Option<u64> {
        self.rated.peek().map(|Reverse(first)| first.least)
    }
}

impl Search<'_> {
    /// The guesses that might cost less than `limit`. The node's set must be the one that the table has
    /// counted last, where no guess got more than `most_answers`.
    pub(super) fn candidates(&mut self, node: Node, limit: u64, most_answers: usize) -> Candidates {
        let size = node.set.len();
        let branches = self.branches(most_answers);
        let fewest_answers = match self.width {
            None => FEWEST_USEFUL_ANSWERS,
            Some(_) => FEWEST_USEFUL_ANSWERS.max(branches.saturating_sub(NARROW_SLACK)),
        };
        let code_at = |&code: &CodeIndex| self.task.possible[usize::from(code)];
        let least_of_part = |part| bounds::by_size(part, node.left - 1, branches);
        let mut candidates = Candidates {
            rated: BinaryHeap::new(),
            answer_counts: self.table.answer_counts()[..self.guesses.len()].to_vec(),
            unrated: fewest_answers..=most_answers,
            least_by_size: (0..=size).map(least_of_part).collect(),
            redundant: Colors::redundant_for(node.set.iter().map(code_at)),
        };
        // A guess that is in the set may win at once, and so may get by with fewer answers.
        let mut members = Vec::new();
        for &code in node.set {
            let guess = self.table.as_guess(code);
            let answers = mem::take(&mut candidates.answer_counts[guess]).into();
            if answers >= fewest_answers
                && bounds::by_answers(size, node.left, answers, true) < limit
            {
                members.push(guess);
            }
        }
        self.rate_all(node, members, &mut candidates);
        candidates
    }

    /// Takes out the most promising of the `candidates`, if it might cost less than `limit`.
    pub(super) fn next_candidate(
        &mut self,
        node: Node,
        candidates: &mut Candidates,
        limit: u64,
    ) -> Option<GuessIndex> {
        while let Some(answers) = candidates.unrated.clone().next_back() {
            let least = bounds::by_answers(node.set.len(), node.left, answers, false);
            if least >= limit || candidates.least_rated().is_some_and(|rated| rated < least) {
                break;
            }
            candidates.unrated.next_back();
            self.budget -= work::of_looking_through(self.guesses.len());
            let guesses = with_count(&candidates.answer_counts, answers as u8);
            self.rate_all(node, guesses, candidates);
        }
        let Reverse(first) = candidates.rated.pop()?;
        (first.least < limit).then_some(first.guess)
    }

    /// Adds `guesses` to the rated `candidates`, but none that is only as good as a lower one.
    fn rate_all(&mut self, node: Node, mut guesses: Vec<GuessIndex>, candidates: &mut Candidates) {
        guesses.retain(|&guess| {
            let guess = self.guesses[guess];
            !candidates.redundant.occur_in(guess) && node.symmetry.is_lowest(guess)
        });
        self.budget -= work::of_rating(guesses.len(), node.set.len());
        let rated = |guess| Reverse(self.rate(node.set, guess, &candidates.least_by_size));
        candidates.rated.extend(guesses.into_iter().map(rated));
    }

    /// Rates `guess` by the sizes of its parts. `least_by_size` has the least cost of a part of each size.
    #[inline]
    fn rate(&self, set: &Set, guess: GuessIndex, least_by_size: &[u64]) -> Candidate {
        let sizes = self.table.part_sizes(set, guess);
        // The guess itself costs one for each code.
        let mut least = set.len() as u64;
        let mut unevenness = 0;
        for &answer in self.losing_answers {
            let size = sizes[usize::from(answer) % ENCODINGS];
            least += least_by_size[usize::from(size)];
            unevenness += u32::from(size).pow(2);
        }
        Candidate {
            least,
            unevenness,
            guess,
        }
    }
}

/// The indices of the `counts` that are `wanted`. Few are as high, so a whole batch is checked at once
/// before its lanes are looked at.
fn with_count(counts: &[u8], wanted: u8) -> Vec<GuessIndex> {
    let mut guesses = Vec::new();
    for (number, batch) in counts.chunks(WIDTH).enumerate() {
        if greatest(batch) >= wanted {
            let lanes = (0..batch.len()).filter(|&lane| batch[lane] == wanted);
            guesses.extend(lanes.map(|lane| number * WIDTH + lane));
        }
    }
    guesses
}
