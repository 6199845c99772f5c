//! Wins, draws and losses.

use super::{Criterion, criterion::RankingKey};
use std::ops::Add;

/// How some games went, from one entrant's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Score {
    /// The games won.
    pub wins: u64,
    /// The games drawn.
    pub draws: u64,
    /// The games lost, forfeits included.
    pub losses: u64,
    /// The games lost by a fault.
    pub forfeits: u64,
}

impl Score {
    /// How many games there were.
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// One for each win, and a half for each draw.
    pub fn points(self) -> f64 {
        self.half_points() as f64 / 2.0
    }

    pub(super) fn half_points(self) -> u64 {
        2 * self.wins + self.draws
    }

    /// What makes one score better than another, the most important first.
    pub(super) fn criteria(self) -> [(Criterion, i64); 3] {
        [
            (Criterion::Points, self.half_points() as i64),
            (Criterion::Wins, self.wins as i64),
            (Criterion::Forfeits, -(self.forfeits as i64)),
        ]
    }

    fn merits(self) -> RankingKey {
        RankingKey(self.criteria().into())
    }

    /// A key that sorts the better score first.
    pub(super) fn ranking_key(self) -> impl Ord {
        self.merits().key()
    }

    /// What decides between two entrants with these scores, where one must come first.
    pub(super) fn decisive_against(self, other: Score) -> Criterion {
        self.merits()
            .decisive(&other.merits())
            .unwrap_or(Criterion::Seeding)
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            forfeits: self.forfeits + other.forfeits,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn points_decide_and_then_wins_and_then_forfeits() {
        let score = |wins, draws, forfeits| Score {
            wins,
            draws,
            losses: 3,
            forfeits,
        };
        let best_first = [
            score(1, 5, 2),
            score(3, 0, 1),
            score(3, 0, 2),
            score(2, 2, 0),
        ];
        assert!(best_first.is_sorted_by(|a, b| a.ranking_key() < b.ranking_key()));
        assert_eq!(best_first.map(Score::points), [3.5, 3.0, 3.0, 3.0]);
    }
}
