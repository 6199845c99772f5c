//! Other programs: how they are started, watched and ended. Nothing here knows what they say.

#[cfg(unix)]
mod child;
mod completion;
#[cfg_attr(not(target_os = "linux"), path = "no_confinement.rs")]
mod confine;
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
#[cfg(unix)]
mod tool;
#[cfg(not(unix))]
mod unsupported;
mod usage;

pub use completion::{Ending, complete};
pub use confine::{Guardian, run_as_helper};
pub use launch::{Confinement, Launch, is_script};
pub use scratch::Scratch;
pub use table::load;
#[cfg(not(unix))]
pub use unsupported::{Process, Supervisor, Tool, wait_if_ending};
pub use usage::{Usage, own_wait_for_a_core};
#[cfg(unix)]
pub use {child::Process, signals::wait_if_ending, supervisor::Supervisor, tool::Tool};

/// Where a process has written something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// What a [`Tool`] has left.
pub struct Ended {
    pub has_succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// What a bot was ended for.
#[derive(Clone, Copy)]
pub enum Excess {
    Memory,
    /// More than so many processes and threads.
    Processes(usize),
    /// More than so many files in its scratch folder, or folders that are nested too deeply.
    Files(usize),
}
