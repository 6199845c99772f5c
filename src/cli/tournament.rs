//! `spielzug tournament`.

use super::{
    contest::{self, Folders, RunFlags},
    flags, note,
};
use crate::{
    contest::{
        Entrant, Format, Plan,
        pairing::Shard,
        tournament_file::{self, TournamentFile},
    },
    game::registry::Registry,
    host::{
        files,
        roster::{Places, folder},
    },
    text::quoted,
};
use anyhow::{Context, ensure};
use clap::Args;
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
    /// Play only share K of N of a round robin
    #[arg(long, value_name = "K/N", conflicts_with = "redo")]
    shard: Option<Shard>,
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
        let plan = whole_plan(file, base, registry)?;
        check_names(&plan.entrants).with_context(file_name)?;
        if self.shard.is_some() {
            check_shardable(&plan)?;
        }
        let folders = Folders {
            places: Places::new(base, &allowed)?.with_secret(&self.file),
            openings,
            out: Some(&self.out),
        };
        contest::run(plan, folders, self.shard, &self.run, registry)
    }
}

/// The plan, with the entrants from the file's folders and with its content.
fn whole_plan(file: TournamentFile, base: &Path, registry: &Registry) -> anyhow::Result<Plan> {
    let mut plan = file.plan;
    for name in &file.folders {
        let contents = folder::read(base, name)?;
        for left_out in &contents.left_out {
            note(format_args!(
                "spielzug: {} is no program, and is left out",
                quoted(left_out)
            ));
        }
        plan.entrants.extend(contents.entrants);
    }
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

fn check_shardable(plan: &Plan) -> anyhow::Result<()> {
    ensure!(
        plan.format == Format::RoundRobin,
        "--shard needs format = \"round-robin\": later games of a knock-out depend on earlier ones"
    );
    ensure!(
        plan.seed.is_some(),
        "--shard needs a seed in the file, so that all shares belong to one tournament"
    );
    Ok(())
}
