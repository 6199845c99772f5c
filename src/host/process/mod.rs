//! Other programs: how they are started, watched and ended. Nothing here knows what they say.

#[cfg(unix)]
mod child;
mod launch;
#[cfg(unix)]
mod memory;
pub mod runtimes;
mod scratch;
#[cfg(unix)]
mod signals;
#[cfg(unix)]
mod supervisor;
mod table;
#[cfg(not(unix))]
mod unsupported;
mod usage;

pub use launch::Launch;
pub use scratch::Scratch;
pub use table::load;
#[cfg(not(unix))]
pub use unsupported::{Process, Supervisor, wait_if_ending};
pub use usage::{Usage, own_wait_for_a_core};
#[cfg(unix)]
pub use {child::Process, signals::wait_if_ending, supervisor::Supervisor};

/// Where a process has written something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}
