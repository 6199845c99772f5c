//! Only Linux can confine a bot. A `Guardian` has no value here, so its methods can never be called.

use std::{path::Path, process::ExitCode, sync::Arc};

pub enum Guardian {}

impl Guardian {
    pub fn start() -> anyhow::Result<Arc<Guardian>> {
        anyhow::bail!(
            "only Linux can confine bots; use that, in a virtual machine or WSL 2 if need be. To run bots with \
             all your rights instead, write confine = false in the tournament file (for grade, in the file of --plan), \
             or leave out --confine"
        )
    }

    pub fn folder(&self) -> &Path {
        match *self {}
    }
}

pub fn run_as_helper() -> Option<ExitCode> {
    None
}
