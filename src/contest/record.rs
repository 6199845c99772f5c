//! How a game went.

use super::{BySeat, Fixture, Forfeit, Seat};
use std::time::Duration;

/// The version of the format of journals and records.
pub const VERSION: u32 = 1;

/// A finished game. With the feature `serde`, its JSON is a line of a journal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Record {
    #[cfg_attr(feature = "serde", serde(rename = "spielzug-record"))]
    pub(super) version: u32,
    /// The game's name.
    pub game: String,
    /// Which game of the contest this was.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub fixture: Fixture,
    /// The names of the two entrants.
    pub players: BySeat<String>,
    /// One leg; or two where the sides have different roles, so that each seat has each role once.
    pub legs: Vec<Leg>,
    /// `None` for a draw, and where both have forfeited.
    pub winner: Option<Seat>,
    /// The fault that ended the game early, if one did. Where neither could begin, [`forfeits`](Self::forfeits) has both.
    pub forfeit: Option<Forfeit>,
    /// The other seat's fault, where neither could begin. Then both have lost.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(crate) second_forfeit: Option<Forfeit>,
    /// For each seat, the time of each of its moves, through both legs. Only programs are timed.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "are_empty", with = "milliseconds")
    )]
    pub times: BySeat<Vec<Duration>>,
    /// Whether the first board has a seed that the rules never use.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "std::ops::Not::not")
    )]
    pub(crate) unused_seed: bool,
    /// For each entrant, the number of the last `--redo` that had named it, or 0.
    #[cfg_attr(feature = "serde", serde(default, skip_serializing_if = "are_zero"))]
    pub(crate) redo: BySeat<u32>,
    /// The digest of each entrant's player and files, where the host has taken them.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub(crate) digests: Option<BySeat<String>>,
}

fn are_zero(numbers: &BySeat<u32>) -> bool {
    *numbers == BySeat([0, 0])
}

fn are_empty(times: &BySeat<Vec<Duration>>) -> bool {
    times.0.iter().all(Vec::is_empty)
}

impl Record {
    /// Each forfeit of this game: none, one, or that of each seat.
    pub fn forfeits(&self) -> impl Iterator<Item = &Forfeit> {
        self.forfeit.iter().chain(&self.second_forfeit)
    }

    /// Whether it was played after a `--redo` of one of its entrants.
    pub(crate) fn is_redone(&self) -> bool {
        !are_zero(&self.redo)
    }

    /// For each seat, whether it has forfeited.
    pub(crate) fn has_forfeited(&self) -> BySeat<bool> {
        BySeat(Seat::BOTH).map(|seat| self.forfeits().any(|forfeit| forfeit.seat == seat))
    }

    /// Whether both tell of the same moves and the same result. The evidence for a forfeit may differ.
    pub(crate) fn agrees_with(&self, other: &Record) -> bool {
        self.legs == other.legs
            && self.winner == other.winner
            && self.has_forfeited() == other.has_forfeited()
    }
}

/// One board, played to its end or to a forfeit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Leg {
    /// The first board.
    pub start: String,
    /// The moves, as the game writes them.
    #[cfg_attr(feature = "serde", serde(with = "spaced"))]
    pub moves: Vec<String>,
    /// The last board's status, as the protocol writes it.
    pub status: String,
}

/// Stores a list of words as one string, with spaces between them.
#[cfg(feature = "serde")]
mod spaced {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(words: &[String], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&words.join(" "))
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Vec<String>, D::Error> {
        let text = String::deserialize(deserializer)?;
        Ok(text.split_whitespace().map(String::from).collect())
    }
}

/// Stores times as numbers of milliseconds, with up to three decimals.
#[cfg(feature = "serde")]
mod milliseconds {
    use super::BySeat;
    use serde::{Deserialize, Deserializer, Serialize, Serializer};
    use std::time::Duration;

    type Times = BySeat<Vec<Duration>>;

    pub fn serialize<S: Serializer>(times: &Times, serializer: S) -> Result<S::Ok, S::Error> {
        let number = |time: &Duration| time.as_micros() as f64 / 1000.0;
        let numbers = times
            .0
            .each_ref()
            .map(|seat| Vec::from_iter(seat.iter().map(number)));
        numbers.serialize(serializer)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(deserializer: D) -> Result<Times, D::Error> {
        let time = |ms: f64| Duration::from_micros((ms * 1000.0).round() as u64);
        let numbers = BySeat::<Vec<f64>>::deserialize(deserializer)?;
        Ok(numbers.map(|seat| seat.into_iter().map(time).collect()))
    }
}
