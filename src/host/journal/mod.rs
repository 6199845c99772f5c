//! The journals in a contest's folder. They grow by one whole line for each game, and are written anew
//! only when the contest is extended.

mod extend;
pub mod lock;
mod merge;
mod reader;
mod writer;

pub use extend::EARLIER;
pub use merge::{drawn_seed, merge, paths, records};
pub use reader::read;
pub use writer::{Journal, Resumed};
