//! How far a contest has got.

use super::{due, knock_out, meetings};
use crate::contest::{Format, Plan, Results};

/// How many games a contest has in all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(tag = "kind", content = "games", rename_all = "kebab-case")
)]
pub enum Total {
    Exactly(u64),
    /// In a knock-out, a tie-break adds games, and a program that cannot start may save some.
    About(u64),
    /// A test may end a match early.
    AtMost(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Progress {
    pub total: Total,
    /// The latest round whose meetings are known, as in a [`Fixture`](crate::contest::Fixture).
    pub round: u32,
    /// How many rounds there are, in a Swiss tournament.
    pub rounds: Option<u32>,
}

impl Progress {
    pub fn of(plan: &Plan, results: &Results) -> Progress {
        let meetings = meetings(plan, results);
        let known: u64 = meetings
            .iter()
            .map(|meeting| u64::from(meeting.games))
            .sum();
        let games_of = |meetings: usize| meetings as u64 * u64::from(plan.games);
        let total = match plan.format {
            _ if due(plan, results).next().is_none() => Total::Exactly(known),
            _ if plan.sprt.is_some() => Total::AtMost(known),
            Format::RoundRobin | Format::Gauntlet => Total::Exactly(known),
            Format::Swiss => {
                let per_round = plan.entrants.len() / 2;
                Total::Exactly(games_of(plan.swiss_rounds() as usize * per_round))
            }
            Format::KnockOut | Format::Groups => {
                Total::About(known + games_of(ties_to_come(plan, results)))
            }
        };
        let rounds_so_far = meetings.iter().map(|meeting| meeting.round);
        Progress {
            total,
            round: rounds_so_far.max().unwrap_or(0),
            rounds: (plan.format == Format::Swiss).then(|| plan.swiss_rounds()),
        }
    }
}

/// The ties whose entrants are not known yet. Each tie puts out one entrant, until one is left.
fn ties_to_come(plan: &Plan, results: &Results) -> usize {
    let entrants = match plan.format {
        Format::Groups => plan.groups * plan.advance,
        _ => plan.entrants.len(),
    };
    let ties = knock_out::bracket(plan, results).into_iter().flatten();
    let known = ties.filter(|tie| tie.opponent.is_some()).count();
    entrants.saturating_sub(1 + known)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{
        Seat,
        testing::{plan, played},
    };

    #[test]
    fn the_total_before_the_first_game_is_what_is_played_without_tie_breaks() {
        let in_groups = Plan {
            groups: 2,
            advance: 2,
            ..plan(Format::Groups, 7)
        };
        let cases = [
            (plan(Format::RoundRobin, 24), Total::Exactly(552), 552),
            (plan(Format::Gauntlet, 5), Total::Exactly(8), 8),
            (plan(Format::Swiss, 9), Total::Exactly(48), 48),
            (plan(Format::KnockOut, 11), Total::About(20), 20),
            (in_groups, Total::About(24), 24),
        ];
        for (plan, forecast, games) in cases {
            assert_eq!(Progress::of(&plan, &Results::new()).total, forecast);
            let results = played(&plan, |_| Some(Seat::A));
            assert_eq!(results.games(), games);
            assert_eq!(Progress::of(&plan, &results).total, Total::Exactly(games));
        }
    }

    #[test]
    fn a_test_may_need_fewer_games_than_the_plan_has() {
        let plan = Plan {
            games: 1000,
            sprt: Some("0,20".parse().unwrap()),
            ..plan(Format::RoundRobin, 2)
        };
        let total = Progress::of(&plan, &Results::new()).total;
        assert_eq!(total, Total::AtMost(1000));
    }
}
