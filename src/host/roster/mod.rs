//! From what a user writes for a player to something that can play.

mod digest;
pub mod folder;
mod hidden;
mod own_files;
mod places;
mod prepared;
mod readable;
pub mod sml;

pub use digest::{digest_of, digests};
pub use places::{Places, resolved};
pub use prepared::{Installed, Prepared, Readiness};

use super::process::{Confinement, Launch, Supervisor, is_installed};
use crate::{
    contest::{BotLimits, EntrantId, Fault, Plan, PlayerSpec, Reason, cause::Cause},
    game::{Game, registry::AnyGame},
    games::connect_four,
    report::check::Kind,
    text::quoted,
};
use anyhow::{Context, anyhow, bail, ensure};
use hidden::HiddenPaths;
use readable::Readable;
use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
    sync::Arc,
};

const KAGGLE_ADAPTER: &str = include_str!("../../../protocol/adapters/kaggle.py");

/// An entrant's player, ready to be asked or started.
pub enum ReadyPlayer {
    /// By its name.
    BuiltIn(String),
    Program(Box<Program>),
    /// There is no program, or it does not compile or load. It loses each game by this fault.
    Unbuilt(Fault),
}

pub struct Program {
    pub launch: Launch,
    pub kind: Kind,
}

/// The player of each entrant.
pub struct Roster {
    players: Vec<ReadyPlayer>,
    /// Held if any of them is a program.
    _supervisor: Option<Arc<Supervisor>>,
}

impl Roster {
    /// For games that have so many `cores` each. What the organiser has to mend is an error here; what a bot's
    /// author has to mend is a forfeit later.
    pub fn new(
        game: &dyn AnyGame,
        plan: &Plan,
        places: &Places,
        cores: usize,
    ) -> anyhow::Result<Roster> {
        let has_programs = plan.has_programs();
        let supervisor = has_programs.then(Supervisor::shared).transpose()?;
        let readable = match has_programs && plan.limits.confine {
            true => Some(Readable::new(places)?),
            false => None,
        };
        let mut players = Vec::new();
        for (entrant, (own, hidden)) in plan.entrants.iter().zip(own_files::of_all(plan, places)) {
            let name = || format!("the player {}", quoted(&entrant.name));
            own.check_readable().with_context(name)?;
            let with_limits = |launch: Launch| Launch {
                cores,
                confinement: readable
                    .as_ref()
                    .map(|readable| readable.confinement(&launch.program, &own, &hidden)),
                ..launch
            };
            let ready = |player, folder| make_ready(game, player, folder, plan.limits, with_limits);
            let player = match places
                .prepared(&entrant.player)
                .map(|prepared| &prepared.readiness)
            {
                None => ready(&entrant.player, &places.base),
                Some(Readiness::Ready(installed) | Readiness::CannotStart(installed)) => {
                    ready(&installed.player, &installed.folder)
                }
                Some(Readiness::BuildFailed(words)) => Ok(not_compiled(words)),
                Some(Readiness::NoProgram(cause)) => {
                    Ok(ReadyPlayer::Unbuilt(Fault::new(Reason::CannotStart, cause)))
                }
            };
            players.push(player.with_context(name)?);
        }
        Ok(Roster {
            players,
            _supervisor: supervisor,
        })
    }

    pub fn player(&self, entrant: EntrantId) -> &ReadyPlayer {
        &self.players[entrant.0]
    }
}

/// `with_limits` adds to a launch what follows from the contest, and not from the player.
fn make_ready(
    game: &dyn AnyGame,
    player: &PlayerSpec,
    folder: &Path,
    limits: BotLimits,
    with_limits: impl Fn(Launch) -> Launch,
) -> anyhow::Result<ReadyPlayer> {
    let (launch, kind) = match player {
        PlayerSpec::BuiltIn(name) => {
            let name = game.read_player(Some(name)).map_err(|cause| {
                anyhow!("{cause}; a program is written 'cmd:COMMAND LINE', src:PATH, sml:FILE or kaggle:FILE")
            })?;
            return Ok(ReadyPlayer::BuiltIn(name));
        }
        PlayerSpec::Command(line) => (
            with_limits(Launch::from_command_line(line, folder)?),
            Kind::Bot,
        ),
        PlayerSpec::Sml(file) => {
            let file = connect_four_file("sml", game, folder, file)?;
            let launch_of = |program: &str| with_limits(Launch::new(program, Vec::new(), folder));
            match sml::compile(&file, limits, &launch_of)? {
                Ok(compiled) => (compiled.launch, Kind::Solution(compiled.style)),
                Err(words) => return Ok(not_compiled(&words)),
            }
        }
        PlayerSpec::Kaggle(file) => {
            let file = connect_four_file("kaggle", game, folder, file)?;
            (with_limits(kaggle(file, folder)?), Kind::Kaggle)
        }
        PlayerSpec::Submission(path) => bail!("{} has not been built", quoted(path)),
    };
    Ok(ReadyPlayer::Program(Box::new(Program { launch, kind })))
}

fn not_compiled(words: &str) -> ReadyPlayer {
    ReadyPlayer::Unbuilt(Fault {
        stderr: words.into(),
        ..Cause::NotBuilt.fault()
    })
}

/// Whether this way to start a submission knows the `game`, and its interpreter is installed.
pub fn can_run(game: &dyn AnyGame, Installed { player, folder, .. }: &Installed) -> bool {
    match player {
        PlayerSpec::Command(line) => Launch::from_command_line(line, folder)
            .is_ok_and(|launch| launch.program.is_absolute() || is_installed(launch.program)),
        _ => game.name() == connect_four::Board::NAME,
    }
}

/// What a compiler may see: the system, and the programs that it `needs` with their `toolchain`.
pub fn confinement_of_build(
    places: &Places,
    needs: &[String],
    toolchain: &[PathBuf],
) -> anyhow::Result<Confinement> {
    let hidden = HiddenPaths::new(Arc::new(places.private()), BTreeSet::new());
    Ok(Readable::new(places)?.confinement_of_build(needs, toolchain, &hidden))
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
    ensure!(is_installed("python3"), "kaggle: players need python3");
    let arguments = vec!["-c".into(), KAGGLE_ADAPTER.into(), agent.into()];
    Ok(Launch::new("python3", arguments, folder))
}
