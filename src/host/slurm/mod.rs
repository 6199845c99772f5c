//! Lets Slurm play a contest: the shards of each round are the tasks of one job array.
//!
//! The journals in the shared folder are all the state there is. Whatever becomes of a task, the games
//! that it has not recorded are still due, and so are part of the next array.

mod commands;
mod deaths;

pub use deaths::{Quarantine, check_memory, has_death};

use super::{files, journal, roster};
use crate::contest::pairing;
use anyhow::{Context, bail};
use commands::Jobs;
use std::{
    env,
    fs::{self, File},
    path::{Path, PathBuf},
};

/// After so many arrays in a row without a game, something is wrong that trying again does not mend.
const MAX_IDLE_ARRAYS: u32 = 3;
/// The folder for what the tasks print.
const LOGS: &str = "slurm";

/// What the user has asked of Slurm.
pub struct Request {
    /// The tournament file, which each task reads for itself.
    pub file: PathBuf,
    /// Into how many shards each round is cut.
    pub tasks: u32,
    pub cores_per_task: u16,
    /// Further options for `sbatch`.
    pub options: Vec<String>,
}

/// What there is to tell while Slurm plays.
pub enum Event<'a> {
    /// It has accepted a job array.
    Submitted {
        job: &'a str,
        tasks: usize,
        games: usize,
    },
    /// No task of this job has begun yet, for Slurm's `reason`.
    Waiting { job: &'a str, reason: &'a str },
    /// A task of this job has not ended well.
    TaskFailed { job: &'a str, logs: &'a Path },
}

/// The jobs of one folder. They are cancelled if a signal ends this program.
pub struct Cluster<'a> {
    request: &'a Request,
    out: PathBuf,
    jobs: Jobs,
    _lock: File,
}

impl<'a> Cluster<'a> {
    /// Cancels what a run that was killed has left behind, since those tasks still hold their journals.
    pub fn open(request: &'a Request, out: &Path) -> anyhow::Result<Cluster<'a>> {
        commands::check_options(&request.options)?;
        commands::check_installed()?;
        files::make_folder(&out.join(LOGS))?;
        let out = roster::resolved(out);
        let turn = journal::lock::in_turn(&out, journal::lock::START)?;
        let lock = journal::lock::exclusive(&out, journal::lock::SLURM)?;
        drop(turn);
        let jobs = Jobs::of(&out)?;
        jobs.cancel_on_signal();
        jobs.clear()?;
        Ok(Cluster {
            request,
            out,
            jobs,
            _lock: lock,
        })
    }

    /// Submits arrays until no game is due. The folder must have its journal's header.
    pub fn play(&self, tell: &mut impl FnMut(Event)) -> anyhow::Result<()> {
        let mut recorded = None;
        let mut idle_arrays = 0;
        let mut last_job = String::new();
        loop {
            // The tasks check each record by the rules, and so does the last merge.
            let merged = journal::merge(&self.out, |_| None)?;
            let plan = merged.plan.context("the journals have gone")?;
            let shards = pairing::busy_shards(&plan, &merged.results, self.request.tasks);
            if shards.is_empty() {
                return Ok(());
            }
            let games = Some(merged.results.games());
            idle_arrays = if games == recorded {
                idle_arrays + 1
            } else {
                0
            };
            recorded = games;
            if idle_arrays == MAX_IDLE_ARRAYS {
                bail!(
                    "{MAX_IDLE_ARRAYS} job arrays in a row have played no game; when that is mended, the same command resumes. {}",
                    self.last_log_line(&last_job)
                );
            }
            let mut array =
                self.jobs
                    .submit(self.request, &self.task()?, &shards, &self.out.join(LOGS))?;
            last_job = array.id.clone();
            tell(Event::Submitted {
                job: &last_job,
                tasks: shards.len(),
                games: pairing::due(&plan, &merged.results).count(),
            });
            if let Some(reason) = array.reason_for_waiting()? {
                tell(Event::Waiting {
                    job: &last_job,
                    reason: &reason,
                });
            }
            if !array.wait()? {
                tell(Event::TaskFailed {
                    job: &last_job,
                    logs: &self.out.join(LOGS),
                });
                self.jobs.clear()?;
            }
        }
    }

    /// The shell command of one task.
    fn task(&self) -> anyhow::Result<String> {
        let quoted = |path: &Path| -> anyhow::Result<String> {
            let text = path
                .to_str()
                .with_context(|| format!("the path {} is not UTF-8", path.display()))?;
            Ok(shlex::try_quote(text)?.into_owned())
        };
        Ok(format!(
            "exec {} tournament {} --out {} --shard \"$SLURM_ARRAY_TASK_ID/{}\"",
            quoted(&env::current_exe()?)?,
            quoted(&std::path::absolute(&self.request.file)?)?,
            quoted(&self.out)?,
            self.request.tasks
        ))
    }

    /// What a task of this job has printed last.
    fn last_log_line(&self, job: &str) -> String {
        let logs = fs::read_dir(self.out.join(LOGS))
            .into_iter()
            .flatten()
            .flatten();
        let is_of_job = |log: &fs::DirEntry| {
            log.file_name()
                .to_string_lossy()
                .starts_with(&format!("{job}_"))
        };
        let last_line = |log: fs::DirEntry| {
            let text = files::read_source(&log.path()).ok()?;
            Some(format!(
                "{} ends with: {}",
                log.path().display(),
                text.lines().next_back()?
            ))
        };
        let words = logs.filter(is_of_job).find_map(last_line);
        words.unwrap_or_else(|| {
            format!(
                "Job {job} has left no log: was it cancelled, or do the nodes not share {}?",
                self.out.display()
            )
        })
    }
}
