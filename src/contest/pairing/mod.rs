//! Which games are due, given the results so far.

pub(super) mod groups;
pub(super) mod knock_out;
mod shard;
#[cfg(test)]
mod tests;

pub(crate) use shard::Shard;

use super::{BySeat, EntrantId, Fixture, Plan, Results};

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

/// A pair that plays so many games in a round.
struct Meeting {
    round: u32,
    entrants: BySeat<EntrantId>,
    games: u32,
}

impl Meeting {
    fn fixtures(self) -> impl Iterator<Item = Fixture> {
        let Meeting {
            round,
            entrants,
            games,
        } = self;
        (0..games).map(move |number| Fixture {
            round,
            entrants,
            number,
        })
    }
}

/// All meetings of round 0, and those of the latest round of the knock-out.
fn meetings(plan: &Plan, results: &Results) -> Vec<Meeting> {
    let in_groups = groups::pairs(plan).into_iter().map(|entrants| Meeting {
        round: 0,
        entrants,
        games: plan.games,
    });
    let rounds = knock_out::bracket(plan, results);
    let latest = rounds.last().into_iter().flatten();
    let ties = latest.filter_map(|tie| {
        Some(Meeting {
            round: rounds.len() as u32,
            entrants: tie.pair()?,
            games: tie.games,
        })
    });
    in_groups.chain(ties).collect()
}
