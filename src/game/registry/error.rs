//! What can go wrong with a game that is reached by its name.

use crate::{
    game::{BoardError, OptionError},
    text::{WordError, advice, quoted},
};
use std::{error::Error, fmt};

/// Why a game cannot be begun, read or played on. A move that the rules refuse is no such error: it
/// gets a [`Message`](crate::Message).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GameError {
    /// A rule is unknown or out of range.
    Rules(OptionError),
    /// The text is no board of this game.
    Board(BoardError),
    /// The word is no move or player of this game.
    Word(WordError),
    /// A listed opening cannot be played, for the reason that this sentence gives.
    Opening(String),
    /// The game goes on after so many moves, so its rules may let it go on for ever.
    Endless(usize),
    /// The program that knows the rules has failed, in the way that this sentence says.
    Judge(String),
    /// The machine lacks something that a player needs, as this sentence says.
    Machine(String),
    /// The machine was too busy, or stood still, while a player's time ran.
    Disturbed,
}

impl fmt::Display for GameError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            GameError::Rules(cause) => cause.fmt(f),
            GameError::Board(cause) => cause.fmt(f),
            GameError::Word(cause) => cause.fmt(f),
            GameError::Endless(moves) => {
                write!(
                    f,
                    "a game has not ended after {moves} moves; its rules need a limit on their number"
                )
            }
            GameError::Opening(sentence)
            | GameError::Judge(sentence)
            | GameError::Machine(sentence) => sentence.fmt(f),
            GameError::Disturbed => f.write_str("the machine was too busy, or was paused"),
        }
    }
}

impl Error for GameError {}

impl From<OptionError> for GameError {
    fn from(cause: OptionError) -> GameError {
        GameError::Rules(cause)
    }
}

impl From<BoardError> for GameError {
    fn from(cause: BoardError) -> GameError {
        GameError::Board(cause)
    }
}

impl From<WordError> for GameError {
    fn from(cause: WordError) -> GameError {
        GameError::Word(cause)
    }
}

/// A name that no game of a registry has.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownGame {
    pub name: String,
    pub known: Vec<String>,
}

impl fmt::Display for UnknownGame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let known: Vec<&str> = self.known.iter().map(String::as_str).collect();
        write!(
            f,
            "{} is no game; {}",
            quoted(&self.name),
            advice(&self.name, &known)
        )
    }
}

impl Error for UnknownGame {}
