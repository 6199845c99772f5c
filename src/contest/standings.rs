//! The state of a contest, as it is shown and exported.

use super::{
    BySeat, Elo, EntrantId, Format, Plan, Results, Score,
    pairing::{
        self, groups,
        knock_out::{self, Tie, Verdict},
    },
};
use std::{cmp::Reverse, collections::BTreeMap};

/// Who leads, and how that came about. It prints as the table that the program shows, and with the
/// feature `serde` its JSON is that of `--json`.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standings {
    /// The game's name.
    pub game: String,
    /// Who met whom.
    pub format: Format,
    /// The plan's seed.
    pub seed: u64,
    /// How many games have been played.
    pub games: u64,
    /// Whether no game is due.
    pub finished: bool,
    /// The winner's name, or `None` while first place is open or shared, and if nobody has won the cup.
    pub winner: Option<String>,
    /// A line for each entrant, in the order of seeding.
    pub players: Vec<Standing>,
    /// The first entrant against the second, if there are only the two.
    pub elo: Option<Elo>,
    /// The table of each group, best first. It is empty unless the format has groups.
    pub groups: Vec<Vec<GroupEntry>>,
    /// The ties of each round of the knock-out.
    pub bracket: Vec<Vec<TieResult>>,
    /// How each entrant has done against each one that it met.
    pub cross: Vec<CrossEntry>,
}

/// One entrant's line in the standings.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Standing {
    /// The entrant's name.
    pub name: String,
    /// From 1. Entrants that nothing tells apart share a rank.
    pub rank: usize,
    /// The points of its score.
    pub points: f64,
    /// All its games.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub score: Score,
}

/// One entrant's line in the table of its group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroupEntry {
    /// Whose line it is.
    pub entrant: EntrantId,
    /// Its points within the group.
    pub points: f64,
}

/// A meeting in the knock-out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TieResult {
    /// The two who meet, or the one that has a bye.
    pub players: Vec<EntrantId>,
    /// Their points against each other.
    pub points: BySeat<f64>,
    /// `None` while it is open, and if nobody goes on.
    pub winner: Option<EntrantId>,
    /// Whether nobody goes on, since nobody could start.
    pub out: bool,
}

/// One cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CrossEntry {
    /// Whose score it is.
    pub entrant: EntrantId,
    /// Against whom.
    pub opponent: EntrantId,
    /// Over all rounds.
    pub score: Score,
}

impl Standings {
    /// The standings after these `results`. A game that the plan does not lead to is not counted.
    pub fn new(plan: &Plan, results: &Results) -> Standings {
        let results = &pairing::counted(plan, results);
        let rounds = knock_out::bracket(plan, results);
        let players = ranking(plan, results, &rounds);
        let finished = pairing::due(plan, results).next().is_none();
        let leaders: Vec<&Standing> = players.iter().filter(|player| player.rank == 1).collect();
        let are_all_out = rounds
            .last()
            .is_some_and(|ties| ties.iter().all(|tie| tie.verdict == Verdict::BothOut));
        Standings {
            game: plan.game.clone(),
            format: plan.format,
            seed: plan.seed.unwrap_or(0),
            games: results.games(),
            finished,
            winner: match leaders[..] {
                [leader] if finished && !are_all_out => Some(leader.name.clone()),
                _ => None,
            },
            elo: match &players[..] {
                // A game that both have lost does not tell them apart.
                [first, second] => Some(Elo::of(Score {
                    losses: second.score.wins,
                    ..first.score
                })),
                _ => None,
            },
            groups: group_tables(plan, results),
            bracket: rounds
                .iter()
                .map(|ties| ties.iter().map(tie_result).collect())
                .collect(),
            cross: cross_table(results),
            players,
        }
    }

    /// The lines of [`players`](Self::players), best first.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut lines: Vec<&Standing> = self.players.iter().collect();
        lines.sort_by_key(|line| line.rank);
        lines
    }
}

/// Whoever gets further in a knock-out stands higher, whatever the points.
fn ranking(plan: &Plan, results: &Results, rounds: &[Vec<Tie>]) -> Vec<Standing> {
    let totals = results.totals(plan.entrants.len());
    let key = |entrant: EntrantId| {
        (
            Reverse(progress(entrant, rounds)),
            totals[entrant.0].ranking_key(),
        )
    };
    let keys: Vec<_> = plan.ids().map(key).collect();
    let line = |entrant: EntrantId| {
        let ahead = keys
            .iter()
            .filter(|&&other| other < keys[entrant.0])
            .count();
        let score = totals[entrant.0];
        Standing {
            name: plan.name_of(entrant),
            rank: ahead + 1,
            points: score.points(),
            score,
        }
    };
    plan.ids().map(line).collect()
}

/// How far an entrant has got in the knock-out: the ties that it has reached, and those it has won.
fn progress(entrant: EntrantId, rounds: &[Vec<Tie>]) -> (usize, usize) {
    let ties = || rounds.iter().flatten();
    let reached = ties().filter(|tie| tie.entrant == entrant || tie.opponent == Some(entrant));
    let won = ties().filter(|tie| tie.winner() == Some(entrant));
    (reached.count(), won.count())
}

fn group_tables(plan: &Plan, results: &Results) -> Vec<Vec<GroupEntry>> {
    if plan.format != Format::Groups {
        return Vec::new();
    }
    let entry = |(entrant, score): (EntrantId, Score)| GroupEntry {
        entrant,
        points: score.points(),
    };
    let tables = groups::tables(plan, results).into_iter();
    tables
        .map(|table| table.into_iter().map(entry).collect())
        .collect()
}

fn tie_result(tie: &Tie) -> TieResult {
    TieResult {
        players: [tie.entrant].into_iter().chain(tie.opponent).collect(),
        points: tie.scores.map(Score::points),
        winner: tie.winner(),
        out: tie.verdict == Verdict::BothOut,
    }
}

fn cross_table(results: &Results) -> Vec<CrossEntry> {
    let mut cells = BTreeMap::new();
    for meeting in results.meeting_scores() {
        let score: &mut Score = cells
            .entry((meeting.entrant, meeting.opponent))
            .or_default();
        *score = *score + meeting.score;
    }
    let entry = |((entrant, opponent), score)| CrossEntry {
        entrant,
        opponent,
        score,
    };
    cells.into_iter().map(entry).collect()
}

/// Writes `[entrant, points]`.
#[cfg(feature = "serde")]
impl serde::Serialize for GroupEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.entrant, self.points).serialize(serializer)
    }
}

/// Writes `[entrant, opponent, points, games]`.
#[cfg(feature = "serde")]
impl serde::Serialize for CrossEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (
            self.entrant,
            self.opponent,
            self.score.points(),
            self.score.games(),
        )
            .serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{
        Fixture, Seat,
        testing::{plan, played, record},
    };

    fn ranks(standings: &Standings) -> Vec<usize> {
        standings.players.iter().map(|player| player.rank).collect()
    }

    #[test]
    fn a_round_robin_is_ranked_by_points() {
        let plan = plan(Format::RoundRobin, 3);
        let standings = Standings::new(&plan, &played(&plan, |_| Some(Seat::B)));
        assert_eq!(ranks(&standings), [3, 2, 1]);
        assert_eq!(
            standings
                .ranked()
                .iter()
                .map(|line| line.points)
                .collect::<Vec<_>>(),
            [4.0, 2.0, 0.0]
        );
        assert_eq!(
            (standings.finished, standings.winner.as_deref()),
            (true, Some("p2"))
        );
        assert_eq!(
            (
                standings.elo,
                standings.groups.len(),
                standings.bracket.len()
            ),
            (None, 0, 0)
        );
    }

    #[test]
    fn a_shared_or_open_first_place_has_no_winner() {
        let plan = plan(Format::RoundRobin, 2);
        let level = Standings::new(&plan, &played(&plan, |_| None));
        assert_eq!(
            (ranks(&level), level.finished, level.winner),
            (vec![1, 1], true, None)
        );
        let open = Standings::new(
            &plan,
            &Results::new().with(&record(Fixture::FIRST, Some(Seat::A))),
        );
        assert_eq!(
            (ranks(&open), open.finished, open.winner),
            (vec![1, 2], false, None)
        );
        assert!(open.elo.unwrap().difference > 0.0);
    }

    #[test]
    fn getting_further_in_a_knock_out_counts_more_than_points() {
        let plan = plan(Format::KnockOut, 3);
        // Entrant 0 has a bye, and wins the final by 1.5 points. Entrant 2 has 2.5 in all.
        let winner = |fixture: Fixture| match (fixture.round, fixture.number) {
            (1, _) => Some(Seat::B),
            (_, 0) => Some(Seat::A),
            _ => None,
        };
        let standings = Standings::new(&plan, &played(&plan, winner));
        assert_eq!(ranks(&standings), [1, 3, 2]);
        let expected = TieResult {
            players: vec![EntrantId(0), EntrantId(2)],
            points: BySeat([1.5, 0.5]),
            winner: Some(EntrantId(0)),
            out: false,
        };
        assert_eq!(standings.bracket[1], [expected]);
        assert_eq!(standings.bracket[0][0].players, [EntrantId(0)]);
    }

    #[test]
    fn a_tie_is_reached_from_either_seat() {
        let plan = plan(Format::KnockOut, 4);
        let rounds = knock_out::bracket(&plan, &played(&plan, |_| Some(Seat::B)));
        assert_eq!(
            [0, 1, 2, 3].map(|entrant| progress(EntrantId(entrant), &rounds)),
            [(1, 0), (1, 0), (2, 1), (2, 2)]
        );
    }

    #[test]
    fn the_cross_table_adds_up_all_rounds_and_a_group_only_its_own() {
        let plan = Plan {
            advance: 2,
            ..plan(Format::Groups, 3)
        };
        let standings = Standings::new(&plan, &played(&plan, |_| Some(Seat::A)));
        let cells: Vec<_> = standings
            .cross
            .iter()
            .map(|cell| (cell.entrant.0, cell.opponent.0, cell.score.wins))
            .collect();
        assert_eq!(
            cells,
            [
                (0, 1, 4),
                (0, 2, 2),
                (1, 0, 0),
                (1, 2, 2),
                (2, 0, 0),
                (2, 1, 0)
            ]
        );
        let group: Vec<_> = standings.groups[0]
            .iter()
            .map(|line| (line.entrant.0, line.points))
            .collect();
        assert_eq!(group, [(0, 4.0), (1, 2.0), (2, 0.0)]);
    }
}
