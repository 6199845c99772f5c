//! `spielzug` without a command: the line protocol on stdin and stdout.

use super::{flags::SettingsFlags, tell};
use crate::{
    game::registry::Registry,
    host::pipe,
    protocol::{COMMANDS, Settings},
    text::quoted,
};
use anyhow::bail;
use clap::Args;
use std::io::{self, IsTerminal};

#[derive(Args)]
pub struct Protocol {
    /// The player for requests without `player=` [default: best]
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Protocol {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        if let Some(name) = &self.player {
            check_player(name, registry)?;
        }
        let settings = Settings {
            player: self.player,
            ..self.settings.settings(registry)?
        };
        if io::stdin().is_terminal() {
            tell("reading protocol lines; try 'hello', or 'quit' and then 'spielzug --help'");
        }
        Ok(pipe::serve(
            io::stdin().lock(),
            io::stdout().lock(),
            settings,
        )?)
    }
}

/// Fails unless some game has a player of this name.
fn check_player(name: &str, registry: &Registry) -> anyhow::Result<()> {
    let mut causes = Vec::new();
    for entry in registry.entries() {
        match entry.game.read_player(Some(name)) {
            Ok(_) => return Ok(()),
            Err(cause) => causes.push(cause.to_string()),
        }
    }
    bail!(
        "no game has the player {}:\n  {}",
        quoted(name),
        causes.join("\n  ")
    )
}

/// The protocol's requests, for the help.
pub fn requests() -> String {
    let line = |(command, arguments): &(&str, &[&str])| {
        format!("  {}\n", [&[*command], *arguments].concat().join(" "))
    };
    let lines: String = COMMANDS.iter().map(line).collect();
    format!(
        "The requests of the line protocol, which may be followed by KEY=VALUE options:\n{lines}"
    )
}
