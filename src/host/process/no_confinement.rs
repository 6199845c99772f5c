//! Only Linux can confine a bot. These types have no values, so their methods can never be called.

use std::{path::Path, process::ExitCode, sync::Arc};

pub enum Guardian {}

impl Guardian {
    pub fn start() -> anyhow::Result<Arc<Guardian>> {
        anyhow::bail!(
            "only Linux can confine bots; use that, in a virtual machine or WSL 2 if need be. To run bots with \
             all your rights instead, write confine = false in the tournament file, or leave out --confine"
        )
    }

    pub fn folder(&self) -> &Path {
        match *self {}
    }
}

#[cfg(unix)]
pub enum Sandbox {}

#[cfg(unix)]
impl Sandbox {
    pub fn new(
        confinement: &super::Confinement,
    ) -> std::io::Result<(Sandbox, std::process::Command)> {
        match *confinement.guardian {}
    }

    pub fn scratch(&self) -> &Path {
        match *self {}
    }

    pub fn start(
        &mut self,
        _: i32,
        _: super::supervisor::Alarm,
        _: &super::Launch,
        _: u64,
    ) -> std::io::Result<std::process::ChildStdin> {
        match *self {}
    }
}

pub fn run_as_helper() -> Option<ExitCode> {
    None
}
