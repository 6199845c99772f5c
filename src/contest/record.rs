//! The lines of a journal: one JSON object each. `docs/records.md` describes them.

use super::plan::Plan;
use crate::text::word::names;
use serde::{Deserialize, Serialize};
use std::fmt;

pub const VERSION: u32 = 1;

/// One game of a contest. Round 0 is the round robin or the groups; the knock-out counts from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub round: u32,
    /// By their places in the seeding, from 0, the better seed first.
    pub entrants: [usize; 2],
    /// Among the games of this pair in this round, from 0.
    pub number: u32,
}

impl Fixture {
    /// Which of the two takes the first stone in this leg.
    pub fn opener(self, leg: usize) -> usize {
        (self.number as usize + leg) % 2
    }
}

/// The game's id.
impl fmt::Display for Fixture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}-{}-{}-{}",
            self.round, self.entrants[0], self.entrants[1], self.number
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    CannotStart,
    Exited,
    Timeout,
    NotReading,
    AnsweredTwice,
    Refused,
    IllegalMove,
    Flood,
    EndlessLine,
    Memory,
}

names!(
    Reason,
    "a reason for a forfeit",
    CannotStart = "cannot-start",
    Exited = "exited",
    Timeout = "timeout",
    NotReading = "not-reading",
    AnsweredTwice = "answered-twice",
    Refused = "refused",
    IllegalMove = "illegal-move",
    Flood = "flood",
    EndlessLine = "endless-line",
    Memory = "memory",
);

/// What a player did wrong.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offence {
    pub reason: Reason,
    /// For people.
    pub detail: String,
    /// The start of the offending line, and the ends of its stderr and of its debug output.
    pub line: String,
    pub stderr: String,
    pub debug: String,
}

impl Offence {
    pub fn new(reason: Reason, detail: impl Into<String>) -> Offence {
        Offence {
            reason,
            detail: detail.into(),
            line: String::new(),
            stderr: String::new(),
            debug: String::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Forfeit {
    /// 0 or 1, as in the record's `players`.
    pub player: usize,
    #[serde(flatten)]
    pub offence: Offence,
}

/// One board, played to its end or to a forfeit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Leg {
    pub start: String,
    /// With spaces between them.
    pub moves: String,
    /// The last board's status, as the protocol writes it.
    pub status: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// The version of the format.
    #[serde(rename = "spielzug-record")]
    pub version: u32,
    pub game: String,
    #[serde(flatten)]
    pub fixture: Fixture,
    pub players: [String; 2],
    pub legs: Vec<Leg>,
    /// `None` for a draw.
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
}

/// A journal's first line.
#[derive(Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "spielzug-journal")]
    pub version: u32,
    #[serde(flatten)]
    pub plan: Plan,
}

pub enum Entry {
    Header(Plan),
    Record(Record),
}

/// Why a line is no entry.
pub enum Flaw {
    /// It ends too early, as it would after a kill or on a full disk.
    Torn,
    Other(String),
}

impl Entry {
    pub fn read(line: &str) -> Result<Entry, Flaw> {
        #[derive(Deserialize)]
        struct Versions {
            #[serde(rename = "spielzug-journal")]
            journal: Option<u32>,
            #[serde(rename = "spielzug-record")]
            record: Option<u32>,
        }
        let flaw = |error: serde_json::Error| {
            if error.is_eof() {
                Flaw::Torn
            } else {
                Flaw::Other(error.to_string().replace("line 1 column", "character"))
            }
        };
        match serde_json::from_str(line).map_err(flaw)? {
            Versions {
                journal: Some(VERSION),
                ..
            } => Ok(Entry::Header(
                serde_json::from_str::<Header>(line).map_err(flaw)?.plan,
            )),
            Versions {
                record: Some(VERSION),
                ..
            } => {
                let record: Record = serde_json::from_str(line).map_err(flaw)?;
                let seats = record
                    .winner
                    .into_iter()
                    .chain(record.forfeit.iter().map(|forfeit| forfeit.player));
                if seats.max() > Some(1) {
                    Err(Flaw::Other("a player is 0 or 1".into()))
                } else {
                    Ok(Entry::Record(record))
                }
            }
            Versions {
                journal: None,
                record: None,
            } => Err(Flaw::Other("it has no \"spielzug-record\"".into())),
            _ => Err(Flaw::Other(format!(
                "it is of another version than {VERSION}; a newer spielzug may read it"
            ))),
        }
    }
}
