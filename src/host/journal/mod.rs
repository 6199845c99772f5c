//! The journals in a contest's folder. They grow by one whole line for each game, and are written anew
//! only when the contest is extended.

mod extend;
mod follower;
mod games;
pub mod lock;
mod merge;
mod reader;
mod writer;

pub use extend::{AllowedChanges, EARLIER};
pub use follower::Follower;
pub use games::{Games, files_at, games};
pub use merge::{drawn_seed, merge, paths, records};
pub use reader::read;
pub use writer::{Journal, OpenedJournal, check_terms};

/// The folder beside the journal that has what the bots write for debugging.
pub const LOGS: &str = "logs";
