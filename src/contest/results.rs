//! What the games so far add up to.

use super::{
    BySeat, EntrantId, Fixture, Record, Score, Seat, fixture::Meeting, move_times::MoveTimes,
    statistics::pairs::GamePair, summary::GameSummary,
};
use std::{collections::BTreeMap, ops::Add};

/// Which games have been played, and how each has ended.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// For each round and each pair that meets in it, its games by their numbers.
    meetings: BTreeMap<(u32, BySeat<EntrantId>), BTreeMap<u32, GameSummary>>,
    /// Each `--redo` of a contest has a number, from 1. This has the last one that named an entrant,
    /// whose earlier games no longer count.
    last_redo: BTreeMap<EntrantId, u32>,
}

fn total<'a>(summaries: impl Iterator<Item = &'a GameSummary>, seat: Seat) -> Score {
    summaries
        .map(|summary| summary.score(seat))
        .fold(Score::default(), Score::add)
}

/// The games `2 × index` and the one after it, if both are there and are evidence.
fn pair_in(games: &BTreeMap<u32, GameSummary>, index: u32) -> Option<GamePair> {
    games
        .get(&(2 * index))?
        .paired_with(games.get(&(2 * index + 1))?)
}

/// One entrant's side of one meeting.
pub(super) struct MeetingScore {
    pub entrant: EntrantId,
    pub opponent: EntrantId,
    pub score: Score,
}

impl Results {
    /// Before the first game.
    pub fn new() -> Results {
        Results::default()
    }

    /// The results with one more game. A game that is counted already changes nothing, unless
    /// `--redo` has played it again: then all earlier games of that entrant no longer count.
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
        for seat in Seat::BOTH {
            self.begin_anew(entrants[seat], record.redo[seat]);
        }
        if !self.is_current(record) {
            return;
        }
        let games = self.meetings.entry((round, entrants)).or_default();
        games
            .entry(number)
            .or_insert_with(|| GameSummary::of(record));
    }

    /// The number of the last `--redo` that named this entrant, or 0.
    pub(crate) fn last_redo(&self, entrant: EntrantId) -> u32 {
        self.last_redo.get(&entrant).copied().unwrap_or(0)
    }

    /// The number of the contest's last `--redo`, or 0.
    pub(crate) fn highest_redo(&self) -> u32 {
        self.last_redo.values().copied().max().unwrap_or(0)
    }

    /// The numbers that a record of this game must have, in order to count.
    pub(crate) fn redo_of_game(&self, fixture: Fixture) -> BySeat<u32> {
        fixture.entrants.map(|entrant| self.last_redo(entrant))
    }

    fn is_current(&self, record: &Record) -> bool {
        record.redo == self.redo_of_game(record.fixture)
    }

    /// Whether this game is counted, and the record is not from before a `--redo` of it.
    pub(crate) fn counts(&self, record: &Record) -> bool {
        self.has(record.fixture) && self.is_current(record)
    }

    /// Drops the games that the entrant played before the `--redo` with this number.
    pub(crate) fn begin_anew(&mut self, entrant: EntrantId, redo: u32) {
        if redo > self.last_redo(entrant) {
            self.last_redo.insert(entrant, redo);
            self.meetings
                .retain(|(_, BySeat(pair)), _| !pair.contains(&entrant));
        }
    }

    /// Whether this game has been played.
    pub fn has(&self, fixture: Fixture) -> bool {
        let games = self.meetings.get(&(fixture.round, fixture.entrants));
        games.is_some_and(|games| games.contains_key(&fixture.number))
    }

    /// How many games have been played.
    pub fn games(&self) -> u64 {
        self.meetings.values().map(|games| games.len() as u64).sum()
    }

    /// Those games of a meeting that have been played, with their numbers.
    fn played_in(&self, meeting: Meeting) -> impl Iterator<Item = (u32, &GameSummary)> {
        let games = self.meetings.get(&(meeting.round, meeting.entrants));
        games
            .into_iter()
            .flat_map(move |games| games.range(..meeting.games))
            .map(|(&number, summary)| (number, summary))
    }

    /// How a pair has done in one meeting.
    pub(super) fn scores(&self, meeting: Meeting) -> BySeat<Score> {
        let summaries = || self.played_in(meeting).map(|(_, summary)| summary);
        BySeat(Seat::BOTH.map(|seat| total(summaries(), seat)))
    }

    pub(super) fn is_finished(&self, meeting: Meeting) -> bool {
        self.played_in(meeting).count() == meeting.games as usize
    }

    /// Each game, with its entrants.
    pub(super) fn summaries(&self) -> impl Iterator<Item = (BySeat<EntrantId>, &GameSummary)> {
        let meetings = self.meetings.iter();
        meetings
            .flat_map(|(&(_, entrants), games)| games.values().map(move |game| (entrants, game)))
    }

    /// The pairs of games of all meetings.
    pub(super) fn pairs(&self) -> impl Iterator<Item = GamePair> {
        self.meetings.values().flat_map(|games| {
            let even = games.keys().filter(|number| number.is_multiple_of(2));
            even.filter_map(|number| pair_in(games, number / 2))
        })
    }

    /// Whether both games of a match's pair with this `index` have been played.
    pub(super) fn has_pair(&self, index: u32) -> bool {
        let game = |number| Fixture {
            number,
            ..Fixture::FIRST
        };
        self.has(game(2 * index)) && self.has(game(2 * index + 1))
    }

    /// That pair, unless both entrants have lost a game of it.
    pub(super) fn pair(&self, index: u32) -> Option<GamePair> {
        let Fixture {
            round, entrants, ..
        } = Fixture::FIRST;
        pair_in(self.meetings.get(&(round, entrants))?, index)
    }

    /// The times of each entrant, of which there are `count`.
    pub(super) fn times(&self, count: usize) -> Vec<MoveTimes> {
        let mut times = vec![MoveTimes::default(); count];
        for (entrants, summary) in self.summaries() {
            for seat in Seat::BOTH {
                let total = &mut times[entrants[seat].0];
                *total = *total + summary.times(seat);
            }
        }
        times
    }

    /// The results of these meetings alone.
    pub(super) fn only(&self, meetings: impl Iterator<Item = Meeting>) -> Results {
        let entry = |meeting: Meeting| {
            let games: BTreeMap<u32, GameSummary> = self
                .played_in(meeting)
                .map(|(number, summary)| (number, summary.clone()))
                .collect();
            ((meeting.round, meeting.entrants), games)
        };
        let begun = meetings.map(entry).filter(|(_, games)| !games.is_empty());
        Results {
            meetings: begun.collect(),
            last_redo: self.last_redo.clone(),
        }
    }

    /// Each meeting twice: once from each entrant's point of view.
    pub(super) fn meeting_scores(&self) -> impl Iterator<Item = MeetingScore> {
        self.meetings.iter().flat_map(|(&(_, entrants), games)| {
            Seat::BOTH.map(|seat| MeetingScore {
                entrant: entrants[seat],
                opponent: entrants[seat.other()],
                score: total(games.values(), seat),
            })
        })
    }

    /// The total score of each of so many `entrants`.
    pub(super) fn totals(&self, entrants: usize) -> Vec<Score> {
        let mut totals = vec![Score::default(); entrants];
        for meeting in self.meeting_scores() {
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
    fn only_the_games_after_a_redo_count_in_whatever_order_the_records_come() {
        let won_by = |winner, pair: [usize; 2], redo| Record {
            redo: BySeat(redo),
            ..record(
                Fixture {
                    entrants: BySeat(pair.map(EntrantId)),
                    ..game(0)
                },
                Some(winner),
            )
        };
        // Entrant 1 has begun anew, and has not yet met entrant 2 again.
        let mut records = [
            won_by(Seat::A, [0, 1], [0, 0]),
            won_by(Seat::A, [1, 2], [0, 0]),
            won_by(Seat::B, [0, 2], [0, 0]),
            won_by(Seat::B, [0, 1], [0, 1]),
        ];
        for _ in 0..records.len() {
            records.rotate_left(1);
            let results = records.iter().fold(Results::new(), Results::with);
            let wins: Vec<u64> = results.totals(3).iter().map(|score| score.wins).collect();
            assert_eq!((results.games(), wins), (2, vec![0, 1, 1]));
        }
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
        assert_eq!(results.totals(2), [a, b]);
    }
}
