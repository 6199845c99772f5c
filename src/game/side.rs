//! The two sides of any game.

use super::Game;
use crate::text::word::names;

/// A side, by its place in [`Game::STONES`]. Its text is `first` or `second`.
///
/// Code that serves every game speaks of sides. A game whose sides need no names of their own can
/// use this as its [`Stone`](Game::Stone).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The side that begins.
    First,
    /// The other one.
    Second,
}

names!(
    Side,
    "a stone (first or second)",
    First = "first",
    Second = "second"
);

super::serde_as_text!(Side);

impl Side {
    /// Both sides, in order.
    pub const BOTH: [Side; 2] = [Side::First, Side::Second];

    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Side {
        match self {
            Side::First => Side::Second,
            Side::Second => Side::First,
        }
    }

    /// The side that has this stone in the game `G`.
    pub fn of<G: Game>(stone: G::Stone) -> Side {
        if stone == G::STONES[0] {
            Side::First
        } else {
            Side::Second
        }
    }

    /// This side's stone in the game `G`.
    pub fn stone<G: Game>(self) -> G::Stone {
        G::STONES[self as usize]
    }
}
