//! macOS, and any other Unix without `/proc`. It has the same items as `linux`.

use super::{Descendant, pedigree::Pedigree, supervisor::ExcessCell};
use crate::{
    game::lock,
    host::process::{Confinement, Excess, Launch, Usage},
};
use std::{
    io,
    path::Path,
    process::{ChildStdin, Command},
    sync::Mutex,
    time::Duration,
};

pub use crate::host::process::no_confinement::{Guardian, run_as_helper};

/// `None` until tracking starts.
static PEDIGREE: Mutex<Option<Pedigree>> = Mutex::new(None);

pub fn start_tracking() -> io::Result<()> {
    *lock(&PEDIGREE) = Some(Pedigree::new()?);
    Ok(())
}

pub fn descendants() -> Vec<Descendant> {
    lock(&PEDIGREE)
        .as_mut()
        .map_or(Vec::new(), Pedigree::update)
}

/// A page that several processes share counts for each.
pub fn memory_excess(limit: u64, bot: &[Descendant], _scratch: Option<&Path>) -> Option<Excess> {
    let bytes = lock(&PEDIGREE).as_ref()?.resident_bytes(bot);
    (bytes > limit).then_some(Excess::Memory)
}

/// Safe Rust cannot ask that here.
pub fn is_ignored(_signal: i32) -> bool {
    false
}

pub fn load() -> Option<f32> {
    None
}

pub fn usage_of_bot(_group: i32) -> Usage {
    Usage::default()
}

pub fn own_wait_for_a_core() -> Duration {
    Duration::ZERO
}

/// It has no value, since nothing is confined.
pub enum Sandbox {}

impl Sandbox {
    pub fn new(confinement: &Confinement) -> io::Result<(Sandbox, Command)> {
        match *confinement.guardian {}
    }

    pub fn scratch(&self) -> &Path {
        match *self {}
    }

    pub fn start(&mut self, _: i32, _: ExcessCell, _: &Launch, _: u64) -> io::Result<ChildStdin> {
        match *self {}
    }
}
