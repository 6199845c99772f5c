//! What a running contest shows on stderr.

use crate::{
    contest::{EntrantId, Reason, Record},
    game::registry::GameError,
    host::{journal, runner::Progress, slurm::Event},
    report::fault,
    text::{Style, quoted},
    ui::{note, tell},
};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::HashSet;

/// A bar that counts so many things that are `done`, such as "games reviewed".
pub fn bar(done: &str, total: usize) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template(&format!(
        "{{wide_bar}} {{pos}}/{{len}} {done}, {{eta}} left"
    ))?;
    let bar = ProgressBar::new(total as u64).with_style(style);
    bar.tick();
    Ok(bar)
}

/// A bar, and each player's first forfeit of each kind.
pub struct ProgressDisplay {
    bar: ProgressBar,
    is_confined: bool,
    is_resumed: bool,
    played: u64,
    shown: HashSet<(EntrantId, Reason)>,
}

impl ProgressDisplay {
    pub fn new(is_confined: bool) -> anyhow::Result<ProgressDisplay> {
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left{msg}")?;
        Ok(ProgressDisplay {
            bar: ProgressBar::new(0).with_style(style),
            is_confined,
            is_resumed: false,
            played: 0,
            shown: HashSet::new(),
        })
    }

    pub fn show(&mut self, progress: Progress) {
        match progress {
            Progress::Changed(name) => tell(format_args!(
                "{} has changed since it played; those games count until --redo NAME plays them again",
                quoted(name)
            )),
            Progress::Resumed => self.is_resumed = true,
            Progress::Dropped(games) => tell(format_args!(
                "{games} games are played again or left out, since the entrants have changed; \
                 the old journal is in '{}'",
                journal::EARLIER
            )),
            Progress::Slurm(event) => self.show_slurm(event),
            Progress::Due(games) => self.bar.inc_length(games),
            Progress::Tested(test) => self.bar.set_message(format!(
                " at most; LLR {:.2} of ±{:.2}",
                test.llr, test.upper
            )),
            Progress::Disturbed(game) => self.bar.suspend(|| {
                tell(format_args!(
                    "game {game} does not count: {}",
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

    fn show_slurm(&mut self, event: Event) {
        // The tasks play the games, so there is no count of those that were played now.
        self.is_resumed = false;
        match event {
            Event::Submitted { job, tasks, games } => {
                tell(format_args!("job {job}: {games} games in {tasks} tasks"))
            }
            Event::Waiting { job, reason } => tell(format_args!(
                "job {job} is waiting, for the reason {reason}; if that is a limit that it can never meet, \
                 press Ctrl-C and ask for less with --jobs or --sbatch"
            )),
            Event::TaskFailed { job, logs } => tell(format_args!(
                "job {job}: a task has failed, and its games are due again; see {}",
                logs.display()
            )),
        }
    }

    pub fn hide(&self) {
        self.bar.finish_and_clear();
    }

    /// After a run that went on from an earlier one, says how much of the result is new.
    pub fn sum_up(&self, games: u64) {
        if self.is_resumed {
            let taken_over = games.saturating_sub(self.played);
            tell(format_args!(
                "games taken over: {taken_over}; played now: {}",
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
                    text += &format!("\n    {}", advice.get(Style::default()));
                }
                self.bar.suspend(|| note(text));
            }
        }
    }
}
