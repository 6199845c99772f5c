//! The rules of Mastermind, and the values that they speak of.

mod board;
mod code;
mod settings;
mod view;

pub use board::{Board, Stone};
pub use code::{Code, Feedback};
pub use settings::Rules;
pub(crate) use view::Secret;
pub use view::{Row, View};
