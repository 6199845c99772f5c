//! Mastermind: the maker sets a code of coloured pins, and the breaker guesses it from two counts.
//!
//! These counts are the `Feedback`, or the *answer* to a guess. In the `quiz`, which the protocol calls
//! *reversed*, the maker keeps the code in mind and gives the answers.

mod entry;
mod notation;
mod players;
mod quiz;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use entry::entry;
pub use players::Computer;
pub use rules::{Board, Code, Feedback, Row, Rules, Stone, View};

use crate::game::{self, Message};

game::serde_as_text!(Board, View, Stone, Code, Computer);

/// A move: the maker's code, or a guess.
pub type Move = Code;

/// Sets the code, or scores a guess. `None` lets [`Computer::Best`] choose.
///
/// Returns the new board, the move played and the message. If no move is made, the board comes back
/// unchanged, and the move as `None`.
///
/// ```
/// use spielzug::{Message, mastermind::{Board, Rules, Stone, spielzug}};
///
/// let (board, code, _) = spielzug(&Board::new(Rules::default(), 7), Stone::Maker, None);
/// let (board, _, message) = spielzug(&board, Stone::Breaker, code);
/// assert_eq!((message, board.is_solved()), (Message::Won, true));
/// ```
pub fn spielzug(
    board: &Board,
    stone: Stone,
    chosen: Option<Move>,
) -> (Board, Option<Move>, Message) {
    game::spielzug(board, stone, chosen)
}
