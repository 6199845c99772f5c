//! Round 0, in which each meets each within a group. A round robin is one group of all. A gauntlet is
//! that part of a round robin in which the first entrant plays.

use crate::contest::{EntrantId, Format, Plan, Results, Score, fixture::Meeting};

/// The entrants of each group. They are dealt to and fro, so that the groups are equally strong:
///
/// ```text
/// group 1:  0  5  6
/// group 2:  1  4  7
/// group 3:  2  3  8
/// ```
pub fn members(plan: &Plan) -> Vec<Vec<EntrantId>> {
    if matches!(plan.format, Format::KnockOut | Format::Swiss) || plan.check().is_err() {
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
fn pairs(plan: &Plan) -> Vec<[EntrantId; 2]> {
    let mut pairs = Vec::new();
    for group in members(plan) {
        let challengers = if plan.format == Format::Gauntlet {
            1
        } else {
            group.len()
        };
        for (index, &a) in group.iter().enumerate().take(challengers) {
            pairs.extend(group[index + 1..].iter().map(|&b| [a, b]));
        }
    }
    pairs
}

pub fn meetings(plan: &Plan) -> impl Iterator<Item = Meeting> {
    pairs(plan)
        .into_iter()
        .map(|pair| Meeting::of(pair, 0, plan))
}

pub fn are_finished(plan: &Plan, results: &Results) -> bool {
    meetings(plan).all(|meeting| results.is_finished(meeting))
}

/// Each group's entrants with their scores in it, best first. Equal scores stay in the order of seeding.
pub fn tables(plan: &Plan, results: &Results) -> Vec<Vec<(EntrantId, Score)>> {
    let totals = results.only(meetings(plan)).totals(plan.entrants.len());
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
