//! The rules: the board, and the values that it is made of.

pub mod board;
mod facts;
pub mod fight;
pub mod monster;
pub mod player;
pub mod skill;
pub mod view;
