//! Who stands where, and why.

use crate::contest::{
    Criterion, EntrantId, Format, Plan, Score,
    criterion::RankingKey,
    pairing::{knock_out::Tie, swiss::Swiss},
};

/// Shares are compared as whole numbers, in so many parts.
const WHOLE_SHARE: u64 = 1 << 30;

/// An entrant's place in the standings.
pub struct Place {
    /// From 1. Entrants that nothing tells apart share a rank.
    pub rank: usize,
    /// What puts it ahead of the next rank.
    pub decided_by: Option<Criterion>,
}

/// The place of each entrant, given the total `scores`.
pub fn places(plan: &Plan, scores: &[Score], bracket: &[Vec<Tie>], swiss: &Swiss) -> Vec<Place> {
    let merits = |entrant: EntrantId| {
        let score = scores[entrant.0];
        let [points, wins, forfeits] = score.criteria();
        RankingKey(match plan.format {
            Format::RoundRobin => vec![points, wins, forfeits],
            Format::KnockOut | Format::Groups => vec![
                (Criterion::Progress, progress(entrant, bracket)),
                points,
                wins,
                forfeits,
            ],
            Format::Swiss => vec![
                (Criterion::Points, swiss.half_points(entrant) as i64),
                (Criterion::Buchholz, swiss.buchholz(entrant) as i64),
                wins,
                forfeits,
            ],
            Format::Gauntlet => vec![(Criterion::Share, share_against_first(entrant, score))],
        })
    };
    let all: Vec<RankingKey> = plan.ids().map(merits).collect();
    let mut best_first = all.clone();
    best_first.sort_by_cached_key(RankingKey::key);
    let place = |own: &RankingKey| {
        let ahead = best_first.partition_point(|other| other.key() < own.key());
        let not_behind = best_first.partition_point(|other| other.key() <= own.key());
        Place {
            rank: ahead + 1,
            decided_by: best_first
                .get(not_behind)
                .and_then(|next| own.decisive(next)),
        }
    };
    all.iter().map(place).collect()
}

/// How far an entrant has got in the knock-out: a step for each tie that it has reached, and one for
/// each that it has won.
fn progress(entrant: EntrantId, bracket: &[Vec<Tie>]) -> i64 {
    let ties = || bracket.iter().flatten();
    let reached = ties().filter(|tie| tie.entrant == entrant || tie.opponent == Some(entrant));
    let won = ties().filter(|tie| tie.winner() == Some(entrant));
    (reached.count() + won.count()) as i64
}

/// The first entrant of a gauntlet plays more games than the others, so its points say little. Against
/// itself it would score a half.
fn share_against_first(entrant: EntrantId, score: Score) -> i64 {
    let share = match entrant {
        EntrantId(0) => Some(WHOLE_SHARE / 2),
        _ => (WHOLE_SHARE * score.half_points()).checked_div(2 * score.games()),
    };
    share.unwrap_or(0) as i64
}
