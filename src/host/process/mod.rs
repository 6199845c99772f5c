//! Other programs: how they are started, watched and ended. Nothing here knows what they say.
//!
//! All that differs between systems lies in the module `system`, which is `unix` or `windows`:
//!
//! | each has | for |
//! |---|---|
//! | `Process` | a program with all that it starts, and its pipes |
//! | `Supervisor`, `wait_if_ending` | the memory limit, and the end of this program |
//! | `Listing` | a program that is trusted |
//! | `Guardian`, `run_as_helper` | confinement |
//! | `load`, `own_wait_for_a_core` | how busy the machine is |
//! | `CAN_SUSPEND` | what the system can do |
//! | `to_start`, `is_installed`, `is_executable`, `is_no_program` | which files are programs |

mod completion;
mod launch;
#[cfg(not(target_os = "linux"))]
mod no_confinement;
pub mod runtimes;
mod scratch;
mod tool;
#[cfg(unix)]
mod unix;
mod usage;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

pub use completion::{Ending, complete};
pub use launch::{Confinement, Launch, is_script};
pub use scratch::Scratch;
pub use system::{
    CAN_SUSPEND, Guardian, Process, Supervisor, is_executable, is_installed, is_no_program, load,
    own_wait_for_a_core, run_as_helper, wait_if_ending,
};
pub use tool::Tool;
pub use usage::Usage;

/// Where a process has written something.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Stdout,
    Stderr,
}

/// What a [`Tool`] has left.
pub struct ToolOutput {
    pub has_succeeded: bool,
    pub stdout: String,
    pub stderr: String,
}

/// What a bot was ended for.
#[derive(Clone, Copy)]
#[cfg_attr(
    not(target_os = "linux"),
    expect(dead_code, reason = "only a confined bot has the other limits")
)]
pub enum Excess {
    Memory,
    /// More than so many processes and threads.
    Processes(usize),
    /// More than so many files in its scratch folder, or folders that are nested too deeply.
    Files(usize),
}
