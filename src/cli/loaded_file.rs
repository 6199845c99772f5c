//! The file of `tournament`, or the plan of `grade`, once all that it names is read.

use super::{
    contest::{self, Files},
    flags, tell,
};
use crate::{
    contest::{Plan, recipe::Recipes, tournament_file::TournamentFile},
    game::registry::Registry,
    host::{journal, roster::Places, seed},
};
use std::path::{Path, PathBuf};

/// A tournament file, with the files that it names.
pub struct LoadedFile<'a> {
    /// With its seed and its content.
    pub plan: Plan,
    pub folders: Vec<String>,
    pub recipes: Recipes,
    pub files: Files<'a>,
}

impl<'a> LoadedFile<'a> {
    /// For the `file` that was read from `path`, if there is one. It shows the file's warnings.
    pub fn new(
        file: TournamentFile,
        path: Option<&Path>,
        out: &'a Path,
        registry: &Registry,
    ) -> anyhow::Result<LoadedFile<'a>> {
        for warning in &file.warnings {
            tell(format_args!("{}: {warning}", path.unwrap_or(out).display()));
        }
        let base = path.and_then(Path::parent).unwrap_or(Path::new("."));
        let seed = seed::or_drawn(file.plan.seed.or_else(|| journal::drawn_seed(out)))?;
        let mut plan = Plan {
            seed: Some(seed),
            ..file.plan
        };
        if let Some(content) = &file.content {
            let entry = contest::entry(registry, &plan.game, plan.judge.as_deref())?;
            plan.rules = plan
                .rules
                .with("content", &flags::read_content(entry, &base.join(content))?);
        }
        let allowed: Vec<PathBuf> = file.allowed.iter().map(PathBuf::from).collect();
        let files = Files {
            places: path
                .into_iter()
                .fold(Places::new(base, &allowed)?, Places::with_referees_file),
            openings: file.openings.map(|path| base.join(path)),
            out: Some(out),
        };
        Ok(LoadedFile {
            plan,
            folders: file.folders,
            recipes: file.recipes,
            files,
        })
    }
}
