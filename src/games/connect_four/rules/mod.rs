//! The rules: what a board is, and what a move does to it.

mod board;
pub mod grid;

pub use board::{Board, Column, Stone};
