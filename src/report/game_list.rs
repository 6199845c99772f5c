//! The games that a report lists, and which of them are most worth a replay.

use super::explanation::what_happened;
use crate::{
    contest::{BySeat, EntrantId, Fault, Fixture, Forfeit, Reason, Record, Seat},
    text::Translated,
};
use serde::{Serialize, Serializer};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

/// So many games are listed.
const MAX_LISTED: usize = 10_000;
/// So many games count as the newest.
const NEWEST: usize = 20;
/// So many forfeits of one player for one reason come before the ordinary games.
const EARLY_FORFEITS: u64 = 20;

/// What a list says of one game. It is small, since there is one for each game of a contest.
#[derive(Clone, Serialize)]
pub struct GameLine {
    #[serde(rename = "id", serialize_with = "as_id")]
    pub fixture: Fixture,
    winner: Option<Seat>,
    /// Without their evidence, which is in the replay.
    #[serde(serialize_with = "as_forfeit_lines")]
    forfeits: Vec<Forfeit>,
}

impl GameLine {
    pub fn of(record: &Record) -> GameLine {
        let without_evidence = |Forfeit { seat, fault }: &Forfeit| Forfeit {
            seat: *seat,
            fault: Fault::new(fault.reason, &fault.detail),
        };
        GameLine {
            fixture: record.fixture,
            winner: record.winner,
            forfeits: record.forfeits().map(without_evidence).collect(),
        }
    }

    /// Who has forfeited, and for which reason.
    fn forfeit_kinds(&self) -> impl Iterator<Item = (EntrantId, Reason)> {
        let kind = |forfeit: &Forfeit| (self.fixture.entrants[forfeit.seat], forfeit.fault.reason);
        self.forfeits.iter().map(kind)
    }
}

/// A forfeit as a page gets it.
#[derive(Serialize)]
pub struct ForfeitLine {
    seat: Seat,
    reason: Reason,
    /// `None` if the reader is not told more than the reason.
    what: Option<Translated>,
}

impl ForfeitLine {
    pub fn of(Forfeit { seat, fault }: &Forfeit) -> ForfeitLine {
        let is_told = !fault.detail.is_empty();
        ForfeitLine {
            seat: *seat,
            reason: fault.reason,
            what: is_told.then(|| Translated::new(|style| what_happened(fault, style))),
        }
    }
}

fn as_id<S: Serializer>(fixture: &Fixture, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(fixture)
}

fn as_forfeit_lines<S: Serializer>(forfeits: &[Forfeit], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(forfeits.iter().map(ForfeitLine::of))
}

/// How often one player has forfeited for one reason.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct ForfeitCount {
    player: EntrantId,
    reason: Reason,
    count: u64,
}

pub fn forfeit_counts(games: &[&GameLine]) -> Vec<ForfeitCount> {
    let mut counts = BTreeMap::new();
    for kind in games.iter().flat_map(|game| game.forfeit_kinds()) {
        *counts.entry(kind).or_default() += 1;
    }
    let line = |((player, reason), count)| ForfeitCount {
        player,
        reason,
        count,
    };
    counts.into_iter().map(line).collect()
}

/// Why a game is worth a replay, the strongest reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It has a player's first forfeit for some reason.
    FirstForfeit,
    Newest,
    EarlyForfeit,
    Ordinary,
}

/// Sorts the most interesting game first, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Interest {
    claim: Claim,
    round: Reverse<u32>,
    /// So every pair has one game, before any has two.
    number: u32,
    entrants: BySeat<EntrantId>,
}

/// So many of the `games` at `most`, the most interesting first. The newest of the `games` is last.
pub fn most_interesting(games: &[&GameLine], most: usize) -> Vec<Fixture> {
    let mut counts = BTreeMap::new();
    let mut chosen = BTreeMap::new();
    for (index, game) in games.iter().enumerate() {
        let mut lowest_count = u64::MAX;
        for kind in game.forfeit_kinds() {
            let count = counts.entry(kind).or_default();
            *count += 1;
            lowest_count = lowest_count.min(*count);
        }
        let claim = match lowest_count {
            1 => Claim::FirstForfeit,
            _ if games.len() - index <= NEWEST => Claim::Newest,
            ..=EARLY_FORFEITS => Claim::EarlyForfeit,
            _ => Claim::Ordinary,
        };
        let interest = Interest {
            claim,
            round: Reverse(game.fixture.round),
            number: game.fixture.number,
            entrants: game.fixture.entrants,
        };
        chosen.insert(interest, game.fixture);
        if chosen.len() > most {
            chosen.pop_last();
        }
    }
    chosen.into_values().collect()
}

/// Those of the `games` that a report has room for. They keep their order.
pub fn listed<'a>(games: &[&'a GameLine]) -> Vec<&'a GameLine> {
    let chosen = BTreeSet::from_iter(most_interesting(games, MAX_LISTED));
    let all = games.iter().copied();
    all.filter(|game| chosen.contains(&game.fixture)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(round: u32, number: u32, reason: Option<Reason>) -> GameLine {
        let forfeit = |reason| Forfeit {
            seat: Seat::B,
            fault: Fault::new(reason, ""),
        };
        GameLine {
            fixture: Fixture {
                round,
                number,
                ..Fixture::FIRST
            },
            winner: Some(Seat::A),
            forfeits: reason.map(forfeit).into_iter().collect(),
        }
    }

    #[test]
    fn first_forfeits_come_before_later_rounds_and_those_before_early_games() {
        let games = [
            game(1, 0, None),
            game(1, 1, Some(Reason::Timeout)),
            game(1, 2, Some(Reason::Timeout)),
            game(1, 3, Some(Reason::Exited)),
            game(2, 0, None),
        ];
        let chosen = most_interesting(&games.each_ref(), 4);
        let ids = Vec::from_iter(chosen.iter().map(Fixture::to_string));
        assert_eq!(ids, ["1-0-1-1", "1-0-1-3", "2-0-1-0", "1-0-1-0"]);
        let counts = forfeit_counts(&games.each_ref());
        let counts = Vec::from_iter(counts.iter().map(|line| (line.reason, line.count)));
        assert_eq!(counts, [(Reason::Exited, 1), (Reason::Timeout, 2)]);
    }

    #[test]
    fn a_long_match_lists_its_first_games_and_its_newest() {
        let games = Vec::from_iter((0..30_000).map(|number| game(0, number, None)));
        let listed = listed(&Vec::from_iter(&games));
        let numbers = listed.iter().map(|game| game.fixture.number);
        assert!(numbers.eq((0..9_980).chain(29_980..30_000)));
    }

    #[test]
    fn late_forfeits_and_the_newest_games_of_a_long_match_have_replays() {
        let timeouts = [1200, 1500, 1800];
        let reason = |number| timeouts.contains(&number).then_some(Reason::Timeout);
        let games = Vec::from_iter((0..2000).map(|number| game(0, number, reason(number))));
        let chosen = most_interesting(&Vec::from_iter(&games), 25);
        let numbers = Vec::from_iter(chosen.iter().map(|fixture| fixture.number));
        let newest = Vec::from_iter(1980..2000);
        assert_eq!(
            numbers,
            [&[1200], &newest[..], &[1500, 1800, 0, 1]].concat()
        );
    }
}
