//! What a built-in player is.

use super::{Game, Limits};
use crate::text::WordError;
use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

/// The built-in players of a game, each with a name. They are handed a view, and so cannot know the
/// other side's secrets.
///
/// A new game need not write its own: see [`players`](crate::players).
///
/// ```
/// use spielzug::{Limits, Strategy, connect_four::{Board, Column, Computer, Stone}};
///
/// let player: Computer = "minimax:2".parse()?;
/// let three_in_column_4: Board = "43434".parse()?;
/// let block = player.choose(&three_in_column_4, Stone::Yellow, 0, &Limits::default());
/// assert_eq!(block, Some(Column(4)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Strategy<G: Game>:
    Copy + Debug + Eq + Send + Sync + Display + FromStr<Err = WordError>
{
    /// The strongest player: what move 0 means.
    const BEST: Self;

    /// A legal move for `stone`, or `None` if it is not that side's turn. Unless the stop signal in
    /// `limits` is raised, the move depends on the player, the view and the seed alone.
    fn choose(self, view: &G::View, stone: G::Stone, seed: u64, limits: &Limits)
    -> Option<G::Move>;
}
