//! Which games are due, given the results so far.

mod draw;
pub(super) mod groups;
pub(super) mod knock_out;
mod progress;
mod shard;
pub(super) mod swiss;
#[cfg(test)]
mod tests;
mod unplayed;

pub(crate) use progress::Progress;
pub(crate) use shard::Shard;

use super::{
    BySeat, Fixture, Format, Plan, Results, fixture::Meeting, statistics::sprt::RunningTest,
};
use std::collections::BTreeSet;
use swiss::Swiss;

/// The games that can be played now, in any order. When they are done, there may be more; when
/// there are none, the contest is over. Each call pairs all rounds so far again, so play all of its
/// games before the next call. A match that is to end with its test is [`Match::with_sprt`](super::Match::with_sprt).
///
/// ```
/// use spielzug::contest::{Entrant, Plan, Results, pairing};
///
/// let entrants = ["a", "b", "c"].map(|name| Entrant::new(name, "random"));
/// let plan = Plan::new("connect4", entrants.into());
/// // Three pairs, and two games for each.
/// assert_eq!(pairing::due(&plan, &Results::new()).count(), 6);
/// ```
pub fn due<'a>(plan: &Plan, results: &'a Results) -> impl Iterator<Item = Fixture> + use<'a> {
    due_in(plan, results, Shard::WHOLE)
}

/// The games that are [`due`] and belong to this `shard`.
pub(crate) fn due_in<'a>(
    plan: &Plan,
    results: &'a Results,
    shard: Shard,
) -> impl Iterator<Item = Fixture> + use<'a> {
    let due = due_with_positions(plan, results);
    due.filter(move |&(_, position)| shard.has(position))
        .map(|(fixture, _)| fixture)
}

/// Those of so many shards that have a game that is due.
pub(crate) fn busy_shards(plan: &Plan, results: &Results, count: u32) -> BTreeSet<u32> {
    let due = due_with_positions(plan, results);
    due.map(|(_, position)| Shard::of(position, count).index)
        .collect()
}

/// Each game that is due, with its position in the contest. A tie-break moves no other game, so shards
/// agree on the positions even if one knows more results than another.
fn due_with_positions<'a>(
    plan: &Plan,
    results: &'a Results,
) -> impl Iterator<Item = (Fixture, u64)> + use<'a> {
    let first_positions = (0..).step_by(plan.games.max(1) as usize);
    let meetings = meetings(plan, results).into_iter().zip(first_positions);
    meetings
        .flat_map(|(meeting, first)| meeting.fixtures().zip(first..))
        .filter(|&(fixture, _)| !results.has(fixture))
}

/// Whether a contest under `plan` can have this game at all.
pub(crate) fn allows(plan: &Plan, fixture: Fixture) -> bool {
    let BySeat([a, b]) = fixture.entrants;
    let (max_rounds, max_games) = match plan.format {
        Format::Swiss => (plan.swiss_rounds(), plan.games),
        _ if fixture.round == 0 => (0, plan.games),
        _ => (knock_out::MAX_ROUNDS, knock_out::max_games(plan)),
    };
    a < b && b.0 < plan.entrants.len() && fixture.round <= max_rounds && fixture.number < max_games
}

/// Which of the contest's openings this game has, from 0. Two games in a row share one, and all who
/// meet in a round get the same. No later round and no tie-break has an earlier one.
pub(super) fn opening_index(plan: &Plan, fixture: Fixture) -> u64 {
    let regular = plan.games.div_ceil(2);
    let with_tie_breaks = regular + knock_out::TIE_BREAKS;
    let in_meeting = match fixture.number.checked_sub(plan.games) {
        None => fixture.number / 2,
        Some(in_tie_break) => regular + in_tie_break / 2,
    };
    let (earlier_rounds, per_round) = match plan.format {
        Format::RoundRobin | Format::Gauntlet => (0, regular),
        Format::Swiss => (fixture.round.saturating_sub(1), regular),
        Format::KnockOut => (fixture.round.saturating_sub(1), with_tie_breaks),
        Format::Groups => (fixture.round, with_tie_breaks),
    };
    u64::from(earlier_rounds) * u64::from(per_round) + u64::from(in_meeting)
}

/// The results of those games that the plan leads to. When a tie is played again, the later rounds
/// count only once the same entrants reach them again.
pub(crate) fn counted(plan: &Plan, results: &Results) -> Results {
    results.only(meetings(plan, results).into_iter())
}

/// The meetings of all rounds, as far as their entrants are known.
fn meetings(plan: &Plan, results: &Results) -> Vec<Meeting> {
    if let Some(sprt) = plan.sprt {
        let games = RunningTest::new(sprt).after(results).games(plan.games);
        return groups::meetings(plan)
            .map(|meeting| Meeting { games, ..meeting })
            .collect();
    }
    let ties = knock_out::bracket(plan, results).into_iter().flatten();
    let swiss_rounds = Swiss::new(plan, results).rounds.into_iter();
    groups::meetings(plan)
        .chain(ties.filter_map(|tie| tie.meeting))
        .chain(swiss_rounds.flat_map(|round| round.meetings))
        .collect()
}
