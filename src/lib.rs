#![doc = include_str!("../README.md")]

// The shape that all games share.
mod chance;
mod error;
mod game;
mod limits;
mod list;
mod message;
mod notation;
mod options;
#[cfg(feature = "cli")]
mod screen;
mod toml_file;

// The games. None imports another.
pub mod battleship;
pub mod connect_four;
mod games;
pub mod mastermind;
pub mod souls;

// Pure, and written once for all games.
#[cfg(feature = "cli")]
mod contest;
pub mod protocol;

// The only code with processes, clocks, files and sockets.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "cli")]
mod host;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(feature = "cli")]
mod web;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;

pub use error::{BoardError, OptionError, WordError};
pub use game::{Game, Status, Strategy};
pub use limits::{Limits, Stop};
pub use message::Message;
pub use options::Options;
pub use toml_file::FileError;
