//! Unix, where a bot leads a process group. What Linux and macOS do differently is in `system`.

mod child;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod macos;
// It works on Linux too, and so is tested there.
#[cfg(any(test, not(target_os = "linux")))]
mod pedigree;
mod programs;
mod signals;
mod supervisor;

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(not(target_os = "linux"))]
use macos as system;

pub use child::Process;
pub use programs::{is_executable, is_installed, is_no_program, to_start};
pub use signals::wait_if_ending;
pub use supervisor::{Listing, Supervisor};
pub use system::{Guardian, load, own_wait_for_a_core, run_as_helper};

pub const CAN_SUSPEND: bool = true;

/// A child of this program, or a process that descends from one.
#[derive(Clone, Copy)]
pub struct Descendant {
    pub id: i32,
    /// Whether it is sure that this program, or one of its bots, has started it.
    pub is_ours: bool,
    /// Its ancestor that is a child of this program, and that ancestor's process group.
    pub eldest: i32,
    pub eldest_group: i32,
}

/// `None` if the process has gone.
fn group_of(process: i32) -> Option<i32> {
    // The kernel's own processes have the group 0, which `nix` accepts and `rustix` does not.
    let group = nix::unistd::getpgid(Some(nix::unistd::Pid::from_raw(process)));
    Some(group.ok()?.as_raw())
}
