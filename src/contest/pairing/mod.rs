//! Which games are due, given the results so far.

pub(super) mod groups;
pub(super) mod knock_out;
mod shard;
#[cfg(test)]
mod tests;

pub(crate) use shard::Shard;

use super::{BySeat, Fixture, Format, Plan, Results, fixture::Meeting};

/// The games that can be played now, in any order. When they are done, there may be more; when
/// there are none, the contest is over.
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
    let fixtures = meetings(plan, results)
        .into_iter()
        .flat_map(Meeting::fixtures);
    shard
        .select(fixtures)
        .filter(|&fixture| !results.has(fixture))
}

/// Whether a contest under `plan` can have this game at all.
pub(crate) fn allows(plan: &Plan, fixture: Fixture) -> bool {
    let BySeat([a, b]) = fixture.entrants;
    let max_games = if fixture.round == 0 {
        plan.games
    } else {
        knock_out::max_games(plan)
    };
    a < b
        && b.0 < plan.entrants.len()
        && fixture.round <= knock_out::MAX_ROUNDS
        && fixture.number < max_games
}

/// Which of the contest's openings this game has, from 0. Two games in a row share one, and all who
/// meet in a round get the same. No later round and no tie-break has an earlier one.
pub(super) fn opening_index(plan: &Plan, fixture: Fixture) -> u64 {
    let regular = plan.games.div_ceil(2);
    let in_meeting = match fixture.number.checked_sub(plan.games) {
        None => fixture.number / 2,
        Some(in_tie_break) => regular + in_tie_break / 2,
    };
    let (earlier_rounds, per_round) = match plan.format {
        Format::RoundRobin => (0, regular),
        Format::KnockOut => (
            fixture.round.saturating_sub(1),
            regular + knock_out::TIE_BREAKS,
        ),
        Format::Groups => (fixture.round, regular + knock_out::TIE_BREAKS),
    };
    u64::from(earlier_rounds) * u64::from(per_round) + u64::from(in_meeting)
}

/// The results of those games that the plan leads to. When a tie is played again, the later rounds
/// count only once the same entrants reach them again.
pub(crate) fn counted(plan: &Plan, results: &Results) -> Results {
    results.only(meetings(plan, results).into_iter())
}

/// All meetings of round 0, and those of the knock-out as far as their entrants are known.
fn meetings(plan: &Plan, results: &Results) -> Vec<Meeting> {
    let ties = knock_out::bracket(plan, results).into_iter().flatten();
    groups::meetings(plan)
        .chain(ties.filter_map(|tie| tie.meeting))
        .collect()
}
