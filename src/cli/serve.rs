//! `spielzug serve`.

use super::flags::SettingsFlags;
use crate::{game::registry::Registry, ui::web};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Serve {
    /// The port on 127.0.0.1; 0 takes a free one
    #[arg(long, value_name = "N", default_value_t = 1998)]
    port: u16,
    /// Also show the tournament in this folder, live
    #[arg(long, value_name = "DIR")]
    follow: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Serve {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        web::serve(self.port, self.follow, self.settings.settings(registry)?)
    }
}
