//! The state of a contest, as it is shown and exported.

use super::{
    plan::{Format, Plan},
    results::{Results, Score},
    schedule::{self, Tie},
    statistics::{self, Elo},
};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

#[derive(Serialize)]
pub struct Row {
    pub name: String,
    /// From 1.
    pub rank: usize,
    pub points: f64,
    #[serde(flatten)]
    pub score: Score,
}

/// Entrants go by their places in `Standings::players`.
#[derive(Serialize)]
pub struct Pairing {
    /// One alone has a bye.
    pub players: Vec<usize>,
    pub points: [f64; 2],
    pub winner: Option<usize>,
}

#[derive(Serialize)]
pub struct Standings {
    pub game: String,
    pub format: Format,
    pub seed: u64,
    pub games: u64,
    pub finished: bool,
    pub winner: Option<String>,
    /// In the order given.
    pub players: Vec<Row>,
    /// Of the first player against the second, if there are only the two.
    pub elo: Option<Elo>,
    /// Each group's players with their points in it, best first.
    pub groups: Vec<Vec<(usize, f64)>>,
    pub bracket: Vec<Vec<Pairing>>,
    /// A player, an opponent, the player's points against it, and the number of their games.
    pub cross: Vec<(usize, usize, f64, u64)>,
}

impl Standings {
    pub fn new(plan: &Plan, results: &Results) -> Standings {
        let (totals, rounds) = (
            results.totals(plan.entrants.len(), |_| true),
            schedule::bracket(plan, results),
        );
        let finished = schedule::due(plan, results, None).next().is_none();
        // Whoever gets further in a knock-out stands higher, whatever the points.
        let reach = |entrant: usize| {
            let ties = rounds
                .iter()
                .flatten()
                .filter(|tie| tie.entrants.0 == entrant || tie.entrants.1 == Some(entrant));
            ties.map(|tie| 1 + usize::from(tie.winner == Some(entrant)))
                .sum::<usize>()
        };
        let key = |entrant: usize| (Reverse(reach(entrant)), schedule::merit(totals[entrant]));
        let keys: Vec<_> = (0..totals.len()).map(key).collect();
        let row = |(entrant, &score): (usize, &Score)| {
            let rank = 1 + keys.iter().filter(|&&other| other < keys[entrant]).count();
            Row {
                name: plan.entrants[entrant].name.clone(),
                rank,
                points: score.points(),
                score,
            }
        };
        let players: Vec<Row> = totals.iter().enumerate().map(row).collect();
        let leaders: Vec<&Row> = players.iter().filter(|row| row.rank == 1).collect();
        let pairing = |tie: &Tie| Pairing {
            players: [tie.entrants.0].into_iter().chain(tie.entrants.1).collect(),
            points: tie.scores.map(Score::points),
            winner: tie.winner,
        };
        let cross = results.sides().fold(
            BTreeMap::<_, Score>::new(),
            |mut cross, (_, entrant, other, score)| {
                cross
                    .entry((entrant, other))
                    .and_modify(|sum| *sum = *sum + score)
                    .or_insert(score);
                cross
            },
        );
        let tables = schedule::group_tables(plan, results)
            .into_iter()
            .filter(|_| plan.format == Format::Groups);
        Standings {
            game: plan.game.clone(),
            format: plan.format,
            seed: plan.seed.unwrap_or(0),
            games: results.games(),
            finished,
            winner: (finished && leaders.len() == 1).then(|| leaders[0].name.clone()),
            elo: (totals.len() == 2).then(|| statistics::elo(totals[0])),
            groups: tables
                .map(|table| {
                    table
                        .into_iter()
                        .map(|(entrant, score)| (entrant, score.points()))
                        .collect()
                })
                .collect(),
            bracket: rounds
                .iter()
                .map(|ties| ties.iter().map(pairing).collect())
                .collect(),
            cross: cross
                .into_iter()
                .map(|((entrant, other), score)| (entrant, other, score.points(), score.games()))
                .collect(),
            players,
        }
    }

    pub fn ranked(&self) -> Vec<&Row> {
        let mut rows: Vec<&Row> = self.players.iter().collect();
        rows.sort_by_key(|row| row.rank);
        rows
    }
}
