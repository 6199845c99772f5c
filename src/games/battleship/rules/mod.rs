//! The rules of Battleship, and the values that they speak of.

mod board;
pub(crate) mod cell;
mod field;
pub(crate) mod room;
pub(crate) mod settings;
mod ship;
mod view;

pub use board::{Board, Move, Stone};
pub use cell::{Cell, Direction};
pub use field::{Field, Outcome, Shot};
pub use settings::{Rules, Touching};
pub use ship::Ship;
pub use view::View;
