//! The kit that every game is made with, whether it is built in or comes from another crate.

mod board;
mod board_error;
pub mod chance;
pub mod laws;
mod limits;
pub mod list;
mod message;
pub mod notation;
mod option_error;
pub mod options;
mod outcome;
pub mod players;
pub mod registry;
pub mod review;
mod serde_text;
pub mod show;
mod side;
mod status;
mod stop;
mod strategy;
mod turn;

pub use board::{Game, ViewRules};
pub use board_error::BoardError;
pub use limits::Limits;
pub use message::Message;
pub use option_error::OptionError;
pub use options::Options;
pub use outcome::Outcome;
pub(crate) use serde_text::serde_as_text;
pub use show::Show;
pub use side::Side;
pub use status::Status;
pub use stop::Stop;
pub use strategy::Strategy;
pub use turn::{spielzug, turn};
