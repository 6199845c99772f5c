//! All of a record that the standings need.

use super::{BySeat, Record, Score, Seat, move_times::MoveTimes, statistics::pairs::GamePair};
use std::{
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
};

#[derive(Clone, Debug)]
pub struct GameSummary {
    winner: Option<Seat>,
    has_forfeited: BySeat<bool>,
    /// A hash of the first board and the moves.
    pub board_and_moves: u64,
    /// It is equal for two games of the same entrants if one repeats the other: the same seat began, with
    /// the same moves and result, on a board that differs at most in a seed that the rules never use.
    pub fingerprint: u64,
    /// The same, but it is also equal if the two legs of a game only come in the other order.
    pub unordered_fingerprint: u64,
    pub has_unused_seed: bool,
    /// Most of a large contest's memory would go to these, and built-in players have none.
    times: Option<Arc<BySeat<MoveTimes>>>,
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl GameSummary {
    pub fn of(record: &Record) -> GameSummary {
        let has_forfeited = record.has_forfeited();
        let board = record.legs.first().map_or("", |leg| &leg.start);
        let moves = hash(Vec::from_iter(record.legs.iter().map(|leg| &leg.moves)));
        let is_used = |part: &&str| !(record.unused_seed && part.starts_with("seed:"));
        let used_board: Vec<&str> = board.split('/').filter(is_used).collect();
        let seating = record.fixture.number % 2;
        let fingerprint = hash((&used_board, moves, seating, record.winner, has_forfeited));
        let unordered_fingerprint = match &record.legs[..] {
            [first, second] => {
                let by_seat = if seating == 0 {
                    [first, second]
                } else {
                    [second, first]
                };
                let moves = by_seat.map(|leg| &leg.moves);
                hash((&used_board, moves, record.winner, has_forfeited))
            }
            _ => fingerprint,
        };
        let times = BySeat(Seat::BOTH).map(|seat| MoveTimes::of(&record.times[seat]));
        GameSummary {
            winner: record.winner,
            has_forfeited,
            board_and_moves: hash((board, moves)),
            fingerprint,
            unordered_fingerprint,
            has_unused_seed: record.unused_seed,
            times: (times != BySeat::default()).then(|| Arc::new(times)),
        }
    }

    /// What the game is worth to a seat.
    pub fn score(&self, seat: Seat) -> Score {
        let is_lost = self.has_forfeited[seat] || self.winner == Some(seat.other());
        Score {
            wins: u64::from(self.winner == Some(seat)),
            draws: u64::from(self.winner.is_none() && !is_lost),
            losses: u64::from(is_lost),
            forfeits: u64::from(self.has_forfeited[seat]),
        }
    }

    pub fn times(&self, seat: Seat) -> MoveTimes {
        self.times
            .as_ref()
            .map(|times| times[seat])
            .unwrap_or_default()
    }

    /// A game that both have lost says nothing about which is stronger.
    pub fn is_evidence(&self) -> bool {
        self.has_forfeited != BySeat([true, true])
    }

    /// This game and the `next`, if both are evidence.
    pub fn paired_with(&self, next: &GameSummary) -> Option<GamePair> {
        let score = self.score(Seat::A) + next.score(Seat::A);
        (self.is_evidence() && next.is_evidence()).then_some(GamePair {
            fingerprints: [self.fingerprint, next.fingerprint],
            half_points: score.half_points() as usize,
        })
    }
}
