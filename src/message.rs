//! The eight answers of the assignment.

use std::fmt;

/// What became of a move, from the point of view of the stone that was passed in.
///
/// The checks run in this order: [`Impossible`](Self::Impossible); game already over;
/// [`NotYourTurn`](Self::NotYourTurn); [`NoSuchMove`](Self::NoSuchMove); [`UsedUp`](Self::UsedUp).
/// Then the move is made.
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
