//! Within a job, a bot's death may be Slurm's doing, and must then cost it no game.

use super::commands::JOB_PREFIX;
use crate::{
    contest::{BotLimits, Reason, Record},
    host::roster::{ReadyPlayer, Roster},
};
use anyhow::ensure;
use std::{
    collections::VecDeque,
    env, thread,
    time::{Duration, Instant},
};

/// Slurm ends a task by a signal to each of its processes, and the bots may get theirs before the referee.
/// So a death counts only if the referee is still alive after this time.
const DELAY: Duration = Duration::from_secs(2);

/// Whether a process has died in this game. A submission that was not built has had none.
pub fn has_death(record: &Record, roster: &Roster) -> bool {
    record.forfeits().any(|forfeit| {
        let player = roster.player(record.fixture.entrants[forfeit.seat]);
        matches!(player, ReadyPlayer::Program(_))
            && matches!(forfeit.fault.reason, Reason::Exited | Reason::CannotStart)
    })
}

/// Holds back the games in which a bot has died, while others are played.
pub struct Quarantine {
    is_in_job: bool,
    /// With the time at which each may be recorded, the earliest first.
    held: VecDeque<(Instant, Record)>,
}

impl Quarantine {
    pub fn new() -> Quarantine {
        Quarantine {
            is_in_job: env::var_os("SLURM_JOB_ID").is_some(),
            held: VecDeque::new(),
        }
    }

    /// Takes a game that has just ended, and gives those that may be recorded now.
    pub fn hold_or_release(&mut self, record: Record, has_death: bool) -> Vec<Record> {
        let mut released = Vec::new();
        if self.is_in_job && has_death {
            self.held.push_back((Instant::now() + DELAY, record));
        } else {
            released.push(record);
        }
        while let Some((_, record)) = self.held.pop_front_if(|(due, _)| *due <= Instant::now()) {
            released.push(record);
        }
        released
    }

    /// Waits until the rest may be recorded.
    pub fn wait_for_rest(self) -> Vec<Record> {
        if let Some((due, _)) = self.held.back() {
            thread::sleep(due.saturating_duration_since(Instant::now()));
        }
        self.held.into_iter().map(|(_, record)| record).collect()
    }
}

/// For a game in which a bot has died. Fails in a task of `--slurm` that has less memory than its bots
/// may use, since the system may then have ended that bot.
pub fn check_memory(record: &Record, limits: BotLimits, jobs: usize) -> anyhow::Result<()> {
    if !env::var("SLURM_JOB_NAME").is_ok_and(|name| name.starts_with(JOB_PREFIX)) {
        return Ok(());
    }
    let mib = |name| {
        env::var(name)
            .ok()?
            .parse::<u64>()
            .ok()
            .filter(|&mib| mib > 0)
    };
    let by_core = || Some(mib("SLURM_MEM_PER_CPU")? * mib("SLURM_CPUS_PER_TASK")?);
    let needed = 2 * limits.memory_mib * jobs as u64;
    let given = mib("SLURM_MEM_PER_NODE").or_else(by_core).unwrap_or(needed);
    ensure!(
        given >= needed,
        "a bot has died in game {}, and this task has {given} MiB where its bots may use {needed}; \
         no game is lost by this, so ask for more with --sbatch --mem=SIZE",
        record.fixture
    );
    Ok(())
}
