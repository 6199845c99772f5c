//! What the games so far add up to. It takes one bit for each game.

use super::record::{Fixture, Record};
use serde::Serialize;
use std::{collections::BTreeMap, iter::Sum, ops::Add};

/// From one side's point of view. The forfeits are among the losses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Score {
    pub wins: u64,
    pub draws: u64,
    pub losses: u64,
    pub forfeits: u64,
}

impl Score {
    pub fn games(self) -> u64 {
        self.wins + self.draws + self.losses
    }

    /// A win is two of them, and a draw one.
    pub fn half_points(self) -> u64 {
        2 * self.wins + self.draws
    }

    pub fn points(self) -> f64 {
        self.half_points() as f64 / 2.0
    }
}

impl Add for Score {
    type Output = Score;

    fn add(self, other: Score) -> Score {
        Score {
            wins: self.wins + other.wins,
            draws: self.draws + other.draws,
            losses: self.losses + other.losses,
            forfeits: self.forfeits + other.forfeits,
        }
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Score>>(scores: I) -> Score {
        scores.fold(Score::default(), Score::add)
    }
}

#[derive(Clone, Default)]
struct Meeting {
    scores: [Score; 2],
    played: Vec<u64>,
}

/// By round and pair.
#[derive(Clone, Default)]
pub struct Results(BTreeMap<(u32, [usize; 2]), Meeting>);

impl Results {
    pub fn has(
        &self,
        Fixture {
            round,
            entrants,
            number,
        }: Fixture,
    ) -> bool {
        let word = self
            .0
            .get(&(round, entrants))
            .and_then(|meeting| meeting.played.get(number as usize / 64));
        word.is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    /// Counts a game, unless it is counted already.
    pub fn add(&mut self, record: &Record) -> bool {
        let (fixture, word) = (record.fixture, record.fixture.number as usize / 64);
        if self.has(fixture) {
            return false;
        }
        let meeting = self.0.entry((fixture.round, fixture.entrants)).or_default();
        meeting.played.resize(meeting.played.len().max(word + 1), 0);
        meeting.played[word] |= 1 << (fixture.number % 64);
        for (seat, score) in meeting.scores.iter_mut().enumerate() {
            let (wins, losses) = (
                (record.winner == Some(seat)).into(),
                (record.winner == Some(1 - seat)).into(),
            );
            let forfeits = record
                .forfeit
                .as_ref()
                .is_some_and(|forfeit| forfeit.player == seat)
                .into();
            *score = *score
                + Score {
                    wins,
                    draws: record.winner.is_none().into(),
                    losses,
                    forfeits,
                };
        }
        true
    }

    pub fn scores(&self, round: u32, entrants: [usize; 2]) -> [Score; 2] {
        self.0
            .get(&(round, entrants))
            .map_or_else(Default::default, |meeting| meeting.scores)
    }

    /// Each meeting from both sides: the round, an entrant, its opponent, and the entrant's score.
    pub fn sides(&self) -> impl Iterator<Item = (u32, usize, usize, Score)> {
        self.0.iter().flat_map(|(&(round, [a, b]), meeting)| {
            [
                (round, a, b, meeting.scores[0]),
                (round, b, a, meeting.scores[1]),
            ]
        })
    }

    /// Each of `count` entrants' score over the rounds that `counts`.
    pub fn totals(&self, count: usize, counts: impl Fn(u32) -> bool) -> Vec<Score> {
        self.sides().filter(|&(round, ..)| counts(round)).fold(
            vec![Score::default(); count],
            |mut totals, (_, entrant, _, score)| {
                totals[entrant] = totals[entrant] + score;
                totals
            },
        )
    }

    pub fn games(&self) -> u64 {
        self.0
            .values()
            .map(|meeting| meeting.scores[0].games())
            .sum()
    }
}
