//! The replies that start with `?`.

use super::MAX_LINE;
use crate::{
    game::{
        BoardError, OptionError,
        registry::{GameError, NoScore, UnknownGame},
        review::NoReview,
    },
    text::word::names,
};
use std::fmt;

/// Why a request gets no answer. It prints as its reply line: `? CODE text`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    code: ErrorCode,
    text: String,
}

/// The kind of an [`Error`]: the word after the `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorCode {
    /// A word is missing, is one too many, or is no stone or move.
    Syntax,
    /// There is no such command.
    UnknownCommand,
    /// There is no such game, or it cannot do what is asked.
    UnknownGame,
    /// A value is out of range, or a rule is unknown.
    BadOption,
    /// The text is no board, or an impossible one.
    BadBoard,
    /// The game is over, or it is not that side's turn.
    NoMove,
    /// The exact score would take too long.
    OutOfReach,
    /// The line is longer than [`MAX_LINE`].
    TooLong,
}

names!(
    ErrorCode,
    "an error code",
    Syntax = "syntax",
    UnknownCommand = "unknown-command",
    UnknownGame = "unknown-game",
    BadOption = "bad-option",
    BadBoard = "bad-board",
    NoMove = "no-move",
    OutOfReach = "out-of-reach",
    TooLong = "too-long",
);

impl Error {
    pub(crate) fn new(code: ErrorCode, text: impl fmt::Display) -> Error {
        Error {
            code,
            text: text.to_string(),
        }
    }

    pub(crate) fn syntax(text: impl fmt::Display) -> Error {
        Error::new(ErrorCode::Syntax, text)
    }

    pub(crate) fn too_long() -> Error {
        Error::new(
            ErrorCode::TooLong,
            format_args!("the line goes on after byte {MAX_LINE}"),
        )
    }

    /// The kind of error, for programs.
    pub fn code(&self) -> ErrorCode {
        self.code
    }

    /// What is wrong, for people. It may change between releases.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "? {} {}", self.code, self.text)
    }
}

impl std::error::Error for Error {}

impl From<BoardError> for Error {
    fn from(cause: BoardError) -> Error {
        Error::new(ErrorCode::BadBoard, cause)
    }
}

impl From<OptionError> for Error {
    fn from(cause: OptionError) -> Error {
        Error::new(ErrorCode::BadOption, cause)
    }
}

impl From<NoReview> for Error {
    fn from(cause: NoReview) -> Error {
        let code = match cause {
            NoReview::Illegal(_) => ErrorCode::NoMove,
            NoReview::OutOfReach(_) => ErrorCode::OutOfReach,
        };
        Error::new(code, cause)
    }
}

impl From<UnknownGame> for Error {
    fn from(cause: UnknownGame) -> Error {
        Error::new(ErrorCode::UnknownGame, cause)
    }
}

impl From<GameError> for Error {
    fn from(cause: GameError) -> Error {
        let code = match cause {
            GameError::Rules(_) => ErrorCode::BadOption,
            GameError::Board(_) => ErrorCode::BadBoard,
            GameError::Word(_) => ErrorCode::Syntax,
            GameError::Endless(_)
            | GameError::Opening(_)
            | GameError::Judge(_)
            | GameError::Machine(_)
            | GameError::Disturbed => ErrorCode::OutOfReach,
        };
        Error::new(code, cause)
    }
}

impl From<NoScore> for Error {
    fn from(cause: NoScore) -> Error {
        let code = match cause {
            NoScore::Board(_) => ErrorCode::BadBoard,
            NoScore::GameOver => ErrorCode::NoMove,
            NoScore::OutOfReach(_) => ErrorCode::OutOfReach,
        };
        Error::new(code, cause)
    }
}
