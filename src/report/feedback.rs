//! The data of one student's page. It holds nothing of anybody else's, but for the moves of the games that they have shared.

use super::{check::Check, marks::Measures, replay::Replay};
use crate::{
    contest::{
        EntrantId, Fault, Record, Score, Seat, Standings,
        verify::{VerifyError, verify},
    },
    game::registry::AnyGame,
    text::Translated,
};
use serde::{Deserialize, Serialize};

/// So many of a student's games can be replayed, as far as their moves fit into so many bytes.
pub const MAX_REPLAYS: usize = 100;
const MAX_REPLAY_BYTES: usize = 1 << 20;
const MAX_FORFEITS: usize = 5;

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
    pub stone: String,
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
    entrants: usize,
    score: Score,
    /// Each game's id, with the entrant's own fault.
    forfeits: Vec<(String, Fault)>,
    replays: Vec<Replay>,
}

impl Participation {
    /// From some of the entrant's `records`. Each opponent is called by its rank.
    pub fn new(
        game: &dyn AnyGame,
        standings: &Standings,
        entrant: EntrantId,
        records: &[Record],
    ) -> Result<Participation, VerifyError> {
        let mut forfeits = Vec::new();
        let mut replays = Vec::new();
        let mut bytes = 0;
        for record in records {
            let is_own = |seat: Seat| record.fixture.entrants[seat] == entrant;
            let own_forfeits = record.forfeits().filter(|forfeit| is_own(forfeit.seat));
            forfeits.extend(
                own_forfeits.map(|forfeit| (record.fixture.to_string(), forfeit.fault.clone())),
            );

            let mut anonymous = record.clone();
            for seat in Seat::BOTH.into_iter().filter(|&seat| !is_own(seat)) {
                anonymous.players[seat] = format!(
                    "#{}",
                    standings.players[record.fixture.entrants[seat].0].rank
                );
            }
            let replay = Replay::new(&anonymous, &verify(game, record)?);
            bytes += replay.size();
            if bytes <= MAX_REPLAY_BYTES {
                replays.push(replay);
            }
        }
        forfeits.truncate(MAX_FORFEITS);
        Ok(Participation {
            entrants: standings.players.len(),
            score: standings.players[entrant.0].score,
            forfeits,
            replays,
        })
    }
}
