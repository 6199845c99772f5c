//! `spielzug pages`, which serves `protocol/wasm/build.sh` alone and is not a stable command.

use crate::{game::registry::Registry, host::files, ui::web::pages};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Pages {
    /// An existing folder
    folder: PathBuf,
}

impl Pages {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        for file in pages::files(registry) {
            files::replace(&self.folder.join(file.name), file.text)?;
        }
        Ok(())
    }
}
