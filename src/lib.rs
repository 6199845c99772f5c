//! x

mod chance;
pub mod connect_four;
mod error;
mod game;
mod limits;
mod list;
mod message;
mod notation;
mod options;

pub use error::{BoardError, OptionError, WordError};
pub use game::{Game, Status, Strategy};
pub use limits::{Limits, Stop};
pub use message::Message;
pub use options::Options;
