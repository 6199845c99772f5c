//! The data of one student's page. It holds nothing of anybody else's, but for the moves of the games that they have shared.

use super::{check::Check, game_list::GameLine, marks::Measures, packed::PackedReplays};
use crate::{
    contest::{EntrantId, Fault, Forfeit, Record, Score, Seat, Standings},
    text::Translated,
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// How a program has moved in the tasks that all have had.
#[derive(Clone, Serialize, Deserialize)]
pub struct Strategy {
    /// From 0 to 1.
    pub score: f64,
    pub best: u64,
    pub inaccuracies: u64,
    pub blunders: u64,
    /// The tasks in which it has given no legal move in time.
    pub failures: usize,
    pub is_estimate: bool,
    pub worst: Vec<WorstMove>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct WorstMove {
    /// The board before it, with its facts.
    pub board: String,
    /// What the mover's side is called.
    pub side: Translated,
    pub is_blunder: bool,
    /// What was wrong, with the better move.
    pub text: Translated,
}

#[derive(Serialize)]
pub struct Feedback<'a> {
    pub game: &'a str,
    pub measures: &'a Measures,
    pub checks: &'a [Check],
    pub strategy: Option<&'a Strategy>,
    pub contest: Option<Participation>,
}

/// One entrant's part in a contest.
#[derive(Serialize)]
pub struct Participation {
    entrant: EntrantId,
    entrants: usize,
    score: Score,
    /// What the players of its games are called.
    names: BTreeMap<usize, String>,
    games: Vec<GameLine>,
    replays: PackedReplays,
}

impl Participation {
    /// From `records` that are [`anonymous`]. It lists those that have one of the `replays`.
    pub fn new(
        standings: &Standings,
        entrant: EntrantId,
        records: &[Record],
        replays: PackedReplays,
    ) -> Participation {
        let has_replay = |record: &&Record| replays.contains_key(&record.fixture.to_string());
        let players = |record: &Record| {
            Seat::BOTH.map(|seat| {
                (
                    record.fixture.entrants[seat].0,
                    record.players[seat].clone(),
                )
            })
        };
        Participation {
            entrant: page_id(standings, entrant),
            entrants: standings.players.len(),
            score: standings.players[entrant.0].score,
            names: records.iter().flat_map(players).collect(),
            games: records
                .iter()
                .filter(has_replay)
                .map(GameLine::of)
                .collect(),
            replays,
        }
    }
}

/// The number of `entrant` on a student's page: its place in the ranking. Its own number could give
/// its name away, since under version 1 a class is seeded in the order of the alphabet.
pub fn page_id(standings: &Standings, entrant: EntrantId) -> EntrantId {
    let place = |index: usize| (standings.players[index].rank, index);
    let all = 0..standings.players.len();
    EntrantId(all.filter(|&other| place(other) < place(entrant.0)).count())
}

/// The record as `reader` may see it. The opponent is called by its rank, and of its fault only the
/// reason is left. The reader's own fault is passed through `tidy`.
pub fn anonymous(
    record: &Record,
    reader: EntrantId,
    standings: &Standings,
    tidy: impl Fn(&str) -> String,
) -> Record {
    let entrants = record.fixture.entrants;
    let shown = |Forfeit { seat, fault }: &Forfeit| {
        let fault = if entrants[*seat] == reader {
            Fault {
                reason: fault.reason,
                detail: tidy(&fault.detail),
                line: tidy(&fault.line),
                stderr: tidy(&fault.stderr),
                debug: tidy(&fault.debug),
            }
        } else {
            Fault::new(fault.reason, "")
        };
        Forfeit { seat: *seat, fault }
    };
    let name = |entrant: EntrantId| {
        let line = &standings.players[entrant.0];
        if entrant == reader {
            line.name.clone()
        } else {
            format!("#{}", line.rank)
        }
    };
    let mut anonymous = record.clone();
    anonymous.fixture.entrants = entrants.map(|entrant| page_id(standings, entrant));
    anonymous.players = entrants.map(name);
    anonymous.forfeit = record.forfeit.as_ref().map(shown);
    anonymous.second_forfeit = record.second_forfeit.as_ref().map(shown);
    anonymous
}
