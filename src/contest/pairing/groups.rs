//! Round 0, in which each meets each within a group. A round robin is one group of all.

use crate::contest::{BySeat, EntrantId, Format, Plan, Results, Score, Seat};

/// The entrants of each group. They are dealt to and fro, so that the groups are equally strong:
///
/// ```text
/// group 1:  0  5  6
/// group 2:  1  4  7
/// group 3:  2  3  8
/// ```
pub fn members(plan: &Plan) -> Vec<Vec<EntrantId>> {
    if plan.format == Format::KnockOut || plan.check().is_err() {
        return Vec::new();
    }
    let to_and_fro = (0..plan.groups).chain((0..plan.groups).rev()).cycle();
    let mut groups = vec![Vec::new(); plan.groups];
    for (entrant, group) in plan.ids().zip(to_and_fro) {
        groups[group].push(entrant);
    }
    groups
}

/// Each pair that meets in round 0.
pub fn pairs(plan: &Plan) -> Vec<BySeat<EntrantId>> {
    let mut pairs = Vec::new();
    for group in members(plan) {
        for (index, &a) in group.iter().enumerate() {
            pairs.extend(group[index + 1..].iter().map(|&b| BySeat([a, b])));
        }
    }
    pairs
}

pub fn are_finished(plan: &Plan, results: &Results) -> bool {
    let games_of = |pair| results.scores(0, pair)[Seat::A].games();
    pairs(plan)
        .into_iter()
        .all(|pair| games_of(pair) >= plan.games.into())
}

/// Each group's entrants with their scores in it, best first. Equal scores stay in the order of seeding.
pub fn tables(plan: &Plan, results: &Results) -> Vec<Vec<(EntrantId, Score)>> {
    let totals = results.totals(plan.entrants.len(), |round| round == 0);
    let table = |group: Vec<EntrantId>| {
        let mut rows: Vec<_> = group
            .into_iter()
            .map(|entrant| (entrant, totals[entrant.0]))
            .collect();
        rows.sort_by_key(|(_, score)| score.ranking_key());
        rows
    };
    members(plan).into_iter().map(table).collect()
}
