//! Runs a contest: plays the games that are due on several threads, until none is left.

pub mod output;
mod players;
mod redo;
mod scoreboard;
mod start;

use super::{
    bot::Log,
    journal::AllowedChanges,
    machine, process,
    roster::{Places, Roster},
    slurm::{self, Quarantine},
    threads::on_threads,
};
use crate::{
    contest::{
        BySeat, Fixture, Plan, Record, Referee, SprtResult, Standings,
        pairing::{self, Shard},
        referee::driver,
    },
    game::{
        lock,
        registry::{AnyGame, Entry, GameError},
    },
    text::quoted,
};
use anyhow::bail;
use players::SeatedPlayers;
use scoreboard::Scoreboard;
use start::Resumption;
use std::{
    path::Path,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

/// How often a game is begun before the machine is taken to be too busy for the contest.
const MAX_ATTEMPTS: usize = 3;

/// Where and how a contest is run. None of this changes a game.
pub struct Setup<'a> {
    pub places: &'a Places,
    /// The folder for journal, logs, standings and report.
    pub out: Option<&'a Path>,
    pub shard: Option<Shard>,
    /// What may have changed since the games in `out` were played.
    pub allowed_changes: AllowedChanges<'a>,
    /// How many games are played side by side.
    pub jobs: usize,
    /// How many cores they have together.
    pub cores: usize,
    /// With this, Slurm plays the games.
    pub slurm: Option<&'a slurm::Request>,
    /// The game's entry, for the pictures in the report. A judge's game has none.
    pub entry: Option<&'a Entry>,
}

/// What the runner has to tell while it works.
pub enum Progress<'a> {
    /// The entrant of this name has played with other files than it has now.
    Changed(&'a str),
    /// The journals had games already.
    Resumed,
    /// So many games no longer count, since the entrants have changed.
    Dropped(u64),
    Slurm(slurm::Event<'a>),
    /// So many more games have become due.
    Due(u64),
    /// This game has been played and recorded.
    Played(&'a Record),
    /// The plan's test stands so.
    Tested(SprtResult),
    /// This game has no result, since the machine was too busy or stood still.
    Disturbed(Fixture),
}

/// Plays what is left of the contest.
pub fn run(
    game: &dyn AnyGame,
    plan: Plan,
    setup: &Setup,
    mut tell: impl FnMut(Progress) + Send,
) -> anyhow::Result<Standings> {
    // What is wrong with the plan, the rules or the players shows before any file is made.
    plan.check()?;
    Referee::for_game(game, &plan, Fixture::FIRST)?;
    let roster = Roster::new(game, &plan, setup.places, (setup.cores / setup.jobs).max(1))?;

    let Resumption {
        plan,
        results,
        recorder,
    } = match (setup.out, setup.slurm) {
        (Some(out), Some(request)) => {
            start::after_slurm(out, request, game, plan, setup, &mut tell)?
        }
        (Some(out), None) => start::in_folder(out, game, plan, setup, &mut tell)?,
        (None, _) => start::afresh(plan)?,
    };
    let runner = Runner {
        game,
        plan: &plan,
        roster: &roster,
        logs: output::logs(&plan, setup.out),
        scoreboard: Mutex::new(Scoreboard::new(&plan, results, recorder, tell)),
        has_failed: AtomicBool::new(false),
    };
    while runner.play_stage(setup)? {}

    let mut scoreboard = lock(&runner.scoreboard);
    scoreboard.sync()?;
    let standings = Standings::new(&plan, &scoreboard.results);
    if let (Some(out), None) = (setup.out, setup.shard) {
        output::write_standings(out, &standings)?;
        output::write_report(out, game, &plan, &scoreboard.results, &standings, setup)?;
    }
    Ok(standings)
}

/// What the jobs share.
struct Runner<'a, Tell> {
    game: &'a dyn AnyGame,
    plan: &'a Plan,
    roster: &'a Roster,
    logs: Vec<Log>,
    scoreboard: Mutex<Scoreboard<'a, Tell>>,
    /// Once a job has failed, the others begin no further game.
    has_failed: AtomicBool,
}

impl<Tell: FnMut(Progress) + Send> Runner<'_, Tell> {
    /// Plays all games that are due now, and says whether there were any. Which games those are
    /// follows from the results before the stage, so the number of jobs changes no game.
    fn play_stage(&self, setup: &Setup) -> anyhow::Result<bool> {
        let before = lock(&self.scoreboard).results.clone();
        let due = || pairing::due_in(self.plan, &before, setup.shard.unwrap_or(Shard::WHOLE));
        let count = due().count();
        if count == 0 {
            return Ok(false);
        }
        (lock(&self.scoreboard).tell)(Progress::Due(count as u64));
        let queue = Mutex::new(due());
        on_threads(setup.jobs, || {
            let result = self.play_from(&queue, setup.jobs);
            if result.is_err() {
                self.has_failed.store(true, Relaxed);
            }
            result
        })?;
        Ok(true)
    }

    /// One of so many `jobs`: plays games from the `queue` until it is empty.
    fn play_from(
        &self,
        queue: &Mutex<impl Iterator<Item = Fixture>>,
        jobs: usize,
    ) -> anyhow::Result<()> {
        let mut players = SeatedPlayers::new(self.plan, self.game.name(), self.roster, &self.logs);
        let mut quarantine = Quarantine::new();
        while !self.has_failed.load(Relaxed) && !lock(&self.scoreboard).is_decided() {
            let Some(fixture) = lock(queue).next() else {
                break;
            };
            let record = self.play(fixture, &mut players)?;
            let has_death = slurm::has_death(&record, self.roster);
            if has_death {
                slurm::check_memory(&record, self.plan.limits, jobs)?;
            }
            self.add(quarantine.hold_or_release(record, has_death))?;
        }
        self.add(quarantine.wait_for_rest())
    }

    fn add(&self, records: Vec<Record>) -> anyhow::Result<()> {
        process::wait_if_ending();
        for record in records {
            lock(&self.scoreboard).add(record)?;
        }
        Ok(())
    }

    /// Plays one game; and again, if the machine has disturbed it.
    fn play(&self, fixture: Fixture, players: &mut SeatedPlayers) -> anyhow::Result<Record> {
        players.seat(fixture.entrants);
        for _ in 0..MAX_ATTEMPTS {
            match driver::play(Referee::for_game(self.game, self.plan, fixture)?, players) {
                Err(GameError::Disturbed) => players.unseat(),
                Err(cause @ GameError::Endless(_)) => {
                    let BySeat([a, b]) = fixture.entrants.map(|id| quoted(&self.plan.name_of(id)));
                    bail!("game {fixture} between {a} and {b}: {cause}");
                }
                result => return Ok(result?),
            }
            (lock(&self.scoreboard).tell)(Progress::Disturbed(fixture));
        }
        let load = process::load().map_or("unknown".into(), |load| format!("{load:.1}"));
        bail!(
            "game {fixture} was disturbed {MAX_ATTEMPTS} times: {} (the load is {load}, on {} cores); \
             no game is lost by this, so run the same command again when it is quieter",
            GameError::Disturbed,
            machine::cores()
        )
    }
}
