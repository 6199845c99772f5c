//! What a contest's report holds. Its size does not grow with the number of games.

use super::{
    record::{Offence, Record},
    referee::{self, Replayed},
    standings::Standings,
};
use crate::{
    game::{Game, Status, notation::with_pairs},
    games::{self, each_game},
};
use serde::Serialize;
use std::{cmp::Reverse, collections::BTreeMap};

/// So many games are kept for replays, as far as their moves fit into so many bytes.
const REPLAYS: usize = 300;
const REPLAY_BYTES: usize = 5 << 20;
/// Of each player's forfeits for one reason, so many are listed, and the rest counted.
const LISTED: usize = 20;

#[derive(Serialize)]
struct Forfeits {
    player: String,
    count: u64,
    /// A game's id, and the offence.
    listed: Vec<(String, Offence)>,
}

/// Later rounds first, then first forfeits, then each pair's earliest games.
type Interest = (Reverse<u32>, Reverse<bool>, u32, [usize; 2]);

#[derive(Default)]
pub struct Selection {
    games: BTreeMap<Interest, Record>,
    forfeits: BTreeMap<(usize, String), Forfeits>,
}

/// A board with its facts, as the change from the frame before: how many bytes stay at the start and
/// at the end, and what goes between them. Then the move that led to it, with its stone and details.
#[derive(Serialize)]
struct Frame(usize, usize, String, String);

/// Each stone, with its player's name.
type Seating = [(String, String); 2];

#[derive(Serialize)]
struct Replay {
    id: String,
    players: [String; 2],
    winner: Option<usize>,
    forfeit: Option<String>,
    legs: Vec<(Seating, Vec<Frame>)>,
}

#[derive(Serialize)]
pub struct Report {
    standings: Standings,
    forfeits: Vec<Forfeits>,
    replays: Vec<Replay>,
}

impl Selection {
    pub fn consider(&mut self, record: Record) {
        let fixture = record.fixture;
        let is_first = record.forfeit.as_ref().is_some_and(|forfeit| {
            let key = (
                fixture.entrants[forfeit.player],
                forfeit.offence.reason.to_string(),
            );
            let group = self.forfeits.entry(key).or_insert_with(|| Forfeits {
                player: record.players[forfeit.player].clone(),
                count: 0,
                listed: Vec::new(),
            });
            group.count += 1;
            group.listed.extend(
                (group.listed.len() < LISTED)
                    .then(|| (fixture.to_string(), forfeit.offence.clone())),
            );
            group.count == 1
        });
        self.games.insert(
            (
                Reverse(fixture.round),
                Reverse(is_first),
                fixture.number,
                fixture.entrants,
            ),
            record,
        );
        if self.games.len() > REPLAYS {
            self.games.pop_last();
        }
    }

    pub fn report(self, standings: Standings) -> Report {
        const fn entry<G: Game>() -> fn(&Record) -> Option<Replay> {
            replay::<G>
        }
        let replays = self
            .games
            .values()
            .filter_map(|record| each_game!(entry)[games::index(&record.game).ok()?](record));
        let within_size = replays.scan(0, |bytes, replay| {
            *bytes += replay
                .legs
                .iter()
                .flat_map(|(_, frames)| frames)
                .map(|frame| 16 + frame.2.len() + frame.3.len())
                .sum::<usize>();
            (*bytes <= REPLAY_BYTES).then_some(replay)
        });
        Report {
            standings,
            replays: within_size.collect(),
            forfeits: self.forfeits.into_values().collect(),
        }
    }
}

fn replay<G: Game>(record: &Record) -> Option<Replay> {
    let leg = |(index, leg): (usize, Replayed<G>)| {
        let seat = |stone: G::Stone| {
            (
                stone.to_string(),
                record.players[referee::seat_of::<G>(stone, record.fixture.opener(index))].clone(),
            )
        };
        (G::STONES.map(seat), frames(&leg))
    };
    Some(Replay {
        id: record.fixture.to_string(),
        players: record.players.clone(),
        winner: record.winner,
        forfeit: record
            .forfeit
            .as_ref()
            .map(|forfeit| forfeit.offence.reason.to_string()),
        legs: referee::verify::<G>(record)
            .ok()?
            .into_iter()
            .enumerate()
            .map(leg)
            .collect(),
    })
}

fn frames<G: Game>(leg: &Replayed<G>) -> Vec<Frame> {
    let told = leg
        .boards
        .windows(2)
        .zip(&leg.moves)
        .map(|(boards, &chosen)| match boards[0].status() {
            Status::Turn(stone) => with_pairs(
                format!("{stone} {chosen}"),
                boards[1].details(&boards[0], chosen),
            ),
            _ => String::new(),
        });
    let texts = leg.boards.iter().map(|board| {
        with_pairs(
            board.to_string(),
            G::describe(&board.view(G::STONES[0]), G::STONES[0], false),
        )
    });
    let change = |before: &mut String, (text, told): (String, String)| {
        // Boards and facts are ASCII.
        let start = before
            .bytes()
            .zip(text.bytes())
            .take_while(|(a, b)| a == b)
            .count();
        let end = before[start..]
            .bytes()
            .rev()
            .zip(text[start..].bytes().rev())
            .take_while(|(a, b)| a == b)
            .count();
        let frame = Frame(start, end, text[start..text.len() - end].into(), told);
        *before = text;
        Some(frame)
    };
    texts
        .zip([String::new()].into_iter().chain(told))
        .scan(String::new(), change)
        .collect()
}
