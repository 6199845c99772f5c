//! `spielzug tournament`.

use super::{
    contest::{self, RunFlags, Venue},
    loaded_file::LoadedFile,
    tell,
};
use crate::{
    contest::{
        Entrant, Format, PlayerSpec,
        pairing::Shard,
        tournament_file::{self},
    },
    game::registry::Registry,
    host::{
        build::Submissions,
        files,
        hand_in::{Class, Wrapping},
        journal,
        roster::{self, Places, folder},
        slurm,
    },
    text::{one_line, quoted},
};
use anyhow::{Context, ensure};
use clap::{Args, value_parser};
use std::{collections::HashSet, path::PathBuf};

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
        let file =
            tournament_file::read(&files::read(&self.file)?, registry).with_context(file_name)?;
        ensure!(
            self.shard.is_none()
                || file
                    .plan
                    .seed
                    .or_else(|| journal::drawn_seed(&self.out))
                    .is_some(),
            "--shard needs a seed in the file, so that all shares belong to one tournament"
        );
        let LoadedFile {
            mut plan,
            folders,
            recipes,
            files,
        } = LoadedFile::new(file, Some(&self.file), &self.out, registry)?;
        ensure!(
            plan.format != Format::Gauntlet || !plan.entrants.is_empty(),
            "a gauntlet needs 'players', whose first meets all others"
        );
        if !folders.is_empty() && !plan.limits.confine {
            tell(
                "the bots in 'folder' run with all your rights; confine = true keeps them to their own files",
            );
        }
        let mut submissions = Submissions::new(recipes);
        let mut submitted = Vec::new();
        for name in &folders {
            submitted.extend(match plan.version {
                1 => single_files_in(name, &files.places, &mut submissions)?,
                _ => submissions_in(name, &files.places, &mut submissions)?,
            });
        }
        plan.entrants.extend(plan.seeded(submitted));
        check_names(&plan.entrants).with_context(file_name)?;
        contest::run(
            plan,
            &submissions,
            files,
            self.venue()?,
            &self.run,
            registry,
        )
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

/// The entrants from the folder `name` under version 1.
fn single_files_in(
    name: &str,
    places: &Places,
    submissions: &mut Submissions,
) -> anyhow::Result<Vec<Entrant>> {
    let contents = folder::read(&places.base, name)?;
    note_left_out(&contents.left_out);
    for entrant in &contents.entrants {
        if let PlayerSpec::Submission(path) = &entrant.player {
            submissions.add_in_place(path, roster::resolved(&places.base.join(path)));
        }
    }
    Ok(contents.entrants)
}

/// The same under version 2, where the folder is read like a hand-in. What all bots may read is no entrant.
fn submissions_in(
    name: &str,
    places: &Places,
    submissions: &mut Submissions,
) -> anyhow::Result<Vec<Entrant>> {
    let mut class = Class::read(
        &places.base.join(name),
        submissions.recipes(),
        Wrapping::OnlyOfPlatforms,
    )?;
    class.students.retain(|student| {
        !student
            .parts
            .iter()
            .any(|part| places.is_allowed(&part.path))
    });
    note_left_out(&class.left_out);
    contest::note_not_unpacked(&class);
    let mut entrants = Vec::new();
    for (student, entrant) in submissions.add_class(class, &folder::prefix(name)) {
        match submissions.lack_of_program(&student, &entrant) {
            Some(cause) => tell(format_args!(
                "{} is left out: {}",
                quoted(&entrant.name),
                one_line(&cause)
            )),
            None => entrants.push(entrant),
        }
    }
    Ok(entrants)
}

fn note_left_out(names: &[String]) {
    for name in names {
        tell(format_args!(
            "{} is no program, and is left out",
            quoted(name)
        ));
    }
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
