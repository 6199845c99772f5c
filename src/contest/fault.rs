//! What a player can do wrong. A fault is a value, not an error: it loses a game, and the contest goes on.

use super::Seat;
use crate::text::word::names;

/// The kind of a [`Fault`]. Its text is the word in a record, such as `illegal-move`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Reason {
    /// It could not be run, or did not answer `hello`.
    CannotStart,
    /// It ended in the middle of a game.
    Exited,
    /// It did not answer in time.
    Timeout,
    /// It did not even read the request in time.
    NotReading,
    /// A reply was waiting before it had read the request.
    AnsweredTwice,
    /// It answered with an error, or gave no move.
    Refused,
    /// The rules refuse its move.
    IllegalMove,
    /// It wrote too much debug output.
    Flood,
    /// It wrote a line that was too long.
    EndlessLine,
    /// It used too much memory.
    Memory,
    /// It had too many processes and threads.
    Processes,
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
    Processes = "processes",
);

/// What a player did wrong, with the evidence if it is a program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// The kind of fault, for programs.
    pub reason: Reason,
    /// What happened, for people.
    pub detail: String,
    /// The start of the offending line.
    pub line: String,
    /// The end of what the program wrote to stderr.
    pub stderr: String,
    /// The end of its debug output.
    pub debug: String,
}

impl Fault {
    /// A fault without evidence.
    pub fn new(reason: Reason, detail: impl Into<String>) -> Fault {
        Fault {
            reason,
            detail: detail.into(),
            line: String::new(),
            stderr: String::new(),
            debug: String::new(),
        }
    }
}

/// The loss of a game by a fault.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Forfeit {
    /// Who loses.
    #[cfg_attr(feature = "serde", serde(rename = "player"))]
    pub seat: Seat,
    /// Why.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub fault: Fault,
}
