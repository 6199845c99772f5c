//! What `match`, `tournament` and `check` share: finding the rules, and running a contest in view.

use super::{
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
    game_name, note,
};
use crate::{
    contest::{Entrant, EntrantId, Plan, Reason, Record, opening, pairing::Shard},
    game::registry::{AnyGame, Entry, GameError, Registry},
    host::{
        files,
        judge::{Judge, JudgedGame},
        roster::Places,
        runner::{self, Progress, Setup},
        threads,
    },
    report::fault,
    text::quoted,
};
use anyhow::Context;
use clap::{Args, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use std::{
    collections::HashSet,
    io::{self, Write},
    path::{Path, PathBuf},
};

// How a contest is run and shown.
#[derive(Args)]
pub struct RunFlags {
    /// Games side by side; at most one per core, so that nobody loses on time [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    jobs: Option<u16>,
    /// Play this player's games in --out again, and all that followed from them; can be given several times
    #[arg(long, value_name = "NAME", requires = "out")]
    redo: Vec<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

/// Where a contest's files are.
pub struct Folders<'a> {
    pub places: Places,
    /// A file whose openings take the place of the plan's.
    pub openings: Option<PathBuf>,
    pub out: Option<&'a Path>,
}

/// The game's entry in the registry, unless a `judge` knows its rules.
pub fn entry<'a>(
    registry: &'a Registry,
    game: &str,
    judge: Option<&str>,
) -> Result<Option<&'a Entry>, clap::Error> {
    match judge {
        Some(_) => Ok(None),
        None => game_name::find(registry, game).map(Some),
    }
}

/// The plan that a command line stands for. Each player is its own name.
pub fn plan_from_flags(
    registry: &Registry,
    game: &GameFlags,
    rules: &RuleArguments,
    JudgeFlag { judge }: JudgeFlag,
    players: &[String],
    bots: &BotFlags,
) -> anyhow::Result<Plan> {
    let entry = entry(registry, &game.game, judge.as_deref())?;
    let (rules, seed) = game.rules_and_seed(rules, entry)?;
    for warning in bots.warnings() {
        note(format_args!("spielzug: {warning}"));
    }
    let entrants = players.iter().map(|player| Entrant::new(player, player));
    Ok(Plan {
        judge,
        rules: rules.sorted(),
        seed,
        limits: bots.limits(),
        ..Plan::new(&game.game, entrants.collect())
    })
}

/// Who knows the rules of a plan's game.
pub enum GameSource {
    Registered(&'static dyn AnyGame),
    Judged(JudgedGame),
}

impl GameSource {
    /// Starts the plan's judge in the folder `base`, if it has one.
    pub fn of(plan: &Plan, base: &Path, registry: &Registry) -> anyhow::Result<GameSource> {
        match &plan.judge {
            Some(command) => {
                let judge = Judge::start(command, base, plan.limits.start_ms)?;
                Ok(GameSource::Judged(judge.game(&plan.game)?))
            }
            None => Ok(GameSource::Registered(registry.find(&plan.game)?.game)),
        }
    }

    pub fn game(&self) -> &dyn AnyGame {
        match self {
            GameSource::Registered(game) => *game,
            GameSource::Judged(game) => game,
        }
    }
}

/// Plays what is left of a contest, shows its progress on stderr, and prints the standings.
pub fn run(
    plan: Plan,
    folders: Folders,
    shard: Option<Shard>,
    flags: &RunFlags,
    registry: &Registry,
) -> anyhow::Result<()> {
    let source = GameSource::of(&plan, &folders.places.base, registry)?;
    let plan = match &folders.openings {
        Some(path) => with_openings_from(path, plan, source.game())?,
        None => plan,
    };
    let places = folders
        .out
        .into_iter()
        .chain(folders.openings.as_deref())
        .fold(folders.places, Places::with_secret);
    let setup = Setup {
        places: &places,
        out: folders.out,
        shard,
        redo: &flags.redo,
        jobs: flags
            .jobs
            .map_or(usize::MAX, usize::from)
            .min(threads::cores()),
        entry: entry(registry, &plan.game, plan.judge.as_deref())?,
    };
    let mut display = ProgressDisplay::new(plan.limits.confine)?;
    let standings = runner::run(source.game(), plan, &setup, |progress| {
        display.show(progress)
    });
    display.bar.finish_and_clear();
    let standings = standings?;
    display.sum_up(standings.games);
    let text = if flags.json {
        serde_json::to_string(&standings)? + "\n"
    } else {
        standings.to_string()
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn with_openings_from(path: &Path, plan: Plan, game: &dyn AnyGame) -> anyhow::Result<Plan> {
    // Wrong rules are not the fault of this file.
    game.start(&plan.rules, 0)?;
    let opening = opening::list::read(&files::read(path)?, game, &plan.rules)
        .with_context(|| path.display().to_string())?;
    Ok(Plan { opening, ..plan })
}

/// A bar, and each player's first forfeit of each kind.
struct ProgressDisplay {
    bar: ProgressBar,
    is_confined: bool,
    is_resumed: bool,
    played: u64,
    shown: HashSet<(EntrantId, Reason)>,
}

impl ProgressDisplay {
    fn new(is_confined: bool) -> anyhow::Result<ProgressDisplay> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left{msg}")?;
        Ok(ProgressDisplay {
            bar: ProgressBar::new(0).with_style(style),
            is_confined,
            is_resumed: false,
            played: 0,
            shown: HashSet::new(),
        })
    }

    fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Changed(name) => note(format_args!(
                "spielzug: {} has changed since it played; those games count until --redo NAME plays them again",
                quoted(name)
            )),
            Progress::Resumed => self.is_resumed = true,
            Progress::Due(games) => self.bar.inc_length(games),
            Progress::Tested(test) => self.bar.set_message(format!(
                " at most; LLR {:.2} of ±{:.2}",
                test.llr, test.upper
            )),
            Progress::Disturbed(game) => self.bar.suspend(|| {
                note(format_args!(
                    "spielzug: game {game} does not count: {}",
                    GameError::Disturbed
                ))
            }),
            Progress::Played(record) => {
                self.played += 1;
                self.bar.inc(1);
                self.show_forfeits(record);
            }
        }
    }

    /// After a run that went on from an earlier one, says how much of the result is new.
    fn sum_up(&self, games: u64) {
        if self.is_resumed {
            let taken_over = games.saturating_sub(self.played);
            note(format_args!(
                "spielzug: games taken over: {taken_over}; played now: {}",
                self.played
            ));
        }
    }

    fn show_forfeits(&mut self, record: &Record) {
        for forfeit in record.forfeits() {
            let entrant = record.fixture.entrants[forfeit.seat];
            let is_new = self.shown.insert((entrant, forfeit.fault.reason));
            if is_new {
                let mut text = fault::forfeit_in(record, forfeit);
                if self.is_confined
                    && let Some(advice) = fault::advice_on_confinement(&forfeit.fault)
                {
                    text += &format!("\n    {advice}");
                }
                self.bar.suspend(|| note(text));
            }
        }
    }
}
