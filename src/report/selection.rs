//! What goes into a contest's report. Its size does not grow with the number of games.

use super::replay::Replay;
use crate::{
    contest::{
        BySeat, EntrantId, Fault, Forfeit, Reason, Record, Standings, Timing,
        verify::{VerifyError, verify},
    },
    game::registry::AnyGame,
};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

/// So many games are kept for replays, as far as their moves fit into so many bytes.
const MAX_REPLAYS: usize = 300;
const MAX_REPLAY_BYTES: usize = 5 << 20;
/// Of each player's forfeits for one reason, so many are listed. The rest are only counted.
const MAX_LISTED: usize = 20;

/// The data of the report's page.
#[derive(Serialize)]
pub struct Report {
    standings: Standings,
    /// For each entrant.
    times: Vec<Option<Timing>>,
    forfeits: Vec<Forfeits>,
    replays: Vec<Replay>,
}

/// One player's forfeits for one reason.
#[derive(Serialize)]
struct Forfeits {
    player: String,
    count: u64,
    /// Each game's id, with the fault.
    listed: Vec<(String, Fault)>,
}

/// Sorts the games that are most worth a replay first, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Interest {
    round: Reverse<u32>,
    is_first_forfeit: Reverse<bool>,
    number: u32,
    entrants: BySeat<EntrantId>,
}

/// Looks at each game of a contest, and keeps what the report will show.
#[derive(Default)]
pub struct Selection {
    games: BTreeMap<Interest, Record>,
    forfeits: BTreeMap<(EntrantId, Reason), Forfeits>,
}

impl Selection {
    pub fn consider(&mut self, record: Record) {
        let mut is_first_forfeit = false;
        for forfeit in record.forfeits() {
            is_first_forfeit |= self.count_forfeit(&record, forfeit) == 1;
        }
        let interest = Interest {
            round: Reverse(record.fixture.round),
            is_first_forfeit: Reverse(is_first_forfeit),
            number: record.fixture.number,
            entrants: record.fixture.entrants,
        };
        self.games.insert(interest, record);
        if self.games.len() > MAX_REPLAYS {
            self.games.pop_last();
        }
    }

    /// Notes a forfeit of this record, and gives the number of such forfeits so far.
    fn count_forfeit(&mut self, record: &Record, forfeit: &Forfeit) -> u64 {
        let key = (record.fixture.entrants[forfeit.seat], forfeit.fault.reason);
        let forfeits = self.forfeits.entry(key).or_insert_with(|| Forfeits {
            player: record.players[forfeit.seat].clone(),
            count: 0,
            listed: Vec::new(),
        });
        forfeits.count += 1;
        if forfeits.listed.len() < MAX_LISTED {
            forfeits
                .listed
                .push((record.fixture.to_string(), forfeit.fault.clone()));
        }
        forfeits.count
    }

    /// The report. Without the rules of a `game`, it has no replays.
    pub fn report(
        self,
        standings: Standings,
        game: Option<&dyn AnyGame>,
    ) -> Result<Report, VerifyError> {
        let replays = match game {
            Some(game) => self.replays(game)?,
            None => Vec::new(),
        };
        Ok(Report {
            times: standings.players.iter().map(|player| player.time).collect(),
            standings,
            replays,
            forfeits: self.forfeits.into_values().collect(),
        })
    }

    fn replays(&self, game: &dyn AnyGame) -> Result<Vec<Replay>, VerifyError> {
        let mut replays = Vec::new();
        let mut bytes = 0;
        for record in self.games.values() {
            let replay = Replay::new(record, &verify(game, record)?);
            bytes += replay.size();
            if bytes > MAX_REPLAY_BYTES {
                break;
            }
            replays.push(replay);
        }
        Ok(replays)
    }
}
