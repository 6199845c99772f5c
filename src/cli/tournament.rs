//! `spielzug tournament`.

use super::{
    contest::{self, Folders, RunFlags, Venue},
    flags, note,
};
use crate::{
    contest::{
        Entrant, Format, Plan,
        pairing::Shard,
        tournament_file::{self, TournamentFile},
    },
    game::{chance, registry::Registry},
    host::{
        files, journal,
        roster::{Places, folder},
        seed, slurm,
    },
    text::quoted,
};
use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

#[derive(Args)]
pub struct Tournament {
    /// The tournament, in TOML
    file: PathBuf,
    /// The folder for journal, logs, standings and report
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Play only share K of N of the games that are due
    #[arg(long, value_name = "K/N", conflicts_with = "redo")]
    shard: Option<Shard>,
    /// Let Slurm play the games, in job arrays of up to so many tasks; each gets one core, or as many as --jobs says
    #[arg(long, value_name = "TASKS", conflicts_with_all = ["redo", "shard"], value_parser = value_parser!(u32).range(1..=1000))]
    slurm: Option<u32>,
    /// Further options for sbatch, such as '--partition=short --time=30'
    #[arg(
        long,
        value_name = "OPTIONS",
        requires = "slurm",
        allow_hyphen_values = true
    )]
    sbatch: Vec<String>,
    #[command(flatten)]
    run: RunFlags,
}

impl Tournament {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let file_name = || self.file.display().to_string();
        let base = self.file.parent().unwrap_or(Path::new("."));
        let file =
            tournament_file::read(&files::read(&self.file)?, registry).with_context(file_name)?;
        for warning in &file.warnings {
            note(format_args!("spielzug: {}: {warning}", file_name()));
        }
        if !file.folders.is_empty() && !file.plan.limits.confine {
            note(
                "spielzug: the bots in 'folder' run with all your rights; confine = true keeps them to their own files",
            );
        }
        let allowed: Vec<PathBuf> = file.allowed.iter().map(PathBuf::from).collect();
        let openings = file.openings.as_ref().map(|path| base.join(path));
        let seed = file.plan.seed.or_else(|| journal::drawn_seed(&self.out));
        ensure!(
            seed.is_some() || self.shard.is_none(),
            "--shard needs a seed in the file, so that all shares belong to one tournament"
        );
        let plan = whole_plan(file, seed::or_drawn(seed)?, base, registry)?;
        check_names(&plan.entrants).with_context(file_name)?;
        let folders = Folders {
            places: Places::new(base, &allowed)?.with_secret(&self.file),
            openings,
            out: Some(&self.out),
        };
        contest::run(plan, folders, self.venue()?, &self.run, registry)
    }

    fn venue(&self) -> anyhow::Result<Venue> {
        let Some(tasks) = self.slurm else {
            return Ok(self.shard.map_or(Venue::Here, Venue::Shard));
        };
        Ok(Venue::Slurm(slurm::Request {
            file: self.file.clone(),
            tasks,
            cores_per_task: self.run.jobs.unwrap_or(1),
            options: shlex::split(&self.sbatch.join(" "))
                .context("--sbatch: a quote is not closed")?,
        }))
    }
}

/// The plan, with its `seed`, the entrants from the file's folders, and its content.
fn whole_plan(
    file: TournamentFile,
    seed: u64,
    base: &Path,
    registry: &Registry,
) -> anyhow::Result<Plan> {
    let mut plan = Plan {
        seed: Some(seed),
        ..file.plan
    };
    ensure!(
        plan.format != Format::Gauntlet || !plan.entrants.is_empty(),
        "a gauntlet needs 'players', whose first meets all others"
    );
    let mut submitted = Vec::new();
    for name in &file.folders {
        let contents = folder::read(base, name)?;
        for left_out in &contents.left_out {
            note(format_args!(
                "spielzug: {} is no program, and is left out",
                quoted(left_out)
            ));
        }
        submitted.extend(contents.entrants);
    }
    if plan.version >= 2 {
        // Each draws a lot of its own, so that a late entrant leaves the others in their order.
        submitted.sort_by_cached_key(|entrant| {
            chance::derive(seed, format_args!("seeding {}", entrant.name))
        });
    }
    plan.entrants.extend(submitted);
    if let Some(content) = &file.content {
        let entry = contest::entry(registry, &plan.game, plan.judge.as_deref())?;
        plan.rules = plan
            .rules
            .with("content", &flags::read_content(entry, &base.join(content))?);
    }
    Ok(plan)
}

fn check_names(entrants: &[Entrant]) -> anyhow::Result<()> {
    let mut seen = HashSet::new();
    for Entrant { name, .. } in entrants {
        let is_name = !name.is_empty() && !name.contains(char::is_control);
        ensure!(is_name, "{} is no name for a player", quoted(name));
        let is_new = seen.insert(name);
        ensure!(is_new, "two players are called {}", quoted(name));
    }
    Ok(())
}
