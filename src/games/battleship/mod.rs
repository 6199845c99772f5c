//! Battleship: each side hides a fleet, and whoever sinks the other's last ship wins.

mod entry;
mod notation;
mod players;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod wording;

pub(super) use entry::entry;
pub use players::Computer;
#[cfg(feature = "lab")]
#[doc(hidden)]
pub use players::lab;
pub use rules::{
    Board, Cell, Direction, Field, Move, Outcome, Rules, Ship, Shot, Stone, Touching, View,
};

use crate::game::{self, Message};

game::serde_as_text!(
    Board, View, Stone, Move, Cell, Direction, Touching, Computer
);

/// Places the next ship, or shoots. `None` lets [`Computer::Best`] choose.
///
/// Returns the new board, the move played and the message. If no move is made, the board comes back
/// unchanged, and the move as `None`.
///
/// ```
/// use spielzug::{Message, battleship::{Board, Rules, Stone, spielzug}};
///
/// let (board, _, message) = spielzug(&Board::new(Rules::default(), 7), Stone::First, Some("A1h".parse()?));
/// assert_eq!(message, Message::None);
/// assert_eq!(spielzug(&board, Stone::First, Some("F2v".parse()?)), (board, None, Message::UsedUp));
/// # Ok::<(), spielzug::WordError>(())
/// ```
pub fn spielzug(
    board: &Board,
    stone: Stone,
    chosen: Option<Move>,
) -> (Board, Option<Move>, Message) {
    game::spielzug(board, stone, chosen)
}
