//! The state of a contest, as it is shown and exported.

mod evidence;
mod ranking;
mod tables;
#[cfg(test)]
mod tests;

pub(crate) use evidence::Remedy;
pub use tables::{CrossEntry, GroupEntry, SwissMeeting, TieResult};

use super::{
    Criterion, Elo, EntrantId, Format, Plan, Results, Score, SprtResult, Timing,
    pairing::{
        self,
        knock_out::{self, Tie, TieState},
        swiss::Swiss,
    },
    statistics::{
        ratings::{self, Schedule},
        sprt::RunningTest,
    },
};
use evidence::Matchups;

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
    /// How many of them differ in their first board or their moves.
    pub distinct: u64,
    /// How many of them only repeat another game of the same two entrants, and so prove nothing.
    pub repeats: u64,
    /// Whether no game is due.
    pub finished: bool,
    /// The winner's name, or `None` while first place is open or shared, and if nobody has won the cup.
    pub winner: Option<String>,
    /// A line for each entrant, in the order of seeding.
    pub players: Vec<Standing>,
    /// The first entrant against the second, if there are only the two.
    pub elo: Option<Elo>,
    /// Where the plan's test stands, if it has one.
    pub sprt: Option<SprtResult>,
    /// The table of each group, best first. It is empty unless the format has groups.
    pub groups: Vec<Vec<GroupEntry>>,
    /// For each line of those tables but the last, what puts it ahead of the next.
    pub groups_decided_by: Vec<Vec<Criterion>>,
    /// The ties of each round of the knock-out.
    pub bracket: Vec<Vec<TieResult>>,
    /// The meetings of each round of a Swiss tournament.
    pub rounds: Vec<Vec<SwissMeeting>>,
    /// How each entrant has done against each one that it met.
    pub cross: Vec<CrossEntry>,
    /// The plan's version.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) version: u32,
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) remedy: Remedy,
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
    /// What puts it ahead of the next rank. The last has `None`.
    pub decided_by: Option<Criterion>,
    /// The points of its score; in a Swiss tournament, with those for a bye.
    pub points: f64,
    /// All its games.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub score: Score,
    /// In a Swiss tournament, the points of all its opponents.
    pub buchholz: Option<f64>,
    /// Its Elo, fitted to all games, with the mean at 0. `None` before its first game.
    pub rating: Option<f64>,
    /// Half the width of the 95% interval around that.
    pub margin: Option<f64>,
    /// Its time for a move, if it is a program. No two runs agree on this, so the JSON leaves it out.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub time: Option<Timing>,
}

impl Standings {
    /// The standings after these `results`. A game that the plan does not lead to is not counted.
    pub fn new(plan: &Plan, results: &Results) -> Standings {
        let results = &pairing::counted(plan, results);
        let bracket = knock_out::bracket(plan, results);
        let swiss = Swiss::new(plan, results);
        let matchups = Matchups::of(results);
        let players = lines(plan, results, &bracket, &swiss, &matchups);
        let scores: Vec<Score> = players.iter().map(|player| player.score).collect();
        let finished = pairing::due(plan, results).next().is_none();
        let (groups, groups_decided_by) = tables::group_tables(plan, results);
        Standings {
            game: plan.game.clone(),
            format: plan.format,
            seed: plan.seed_or_zero(),
            games: results.games(),
            distinct: evidence::distinct(results),
            repeats: matchups.repeats(),
            finished,
            winner: sole_leader(&players, &bracket).filter(|_| finished),
            elo: evidence::elo(&scores, results),
            sprt: plan
                .sprt
                .map(|sprt| RunningTest::new(sprt).after(results).result),
            groups,
            groups_decided_by,
            bracket: bracket
                .iter()
                .map(|ties| ties.iter().map(tables::tie_result).collect())
                .collect(),
            rounds: swiss
                .rounds
                .iter()
                .map(|round| tables::swiss_round(round, plan, results))
                .collect(),
            cross: tables::cross_table(results),
            players,
            version: plan.version,
            remedy: evidence::remedy(plan, results),
        }
    }

    /// The lines of [`players`](Self::players), best first.
    pub fn ranked(&self) -> Vec<&Standing> {
        let mut lines: Vec<&Standing> = self.players.iter().collect();
        lines.sort_by_key(|line| line.rank);
        lines
    }
}

fn lines(
    plan: &Plan,
    results: &Results,
    bracket: &[Vec<Tie>],
    swiss: &Swiss,
    matchups: &Matchups,
) -> Vec<Standing> {
    let entrants = plan.entrants.len();
    let scores = results.totals(entrants);
    let times = results.times(entrants);
    let places = ranking::places(plan, &scores, bracket, swiss);
    let schedule = if plan.format == Format::Swiss {
        Schedule::ByPoints
    } else {
        Schedule::Fixed
    };
    let ratings = ratings::fit(entrants, &matchups.for_ratings(), schedule);
    let line = |entrant: EntrantId| {
        let (score, rating) = (scores[entrant.0], ratings[entrant.0]);
        let if_swiss =
            |half_points: u64| (plan.format == Format::Swiss).then_some(half_points as f64 / 2.0);
        Standing {
            name: plan.name_of(entrant),
            rank: places[entrant.0].rank,
            decided_by: places[entrant.0].decided_by,
            points: if_swiss(swiss.half_points(entrant)).unwrap_or(score.points()),
            score,
            buchholz: if_swiss(swiss.buchholz(entrant)),
            rating: rating.map(|rating| rating.elo),
            margin: rating.map(|rating| rating.margin),
            time: times[entrant.0].timing(),
        }
    };
    plan.ids().map(line).collect()
}

/// The name of the one entrant in first place, unless all have dropped out of the knock-out.
fn sole_leader(players: &[Standing], bracket: &[Vec<Tie>]) -> Option<String> {
    let leaders: Vec<&Standing> = players.iter().filter(|player| player.rank == 1).collect();
    let are_all_out = bracket
        .last()
        .is_some_and(|ties| ties.iter().all(|tie| tie.state == TieState::BothOut));
    match leaders[..] {
        [leader] if !are_all_out => Some(leader.name.clone()),
        _ => None,
    }
}
