//! What puts one entrant ahead of another.

use crate::text::word::names;
use std::cmp::Reverse;

/// The rule that has decided a tie or a rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Criterion {
    /// Getting further in the knock-out.
    Progress,
    /// More points.
    Points,
    /// In a gauntlet: the higher share of the points against the first entrant, who itself counts as a half.
    Share,
    /// In a Swiss tournament: opponents with more points.
    Buchholz,
    /// More points, after a level tie has played further games.
    TieBreak,
    /// More wins.
    Wins,
    /// Fewer forfeits.
    Forfeits,
    /// The better seed.
    Seeding,
}

names!(
    Criterion,
    "a criterion",
    Progress = "progress",
    Points = "points",
    Share = "share",
    Buchholz = "buchholz",
    TieBreak = "tie-break",
    Wins = "wins",
    Forfeits = "forfeits",
    Seeding = "seeding",
);

/// An entrant's value under each criterion that applies, the most important first. More is better.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingKey(pub Vec<(Criterion, i64)>);

impl RankingKey {
    /// A key that sorts the better entrant first.
    pub fn key(&self) -> Reverse<Vec<i64>> {
        Reverse(self.0.iter().map(|&(_, value)| value).collect())
    }

    /// The first criterion that tells the two apart.
    pub fn decisive(&self, other: &RankingKey) -> Option<Criterion> {
        let mut both = self.0.iter().zip(&other.0);
        let (&(criterion, _), _) = both.find(|(own, others)| own != others)?;
        Some(criterion)
    }
}
