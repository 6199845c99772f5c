//! What the games so far add up to.

use super::{BySeat, EntrantId, Fixture, Record, Score, Seat};
use std::collections::BTreeMap;

/// The scores so far, and which games have been played. It takes about one bit for each game.
#[derive(Clone, Debug, Default)]
pub struct Results {
    meetings: BTreeMap<MeetingKey, Meeting>,
}

/// A round, and a pair that meets in it.
type MeetingKey = (u32, BySeat<EntrantId>);

#[derive(Clone, Debug, Default)]
struct Meeting {
    scores: BySeat<Score>,
    played: NumberSet,
}

/// A set of game numbers: number `n` is bit `n % 64` of word `n / 64`.
#[derive(Clone, Debug, Default)]
struct NumberSet(Vec<u64>);

impl NumberSet {
    fn contains(&self, number: u32) -> bool {
        let word = self.0.get(number as usize / 64).copied().unwrap_or(0);
        word & (1 << (number % 64)) != 0
    }

    fn insert(&mut self, number: u32) {
        let index = number as usize / 64;
        if self.0.len() <= index {
            self.0.resize(index + 1, 0);
        }
        self.0[index] |= 1 << (number % 64);
    }
}

/// One entrant's side of one meeting.
pub(super) struct MeetingScore {
    pub round: u32,
    pub entrant: EntrantId,
    pub opponent: EntrantId,
    pub score: Score,
}

/// What one game is worth to a seat.
fn score_in(record: &Record, seat: Seat) -> Score {
    let has_forfeited = record
        .forfeit
        .as_ref()
        .is_some_and(|forfeit| forfeit.seat == seat);
    Score {
        wins: u64::from(record.winner == Some(seat)),
        draws: u64::from(record.winner.is_none()),
        losses: u64::from(record.winner == Some(seat.other())),
        forfeits: u64::from(has_forfeited),
    }
}

impl Results {
    /// Before the first game.
    pub fn new() -> Results {
        Results::default()
    }

    /// The results with one more game. A game that is counted already changes nothing.
    #[must_use]
    pub fn with(mut self, record: &Record) -> Results {
        self.add(record);
        self
    }

    pub(crate) fn add(&mut self, record: &Record) {
        let Fixture {
            round,
            entrants,
            number,
        } = record.fixture;
        let meeting = self.meetings.entry((round, entrants)).or_default();
        if meeting.played.contains(number) {
            return;
        }
        meeting.played.insert(number);
        for seat in Seat::BOTH {
            meeting.scores[seat] = meeting.scores[seat] + score_in(record, seat);
        }
    }

    /// Whether this game has been played.
    pub fn has(&self, fixture: Fixture) -> bool {
        let meeting = self.meetings.get(&(fixture.round, fixture.entrants));
        meeting.is_some_and(|meeting| meeting.played.contains(fixture.number))
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.meetings
            .values()
            .map(|meeting| meeting.scores[Seat::A].games())
            .sum()
    }

    /// How a pair has done against each other in one round.
    pub(super) fn scores(&self, round: u32, entrants: BySeat<EntrantId>) -> BySeat<Score> {
        self.meetings
            .get(&(round, entrants))
            .map(|meeting| meeting.scores)
            .unwrap_or_default()
    }

    /// Each meeting twice: once from each entrant's point of view.
    pub(super) fn meeting_scores(&self) -> impl Iterator<Item = MeetingScore> {
        self.meetings
            .iter()
            .flat_map(|(&(round, entrants), meeting)| {
                Seat::BOTH.map(|seat| MeetingScore {
                    round,
                    entrant: entrants[seat],
                    opponent: entrants[seat.other()],
                    score: meeting.scores[seat],
                })
            })
    }

    /// The total score of each of so many `entrants`, over the rounds for which `counts` holds.
    pub(super) fn totals(&self, entrants: usize, counts: impl Fn(u32) -> bool) -> Vec<Score> {
        let mut totals = vec![Score::default(); entrants];
        for meeting in self
            .meeting_scores()
            .filter(|meeting| counts(meeting.round))
        {
            if let Some(total) = totals.get_mut(meeting.entrant.0) {
                *total = *total + meeting.score;
            }
        }
        totals
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{Fault, Forfeit, Reason, testing::record};

    fn game(number: u32) -> Fixture {
        Fixture {
            number,
            ..Fixture::FIRST
        }
    }

    #[test]
    fn a_game_counts_once() {
        let numbers = [0, 63, 64, 200, 64, 1];
        let results = numbers.iter().fold(Results::new(), |results, &number| {
            results.with(&record(game(number), None))
        });
        assert_eq!(results.games(), 5);
        let played: Vec<u32> = (0..300)
            .filter(|&number| results.has(game(number)))
            .collect();
        assert_eq!(played, [0, 1, 63, 64, 200]);
        assert!(!results.has(Fixture {
            round: 1,
            ..game(0)
        }));
    }

    #[test]
    fn a_forfeit_is_among_the_losses() {
        let forfeit = Some(Forfeit {
            seat: Seat::A,
            fault: Fault::new(Reason::Timeout, ""),
        });
        let results = Results::new()
            .with(&record(game(0), Some(Seat::A)))
            .with(&record(game(1), None))
            .with(&Record {
                forfeit,
                ..record(game(2), Some(Seat::B))
            })
            .with(&record(game(3), Some(Seat::B)));
        let a = Score {
            wins: 1,
            draws: 1,
            losses: 2,
            forfeits: 1,
        };
        let b = Score {
            wins: 2,
            draws: 1,
            losses: 1,
            forfeits: 0,
        };
        assert_eq!(results.totals(2, |_| true), [a, b]);
    }
}
