//! Whose turn it is, or how the game ended.

use super::Message;
use std::fmt;

/// Whose turn it is, or how the game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
pub enum Status<Stone> {
    /// This side moves next. It may be the one that moved last.
    Turn(Stone),
    /// This side has won.
    Won(Stone),
    /// The game is over, and nobody has won.
    Draw,
}

impl<Stone> Status<Stone> {
    /// Whether the game has ended.
    pub const fn is_over(&self) -> bool {
        !matches!(self, Status::Turn(_))
    }

    /// The same status, with its stone converted.
    pub(crate) fn map<Other>(self, convert: impl FnOnce(Stone) -> Other) -> Status<Other> {
        match self {
            Status::Turn(stone) => Status::Turn(convert(stone)),
            Status::Won(stone) => Status::Won(convert(stone)),
            Status::Draw => Status::Draw,
        }
    }
}

impl<Stone: Copy + PartialEq> Status<Stone> {
    /// The `stone`, if it is to move; otherwise the message that says why it may not.
    pub(crate) fn check_turn(self, stone: Option<Stone>) -> Result<Stone, Message> {
        match self {
            Status::Turn(mover) if Some(mover) == stone => Ok(mover),
            Status::Turn(_) => Err(Message::NotYourTurn),
            ended => Err(ended.message(stone)),
        }
    }

    /// The message from 0 to 3 that tells `stone` of this status. `None` is a stone of neither side.
    pub(crate) fn message(self, stone: Option<Stone>) -> Message {
        match self {
            Status::Turn(_) => Message::None,
            Status::Won(winner) if Some(winner) == stone => Message::Won,
            Status::Won(_) => Message::Lost,
            Status::Draw => Message::Draw,
        }
    }
}

/// Writes `turn STONE`, `won STONE` or `draw`.
impl<Stone: fmt::Display> fmt::Display for Status<Stone> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Status::Turn(stone) => write!(f, "turn {stone}"),
            Status::Won(stone) => write!(f, "won {stone}"),
            Status::Draw => write!(f, "draw"),
        }
    }
}
