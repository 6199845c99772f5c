//! What a game can add to the examination of a student's rules.

use super::Position;
use crate::text::Translated;
use std::panic::RefUnwindSafe;

/// Without one, a game is examined on random games alone, and its boards are shown as their text.
pub trait Examiner: Sync + RefUnwindSafe {
    /// Lists of moves from `start`. The last move of each is worth asking for, and need not be legal.
    fn games(&self, start: &Position) -> Vec<Vec<String>>;

    /// In what way a finished game was won. Each way is marked by itself.
    fn way_of_win(&self, board: &Position) -> Option<Translated>;

    /// What on this board may be mistaken for a win.
    fn near_win(&self, board: &Position) -> Option<Translated>;

    /// The text of a board that no game can lead to.
    fn impossible_board(&self, start: &Position) -> String;

    /// The lines of a picture of what a student has given as a board, which may be an impossible one.
    /// If `is_swapped`, each side has the other's colour.
    fn draw(&self, text: &str, is_swapped: bool) -> Option<Vec<String>>;
}
