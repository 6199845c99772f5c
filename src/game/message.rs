//! The eight answers of the assignment.

use crate::text::{WordError, word};
use std::{error::Error, fmt, str::FromStr};

/// What became of a move, from the point of view of the stone that was passed in.
///
/// The checks run in this order: [`Impossible`](Self::Impossible); game already over;
/// [`NotYourTurn`](Self::NotYourTurn); [`NoSuchMove`](Self::NoSuchMove); [`UsedUp`](Self::UsedUp).
/// Then the move is made.
///
/// A message is also the error of a refused move, so `?` works on [`play`](crate::Game::play):
///
/// ```
/// use spielzug::{Game, connect_four::{Board, Column}};
/// let board = Board::new().play(Column(4))?.play("5".parse()?)?;
/// assert_eq!(board, "45".parse()?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Message {
    /// 0: the move was made, and the game goes on.
    None,
    /// 1: this side has won.
    Won,
    /// 2: the other side has won.
    Lost,
    /// 3: the game is drawn.
    Draw,
    /// 4: the move exists but is used up, like a full column.
    UsedUp,
    /// 5: there is no such move.
    NoSuchMove,
    /// 6: it is not this stone's turn.
    NotYourTurn,
    /// 7: the board is impossible. A typed board never is, so this arises only where one is read.
    Impossible,
}

impl Message {
    /// The number from 0 to 7.
    pub const fn code(self) -> i32 {
        self as i32
    }
}

/// Writes the number.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.code().fmt(f)
    }
}

/// Reads the number.
impl FromStr for Message {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Message, WordError> {
        let names = [
            ("0", Message::None),
            ("1", Message::Won),
            ("2", Message::Lost),
            ("3", Message::Draw),
            ("4", Message::UsedUp),
            ("5", Message::NoSuchMove),
            ("6", Message::NotYourTurn),
            ("7", Message::Impossible),
        ];
        word::named(word, &names, "a message from 0 to 7")
    }
}

impl Error for Message {}

/// Stores the number.
#[cfg(feature = "serde")]
impl serde::Serialize for Message {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.code().serialize(serializer)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Message {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = i32::deserialize(deserializer)?;
        code.to_string().parse().map_err(serde::de::Error::custom)
    }
}
