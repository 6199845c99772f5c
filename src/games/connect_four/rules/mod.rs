//! The rules: what a board is, and what a move does to it.
//!
//! Start with `board`. It keeps its stones in a `grid`, which is made of two `bitboard`s.

pub mod bitboard;
mod board;
mod column;
mod grid;
mod stone;
mod validity;

pub use board::Board;
pub use column::Column;
pub use grid::{COLUMNS, Grid, ROWS, STANDARD_COLUMNS, STANDARD_ROWS};
pub use stone::Stone;
