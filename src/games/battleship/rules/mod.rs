//! The rules of Battleship, and the values that they speak of.
//!
//! A [`Board`] is a seed and a [`View`] in which nothing is hidden. A view is two [`Field`]s, and a
//! field is [`Ship`]s and [`Shot`]s.

mod board;
mod cell;
mod cells;
mod field;
pub(crate) mod record;
pub(crate) mod room;
mod settings;
mod ship;
mod view;

pub use board::{Board, Move, Stone};
pub use cell::{Cell, Direction};
pub(crate) use cells::Cells;
pub use field::{Field, Outcome, Shot};
pub use settings::{Rules, Touching};
pub use ship::Ship;
pub use view::View;
