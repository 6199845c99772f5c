//! Makes one submission ready, unless an earlier run has.

use super::{
    choice::Choice,
    search::Search,
    tidy,
    trial::{self, Trial},
};
use crate::{
    contest::{Plan, PlayerSpec},
    game::registry::AnyGame,
    host::{
        files,
        hand_in::Tree,
        journal::lock,
        roster::{Installed, Places, Readiness},
    },
};
use serde::{Deserialize, Serialize};
use std::{fs, path::Path, time::Duration};

const PYTHON_SCRIPT: &str = include_str!("../../../protocol/adapters/script.py");

/// What all submissions of a contest share.
pub struct Builder<'a> {
    pub game: &'a dyn AnyGame,
    pub plan: &'a Plan,
    pub places: &'a Places,
    pub build_time: Duration,
}

/// Lies beside the files of a submission that plays, and spares a later run all the work.
#[derive(Serialize, Deserialize)]
struct Receipt {
    folder: String,
    player: PlayerSpec,
    main: String,
    passed_over: Option<String>,
}

impl Builder<'_> {
    /// Its files end up in the folder `home`, which is its alone.
    pub fn build(&self, tree: Tree, choice: &Choice, home: &Path) -> anyhow::Result<Readiness> {
        files::make_folder(home)?;
        // Shards that start together build one after the other.
        let _turn = lock::in_turn(home, ".lock")?;
        let (root, receipt_file) = (
            dunce::canonicalize(home)?.join("files"),
            home.join("start.json"),
        );
        if root.is_dir()
            && let Ok(bytes) = fs::read(&receipt_file)
            && let Ok(Receipt {
                folder,
                player,
                main,
                passed_over,
            }) = serde_json::from_slice(&bytes)
        {
            return Ok(Readiness::Ready(Installed {
                folder: root.join(folder),
                root,
                player,
                main,
                passed_over,
            }));
        }
        let readiness = self.build_anew(&tidy::for_recipe(tree, &choice.recipe), choice, &root)?;
        if let Readiness::Ready(installed) = &readiness {
            let receipt = Receipt {
                folder: installed
                    .folder
                    .strip_prefix(&root)?
                    .to_string_lossy()
                    .into(),
                player: installed.player.clone(),
                main: installed.main.clone(),
                passed_over: installed.passed_over.clone(),
            };
            files::replace(&receipt_file, serde_json::to_string(&receipt)?)?;
        }
        Ok(readiness)
    }

    /// If a project file does not build the program, the plain recipe of its language may.
    fn build_anew(&self, tree: &Tree, choice: &Choice, root: &Path) -> anyhow::Result<Readiness> {
        let first = Search::new(self, tree, choice, root).run()?;
        if let (Readiness::BuildFailed(_), Some(plain)) = (&first, &choice.without_project)
            && let ready @ Readiness::Ready(_) = Search::new(self, tree, plain, root).run()?
        {
            return Ok(ready);
        }
        Ok(first)
    }

    pub fn trial(&self, installed: &Installed) -> anyhow::Result<Trial> {
        trial::run(self.game, self.plan, self.places, installed)
    }

    /// For a Python file in a `folder` of version 1, which runs where it lies. Only its kind is found out.
    pub fn in_place(&self, file: &Path) -> anyhow::Result<Readiness> {
        let path = file.to_string_lossy();
        let line = shlex::try_join(["python3", "-c", PYTHON_SCRIPT, &path])?;
        let mut misses = Vec::new();
        for player in [
            PlayerSpec::Command(line),
            PlayerSpec::Kaggle(path.to_string()),
        ] {
            let installed = Installed {
                root: file.into(),
                folder: self.places.base.clone(),
                player,
                main: file
                    .file_name()
                    .unwrap_or_default()
                    .to_string_lossy()
                    .into(),
                passed_over: None,
            };
            match self.trial(&installed)? {
                Trial::Plays => return Ok(Readiness::Ready(installed)),
                trial => misses.push((trial, installed)),
            }
        }
        let trials = Vec::from_iter(misses.iter().map(|(trial, _)| ("", trial)));
        let (_, installed) = misses.swap_remove(trial::fallback(&trials).unwrap_or(0));
        Ok(Readiness::CannotStart(installed))
    }
}
