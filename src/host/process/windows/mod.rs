//! Windows, where a bot and all that it starts are in a job object. The system ends that job when this
//! program ends in any way, so there is no Ctrl-C to listen for.

mod child;
mod job;
mod pipes;
mod programs;

pub use super::no_confinement::{Guardian, run_as_helper};
pub use child::Process;
pub use programs::{is_executable, is_installed, is_no_program, to_start};

use anyhow::Context;
use std::{
    io,
    process::{Child, Command},
    sync::{Arc, Once},
    thread,
    time::Duration,
};

pub const CAN_SUSPEND: bool = false;

/// Sees to it that no bot uses too much memory.
pub struct Supervisor(());

impl Supervisor {
    pub fn shared() -> anyhow::Result<Arc<Supervisor>> {
        static WATCHER: Once = Once::new();
        sysinfo::System::new().context("cannot measure the memory of bots")?;
        WATCHER.call_once(|| {
            thread::spawn(job::watch_memory);
        });
        Ok(Arc::new(Supervisor(())))
    }

    /// Only Slurm needs this, and Windows has none.
    pub fn run_on_signal(_: Command) {}
}

/// A trusted program shares this one's console, and so its Ctrl-C.
pub struct Listing;

impl Listing {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Listing)> {
        Ok((command.spawn()?, Listing))
    }
}

/// No bot ends before this program does, so there is nothing to wait for.
pub fn wait_if_ending() {}

pub fn load() -> Option<f32> {
    None
}

pub fn own_wait_for_a_core() -> Duration {
    Duration::ZERO
}
