//! Picks the guesses that are worth trying for a set, and puts them in order.

use super::{
    Node, Search, bounds,
    table::{GuessIndex, Set, greatest},
    work,
};
use crate::games::mastermind::players::breaker::{
    batch::{ENCODINGS, WIDTH},
    colors::Colors,
};

/// A guess that gets only one answer tells nothing.
const FEWEST_USEFUL_ANSWERS: usize = 2;
/// The narrow search skips a guess that gets more than so many answers fewer than the best one does.
/// It would hardly be among the few that are tried.
const NARROW_SLACK: usize = 3;

/// A guess that may be the best one. The order of the fields is the order in which guesses are tried.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    /// The least that the set can cost with this guess.
    pub least: u64,
    /// The sum of the squared sizes of its parts, which is least if they are even.
    unevenness: u32,
    pub guess: GuessIndex,
}

impl Search<'_> {
    /// The guesses that might cost less than `limit`, the most promising first. The node's set must be
    /// the one that the table has counted last, and no guess cuts it into more than `branches` parts.
    pub(super) fn candidates(&mut self, node: Node, limit: u64, branches: usize) -> Vec<Candidate> {
        let set = node.set;
        let codes = set
            .iter()
            .map(|&code| self.task.possible[usize::from(code)]);
        let redundant = Colors::redundant_for(codes);
        let is_distinct = |&guess: &GuessIndex| {
            let guess = self.guesses[guess];
            !redundant.occur_in(guess) && node.symmetry.is_lowest(guess)
        };
        let least_by_size: Vec<u64> = (0..=set.len())
            .map(|size| bounds::by_size(size, node.left - 1, branches))
            .collect();
        let mut candidates: Vec<Candidate> = self
            .with_enough_answers(node, limit, branches)
            .filter(is_distinct)
            .map(|guess| self.rate(set, guess, &least_by_size))
            .collect();
        self.budget -= work::of_rating(candidates.len(), set.len(), self.guesses.len());
        candidates.retain(|candidate| candidate.least < limit);
        candidates.sort_unstable();
        candidates
    }

    /// The guesses that get so many different answers that they might cost less than `limit`.
    fn with_enough_answers(
        &self,
        node: Node,
        limit: u64,
        branches: usize,
    ) -> impl Iterator<Item = GuessIndex> {
        let fewest = match self.width {
            None => FEWEST_USEFUL_ANSWERS,
            Some(_) => FEWEST_USEFUL_ANSWERS.max(branches.saturating_sub(NARROW_SLACK)),
        };
        // A guess that is in the set may win at once, and so may get by with fewer answers.
        let needed_by_member = answers_needed(node, limit, fewest, true);
        let needed_by_any = answers_needed(node, limit, fewest, false);

        let counts = &self.table.answer_counts()[..self.guesses.len()];
        let only_as_members = node
            .set
            .iter()
            .map(|&code| self.table.as_guess(code))
            .filter(move |&guess| (needed_by_member..needed_by_any).contains(&counts[guess]));
        only_as_members.chain(with_at_least(counts, needed_by_any))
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

/// How many different answers a guess needs, from `fewest` up, if it is to cost less than `limit`. If
/// no number is enough, the result is more than any guess gets.
fn answers_needed(node: Node, limit: u64, fewest: usize, can_win: bool) -> u8 {
    let size = node.set.len();
    let is_enough =
        |&answers: &usize| bounds::by_answers(size, node.left, answers, can_win) < limit;
    let needed = (fewest..=size).find(is_enough).unwrap_or(size + 1);
    u8::try_from(needed).unwrap_or(u8::MAX)
}

/// The indices of the `counts` that are at least `needed`. Most are not, so a whole batch is checked at
/// once before its lanes are looked at.
fn with_at_least(counts: &[u8], needed: u8) -> impl Iterator<Item = GuessIndex> {
    counts
        .chunks(WIDTH)
        .enumerate()
        .filter(move |(_, batch)| greatest(batch) >= needed)
        .flat_map(|(number, batch)| number * WIDTH..number * WIDTH + batch.len())
        .filter(move |&guess| counts[guess] >= needed)
}
