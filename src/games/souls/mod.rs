//! Souls: a hero fights, turn by turn, through a campaign of monsters and bosses.
//!
//! In each turn, the monster announces a skill, the hero answers with a skill or a guard, and then
//! the monster's skill takes effect. After each fight that it wins, the hero levels up.

mod content;
mod entry;
mod notation;
mod players;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod wording;

pub use content::Content;
pub(super) use entry::entry;
pub use players::Computer;
pub use rules::{
    Attribute, Board, Fraction, Monster, MonsterKind, Move, Player, Skill, SkillKind, Stone, View,
};

use crate::game::{self, Message};

game::serde_as_text!(Board, View, Stone, Move, Computer);

/// Announces a skill, answers one, or levels up; `None` lets [`Computer::Best`] choose.
///
/// Returns the new board, the move played and the message. If no move is made, the board comes back
/// unchanged, and the move as `None`.
///
/// ```
/// use spielzug::{Message, souls::{Board, Content, Move, Stone, spielzug}};
///
/// let (board, _, _) = spielzug(&Board::new(Content::default(), "knight", 7)?, Stone::Monster, None);
/// let (next, _, message) = spielzug(&board, Stone::Hero, Some(Move::Skill(1)));
/// assert!(message == Message::None && next.monster().health() < board.monster().health());
/// # Ok::<(), spielzug::OptionError>(())
/// ```
pub fn spielzug(
    board: &Board,
    stone: Stone,
    chosen: Option<Move>,
) -> (Board, Option<Move>, Message) {
    game::spielzug(board, stone, chosen)
}
