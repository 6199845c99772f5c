//! Pairs of games, in which each seat has had each side once.

use std::collections::BTreeMap;

/// The share of a pair's two points that each entry of a [`Pentanomial`] stands for.
pub const SHARES: [f64; 5] = [0.0, 0.25, 0.5, 0.75, 1.0];

/// Games 0 and 1 of a meeting, or 2 and 3, and so on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GamePair {
    /// It is equal for two pairs if one repeats the other.
    pub fingerprints: [u64; 2],
    /// Those of seat A, from 0 to 4.
    pub half_points: usize,
}

/// In how many pairs of games the first player has scored 0, ½, 1, 1½ and 2 points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Pentanomial(pub [u64; 5]);

impl Pentanomial {
    /// How many pairs there are.
    pub fn pairs(self) -> u64 {
        self.0.iter().sum()
    }

    #[must_use]
    pub(super) fn with(mut self, pair: GamePair) -> Pentanomial {
        self.0[pair.half_points] += 1;
        self
    }

    /// The sum of `value` over the first player's share in each pair.
    pub(super) fn sum(self, value: impl Fn(f64) -> f64) -> f64 {
        let counts = self.0.into_iter().zip(SHARES);
        counts
            .map(|(count, share)| count as f64 * value(share))
            .sum()
    }
}

/// Each different item, with how often it occurs.
#[derive(Clone, Debug)]
pub struct Occurrences<T> {
    counts: BTreeMap<T, u64>,
    total: u64,
    sum_of_squares: u64,
}

impl<T: Ord + Copy> Occurrences<T> {
    pub fn of(items: impl IntoIterator<Item = T>) -> Occurrences<T> {
        let none = Occurrences {
            counts: BTreeMap::new(),
            total: 0,
            sum_of_squares: 0,
        };
        items.into_iter().fold(none, Occurrences::with)
    }

    #[must_use]
    pub fn with(mut self, item: T) -> Occurrences<T> {
        let count = self.counts.entry(item).or_default();
        // (n + 1)² is n² + 2n + 1.
        self.sum_of_squares += 2 * *count + 1;
        self.total += 1;
        *count += 1;
        self
    }

    pub fn distinct(&self) -> impl ExactSizeIterator<Item = T> {
        self.counts.keys().copied()
    }

    /// How many independent items a mean over all these is worth: Kish's effective sample size. It is
    /// the number of distinct ones if each occurs equally often, and less otherwise.
    pub fn effective_count(&self) -> f64 {
        (self.total * self.total) as f64 / self.sum_of_squares.max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_add_nothing_and_uneven_ones_take_away() {
        let worth = |text: &str| Occurrences::of(text.chars()).effective_count();
        assert_eq!(
            ["", "abc", "abcabcabc", "aaab"].map(worth),
            [0.0, 3.0, 3.0, 1.6]
        );
    }
}
