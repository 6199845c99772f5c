//! The replies that start with `?`.

use super::MAX_LINE;
use crate::{
    game::{BoardError, OptionError},
    games::connect_four::SolveError,
};
use std::fmt;

/// Why a request gets no answer, with the text for people.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    Syntax(String),
    UnknownCommand(String),
    UnknownGame(String),
    BadOption(String),
    BadBoard(BoardError),
    NoMove(String),
    OutOfReach(SolveError),
    TooLong,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Fault::Syntax(text) => write!(f, "? syntax {text}"),
            Fault::UnknownCommand(text) => write!(f, "? unknown-command {text}"),
            Fault::UnknownGame(text) => write!(f, "? unknown-game {text}"),
            Fault::BadOption(text) => write!(f, "? bad-option {text}"),
            Fault::BadBoard(cause) => write!(f, "? bad-board {cause}"),
            Fault::NoMove(text) => write!(f, "? no-move {text}"),
            Fault::OutOfReach(cause) => write!(f, "? out-of-reach {cause}"),
            Fault::TooLong => write!(f, "? too-long the line goes on after byte {MAX_LINE}"),
        }
    }
}

impl From<BoardError> for Fault {
    fn from(cause: BoardError) -> Fault {
        Fault::BadBoard(cause)
    }
}

impl From<OptionError> for Fault {
    fn from(cause: OptionError) -> Fault {
        Fault::BadOption(cause.to_string())
    }
}

impl From<SolveError> for Fault {
    fn from(cause: SolveError) -> Fault {
        match cause {
            SolveError::GameOver => Fault::NoMove(cause.to_string()),
            _ => Fault::OutOfReach(cause),
        }
    }
}
