//! The rules of Mastermind, and the values that they speak of.
//!
//! A [`Board`] is a seed and the maker's [`View`]. A view is the secret, as far as it is known, and a
//! [`Row`] for each guess.

mod board;
mod code;
mod record;
mod settings;
mod view;

pub use board::{Board, Stone};
pub use code::{Code, Feedback};
pub(crate) use record::Record;
pub use settings::Rules;
pub(crate) use settings::{MAX_COLOR, MAX_PINS};
pub(crate) use view::Secret;
pub use view::{Row, View};
