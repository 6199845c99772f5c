//! What `match`, `tournament`, `check` and `grade` share: finding the rules, and running a contest in view.

use super::{
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
    game_name,
    progress::{self, ProgressDisplay},
    tell,
};
use crate::{
    contest::{
        Entrant, Plan, Standings,
        opening::list::{self, List},
        pairing::Shard,
    },
    game::registry::{AnyGame, Entry, Registry},
    host::{
        CAN_SUSPEND,
        build::{self, Submissions},
        files,
        hand_in::Class,
        journal::AllowedChanges,
        judge::{Judge, JudgedGame},
        machine,
        roster::{Installed, Places, Prepared, Readiness},
        runner::{self, Setup},
        slurm,
    },
    text::{one_line, quoted},
};
use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

// How a contest is run and shown.
#[derive(Args)]
pub struct RunFlags {
    /// Games side by side; at most one per core, so that nobody loses on time [default: one per core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub jobs: Option<u16>,
    /// Play this player's games in --out again, and all that followed from them; can be given several times
    #[arg(long, value_name = "NAME", requires = "out")]
    redo: Vec<String>,
    /// Print the result as one JSON object
    #[arg(long)]
    pub json: bool,
}

impl RunFlags {
    pub fn jobs_within(&self, cores: usize) -> usize {
        self.jobs.map_or(cores, usize::from).min(cores)
    }
}

/// Where a contest's files are.
pub struct Files<'a> {
    pub places: Places,
    /// A file whose openings take the place of the plan's.
    pub openings: Option<PathBuf>,
    pub out: Option<&'a Path>,
}

impl Files<'_> {
    /// The plan with its openings, and the places with what no bot may read.
    pub fn applied_to(self, plan: Plan, game: &dyn AnyGame) -> anyhow::Result<(Plan, Places)> {
        let plan = build::with_paths_as_submissions(plan, game, &self.places.base);
        let plan = match &self.openings {
            Some(path) => with_openings_from(path, plan, game)?,
            None => plan,
        };
        let own = self.out.into_iter().chain(self.openings.as_deref());
        Ok((plan, own.fold(self.places, Places::with_referees_file)))
    }
}

/// Who plays which games.
pub enum Venue {
    /// This program plays all.
    Here,
    /// It plays this share.
    Shard(Shard),
    Slurm(slurm::Request),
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
        tell(warning);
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
pub enum GameSource<'a> {
    Registered(&'a Entry),
    Judged(JudgedGame),
}

impl<'a> GameSource<'a> {
    /// Starts the plan's judge in the folder `base`, if it has one.
    pub fn of(plan: &Plan, base: &Path, registry: &'a Registry) -> anyhow::Result<GameSource<'a>> {
        match &plan.judge {
            Some(command) => {
                let judge = Judge::start(command, base, plan.limits.start_ms)?;
                let game = judge.game(&plan.game)?;
                if game.shows_seed(&plan.rules)? {
                    tell(
                        "the judge's view shows the seed, so a bot can foresee all that follows from it",
                    );
                }
                Ok(GameSource::Judged(game))
            }
            None => Ok(GameSource::Registered(registry.find(&plan.game)?)),
        }
    }

    pub fn game(&self) -> &dyn AnyGame {
        match self {
            GameSource::Registered(entry) => entry.game,
            GameSource::Judged(game) => game,
        }
    }

    /// A judge's game has none.
    pub fn entry(&self) -> Option<&'a Entry> {
        match self {
            GameSource::Registered(entry) => Some(entry),
            GameSource::Judged(_) => None,
        }
    }
}

/// Builds the plan's submissions, and shows the progress of that on stderr.
pub fn prepare(
    game: &dyn AnyGame,
    plan: &Plan,
    submissions: &Submissions,
    places: Places,
    out: Option<&Path>,
    jobs: usize,
) -> anyhow::Result<Places> {
    if plan.has_programs() && plan.limits.suspend && !CAN_SUSPEND {
        tell(
            "this system cannot suspend a bot, so bots may think during the other's turn; suspend = false accepts that",
        );
    }
    let bar = progress::bar("submissions built", 0)?;
    let places = submissions.prepare(game, plan, places, out, jobs, |progress| {
        bar.set_length(progress.total as u64);
        bar.set_position(progress.done as u64);
    });
    bar.finish_and_clear();
    let places = places?;
    for entrant in &plan.entrants {
        for doubt in places
            .prepared(&entrant.player)
            .map(doubts)
            .unwrap_or_default()
        {
            tell(one_line(&format!("{}: {doubt}", quoted(&entrant.name))));
        }
    }
    Ok(places)
}

/// What the organiser should look at, since another program than the one that is meant may run, or none.
fn doubts(prepared: &Prepared) -> Vec<String> {
    let mut doubts = prepared.troubles.clone();
    match &prepared.readiness {
        Readiness::NoProgram(cause) => doubts.push(cause.clone()),
        Readiness::Ready(Installed {
            main,
            passed_over: Some(file),
            ..
        }) => {
            doubts.push(format!(
                "{file} does not build or start as a player, so {main} runs instead"
            ));
        }
        Readiness::Ready(Installed { main, .. }) if !prepared.alternatives.is_empty() => {
            doubts.push(format!(
                "{main} runs, and not {}",
                prepared.alternatives.join(" or ")
            ));
        }
        _ => {}
    }
    doubts
}

/// Plays what is left of a contest, and prints the standings.
pub fn run(
    plan: Plan,
    submissions: &Submissions,
    files: Files,
    venue: Venue,
    flags: &RunFlags,
    registry: &Registry,
) -> anyhow::Result<()> {
    let source = GameSource::of(&plan, &files.places.base, registry)?;
    let (game, entry, out) = (source.game(), source.entry(), files.out);
    let (plan, places) = files.applied_to(plan, game)?;
    plan.check()?;
    let places = prepare(
        game,
        &plan,
        submissions,
        places,
        out,
        flags.jobs_within(cores_for(&venue, flags)),
    )?;
    let standings = play(game, plan, &setup(entry, &places, out, &venue, flags))?;
    let text = if flags.json {
        serde_json::to_string(&standings)? + "\n"
    } else {
        standings.to_string()
    };
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn cores_for(venue: &Venue, flags: &RunFlags) -> usize {
    match venue {
        Venue::Shard(_) if machine::is_under_gnu_parallel() => {
            machine::cores().min(flags.jobs.map_or(1, usize::from))
        }
        _ => machine::cores(),
    }
}

/// How the runner is to play at this `venue`.
pub fn setup<'a>(
    entry: Option<&'a Entry>,
    places: &'a Places,
    out: Option<&'a Path>,
    venue: &'a Venue,
    flags: &'a RunFlags,
) -> Setup<'a> {
    let cores = cores_for(venue, flags);
    Setup {
        places,
        out,
        shard: match venue {
            Venue::Shard(shard) => Some(*shard),
            _ => None,
        },
        slurm: match venue {
            Venue::Slurm(request) => Some(request),
            _ => None,
        },
        allowed_changes: AllowedChanges {
            redo: &flags.redo,
            any_entrants: false,
        },
        jobs: flags.jobs_within(cores),
        cores,
        entry,
    }
}

/// Plays what is left of a contest whose players are ready, and shows its progress on stderr.
pub fn play(game: &dyn AnyGame, plan: Plan, setup: &Setup) -> anyhow::Result<Standings> {
    let mut display = ProgressDisplay::new(plan.limits.confine)?;
    let standings = runner::run(game, plan, setup, |progress| display.show(progress));
    display.hide();
    let standings = standings?;
    display.sum_up(standings.games);
    Ok(standings)
}

fn with_openings_from(path: &Path, plan: Plan, game: &dyn AnyGame) -> anyhow::Result<Plan> {
    // Wrong rules are not the fault of this file.
    game.start(&plan.rules, 0)?;
    ensure!(
        path.exists() || path.as_os_str() != "balanced",
        "--openings takes a file; for balanced ones, write --opening balanced"
    );
    let List { opening, scores } = list::read(&files::read(path)?, game, &plan.rules)
        .with_context(|| path.display().to_string())?;
    if scores > 0 {
        tell(format_args!(
            "{}: lines whose last number is read as a score, and not as a move: {scores}",
            path.display()
        ));
    }
    Ok(Plan { opening, ..plan })
}

pub fn note_not_unpacked(class: &Class) {
    for path in &class.not_unpacked {
        tell(format_args!(
            "{} cannot be unpacked under this path, and is left out",
            quoted(path)
        ));
    }
}
