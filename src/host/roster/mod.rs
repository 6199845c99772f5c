//! From what a user writes for a player to something that can play.

pub mod folder;
mod sml;

use super::process::{Launch, Supervisor};
use crate::{
    contest::{BotLimits, Entrant, EntrantId, Plan, PlayerSpec},
    game::{Game, registry::AnyGame},
    games::connect_four,
    text::quoted,
};
use anyhow::{Context, anyhow, ensure};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

const KAGGLE_ADAPTER: &str = include_str!("../../../protocol/adapters/kaggle.py");

/// An entrant's player, ready to be asked or started.
pub enum ReadyPlayer {
    /// By its name.
    BuiltIn(String),
    Program(Launch),
}

/// The player of each entrant.
pub struct Roster {
    players: Vec<ReadyPlayer>,
    /// Held if any of them is a program.
    _supervisor: Option<Arc<Supervisor>>,
}

impl Roster {
    /// The players' paths start from `folder`. What the organiser has to mend is an error here; what
    /// a bot's author has to mend is a forfeit later.
    pub fn new(
        game: &dyn AnyGame,
        plan: &Plan,
        folder: &Path,
        jobs: usize,
    ) -> anyhow::Result<Roster> {
        let is_program = |entrant: &Entrant| !matches!(entrant.player, PlayerSpec::BuiltIn(_));
        let supervisor = if plan.entrants.iter().any(is_program) {
            Some(Supervisor::shared()?)
        } else {
            None
        };
        let folder = absolute(folder)?;
        let ready = |entrant: &Entrant| {
            let player = make_ready(game, &entrant.player, &folder, plan.limits, jobs);
            player.with_context(|| format!("the player {}", quoted(&entrant.name)))
        };
        let players = plan
            .entrants
            .iter()
            .map(ready)
            .collect::<anyhow::Result<_>>()?;
        Ok(Roster {
            players,
            _supervisor: supervisor,
        })
    }

    pub fn player(&self, entrant: EntrantId) -> &ReadyPlayer {
        &self.players[entrant.0]
    }
}

/// The absolute path of `folder`, which is empty for the current one.
pub(super) fn absolute(folder: &Path) -> std::io::Result<PathBuf> {
    std::path::absolute(folder.join("."))
}

fn make_ready(
    game: &dyn AnyGame,
    player: &PlayerSpec,
    folder: &Path,
    limits: BotLimits,
    jobs: usize,
) -> anyhow::Result<ReadyPlayer> {
    let launch = match player {
        PlayerSpec::BuiltIn(name) => {
            let name = game.read_player(Some(name)).map_err(|cause| {
                anyhow!("{cause}; a program is written 'cmd:COMMAND LINE', sml:FILE or kaggle:FILE")
            })?;
            return Ok(ReadyPlayer::BuiltIn(name));
        }
        PlayerSpec::Command(line) => Launch::from_command_line(line, folder)?,
        PlayerSpec::Sml(file) => sml::launch(
            &connect_four_file("sml", game, folder, file)?,
            folder,
            limits,
        )?,
        PlayerSpec::Kaggle(file) => {
            kaggle(connect_four_file("kaggle", game, folder, file)?, folder)?
        }
    };
    let cores = (launch.cores / jobs).max(1);
    Ok(ReadyPlayer::Program(Launch { cores, ..launch }))
}

/// The file of a solution to the 1998 assignment or of a Kaggle agent, which play one game only.
fn connect_four_file(
    kind: &str,
    game: &dyn AnyGame,
    folder: &Path,
    file: &str,
) -> anyhow::Result<PathBuf> {
    let name = connect_four::Board::NAME;
    ensure!(game.name() == name, "{kind}: players know only {name}");
    let file = folder.join(file);
    ensure!(file.is_file(), "there is no file {}", file.display());
    Ok(file)
}

fn kaggle(agent: PathBuf, folder: &Path) -> anyhow::Result<Launch> {
    ensure!(
        which::which("python3").is_ok(),
        "kaggle: players need python3"
    );
    let arguments = vec!["-c".into(), KAGGLE_ADAPTER.into(), agent.into()];
    Ok(Launch::new("python3", arguments, folder))
}
