//! `spielzug completions`.

use clap::Args;
use std::io::{self, Write};

#[derive(Args)]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut program: clap::Command) -> anyhow::Result<()> {
        // The generator would panic if stdout is closed, so it writes to memory.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut program, "spielzug", &mut script);
        Ok(io::stdout().write_all(&script)?)
    }
}
