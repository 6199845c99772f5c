//! The journals in a contest's folder. They only ever grow, by one whole line for each game.

mod merge;
mod reader;
mod writer;

pub use merge::{merge, paths, records};
pub use reader::read;
pub use writer::{Journal, Resumed};
