//! Connect Four: red and yellow drop stones into columns, and four in a line win.

mod entry;
mod examiner;
mod notation;
mod openings;
mod players;
mod rules;
mod show;
pub mod sml;
#[cfg(test)]
mod tests;
mod wording;

pub use crate::game::Outcome;
pub(super) use entry::entry;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use players::lab;
pub use players::{Computer, Outlook, SolveError, Solver};
pub use rules::{Board, Column, Stone};

use crate::game::{self, Message};

game::serde_as_text!(Board, Stone, Column, Computer);

/// A move.
pub type Move = Column;

/// What one side knows, which is everything.
pub type View = Board;

/// Drops `stone` into `column`, from 1 on the left; 0 lets [`Computer::Best`] choose.
///
/// Returns the new board, the column played and the message. If no move is made, the board comes back
/// unchanged, and the column as 0.
///
/// ```
/// use spielzug::{Message, connect_four::{Board, Stone, spielzug}};
///
/// let (next, column, message) = spielzug(&Board::new(), Stone::Red, 4);
/// assert_eq!((column, message), (4, Message::None));
/// assert_eq!(spielzug(&next, Stone::Red, 4), (next, 0, Message::NotYourTurn));
/// ```
pub fn spielzug(board: &Board, stone: Stone, column: i32) -> (Board, i32, Message) {
    let given = match column {
        0 => None,
        number => Some(Column(number)),
    };
    let (next, played, message) = game::spielzug(board, stone, given);
    (next, played.map_or(0, |column| column.0), message)
}
