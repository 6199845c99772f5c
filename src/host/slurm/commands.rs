//! Slurm's own commands.

use super::Request;
use crate::{
    game::chance,
    host::process::{Supervisor, Tool},
    text::joined,
};
use anyhow::{Context, bail, ensure};
use std::{collections::BTreeSet, path::Path, process::Command, sync::Arc, thread, time::Duration};

/// Cancelled tasks are looked for so often, and so many times. Slurm gives them 30 s to end by default.
const PAUSE: Duration = Duration::from_secs(1);
const MAX_LOOKS: u32 = 120;
const PAUSES_BEFORE_ASKING: u32 = 5;
/// The name of each job that `--slurm` submits begins so.
pub const JOB_PREFIX: &str = "spielzug-";

/// Refuses another cluster, where `squeue` and `scancel` would not find the jobs.
pub fn check_options(options: &[String]) -> anyhow::Result<()> {
    let names_cluster = |option: &String| {
        let name = option.split('=').next().unwrap_or_default();
        name.starts_with("-M") || ["--cluster", "--clusters"].contains(&name)
    };
    ensure!(
        !options.iter().any(names_cluster),
        "--sbatch cannot choose another cluster; run this command on that cluster's login node"
    );
    Ok(())
}

pub fn check_installed() -> anyhow::Result<()> {
    for command in ["sbatch", "scancel", "squeue"] {
        ensure!(
            which::which(command).is_ok(),
            "--slurm needs {command}, which is not on the PATH"
        );
    }
    Ok(())
}

/// All jobs for one folder. They have one name, so that a later run finds them too.
pub struct Jobs {
    name: String,
    _supervisor: Arc<Supervisor>,
}

/// A job array that Slurm has accepted.
pub struct Array {
    pub id: String,
    sbatch: Tool,
}

impl Jobs {
    /// `folder` is absolute.
    pub fn of(folder: &Path) -> anyhow::Result<Jobs> {
        Ok(Jobs {
            name: format!("{JOB_PREFIX}{:016x}", chance::derive(0, folder.display())),
            _supervisor: Supervisor::shared()?,
        })
    }

    pub fn cancel_on_signal(&self) {
        Supervisor::run_on_signal(self.by_name("scancel"));
    }

    fn by_name(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.arg(format!("--name={}", self.name));
        command
    }

    /// Cancels them, and waits until they have ended.
    pub fn clear(&self) -> anyhow::Result<()> {
        for _ in 0..MAX_LOOKS {
            if output_of(self.by_name("squeue").arg("--noheader"))?.is_empty() {
                return Ok(());
            }
            output_of(&mut self.by_name("scancel"))?;
            thread::sleep(PAUSE);
        }
        bail!(
            "the cancelled jobs called {} do not end; when squeue no longer lists them, the same command resumes",
            self.name
        )
    }

    /// Submits the shell command `task` once for each of the `indices`.
    pub fn submit(
        &self,
        request: &Request,
        task: &str,
        indices: &BTreeSet<u32>,
        logs: &Path,
    ) -> anyhow::Result<Array> {
        // In this path, Slurm replaces `%A` by the job, `%a` by the task, and `%%` by `%`.
        let log = format!(
            "{}/%A_%a.log",
            logs.display().to_string().replace('%', "%%")
        );
        let mut command = Command::new("sbatch");
        // Of two options, the later one counts.
        command
            .arg(format!("--cpus-per-task={}", request.cores_per_task))
            .args(&request.options)
            .args(["--wait", "--parsable"])
            .arg(format!("--job-name={}", self.name))
            .arg(format!("--array={}", joined(indices, ",")))
            .arg(format!("--output={log}"))
            .arg(format!("--wrap={task}"));
        let mut sbatch = Tool::start(&mut command).context("cannot start sbatch")?;
        // The line is the id, and perhaps `;` and the name of the cluster.
        let line = sbatch.first_line()?;
        match line.trim().split(';').next() {
            Some(id) if id.parse::<u64>().is_ok() => Ok(Array {
                id: id.into(),
                sbatch,
            }),
            _ => bail!(
                "sbatch has refused the job: {}",
                sbatch.finish()?.stderr.trim()
            ),
        }
    }
}

impl Array {
    /// Slurm's reason, such as `Priority`, if none of the tasks has begun after some seconds.
    pub fn reason_for_waiting(&mut self) -> anyhow::Result<Option<String>> {
        for _ in 0..PAUSES_BEFORE_ASKING {
            if self.sbatch.has_ended()? {
                return Ok(None);
            }
            thread::sleep(PAUSE);
        }
        let mut squeue = Command::new("squeue");
        squeue.args(["--noheader", "--format=%t %r", "--jobs", &self.id]);
        // Slurm may have forgotten a job that has just ended.
        let tasks = output_of(&mut squeue).unwrap_or_default();
        let reasons: Option<Vec<&str>> =
            tasks.lines().map(|task| task.strip_prefix("PD ")).collect();
        Ok(reasons.and_then(|reasons| Some(reasons.first()?.to_string())))
    }

    /// Waits until all its tasks have ended, and says whether all went well.
    pub fn wait(self) -> anyhow::Result<bool> {
        Ok(self.sbatch.finish()?.has_succeeded)
    }
}

fn output_of(command: &mut Command) -> anyhow::Result<String> {
    let name = command.get_program().display().to_string();
    let ended = Tool::start(command)
        .and_then(Tool::finish)
        .with_context(|| format!("cannot run {name}"))?;
    ensure!(
        ended.has_succeeded,
        "{name} has failed: {}",
        ended.stderr.trim()
    );
    Ok(ended.stdout)
}
