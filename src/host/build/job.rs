//! Makes one submission ready: builds it, and tries each way to start it.

use super::{
    choice::Choice,
    commands::Project,
    compile::Compiler,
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
use anyhow::Context;
use serde::{Deserialize, Serialize};
use std::{collections::HashMap, fs, path::Path, time::Duration};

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
}

/// A start that has not worked.
struct Miss<'a> {
    main: &'a str,
    trial: Trial,
    /// With the build command that its files come from.
    installed: Option<(Installed, String)>,
}

impl Builder<'_> {
    /// Its files end up in the folder `home`, which is its alone.
    pub fn build(&self, tree: Tree, choice: &Choice, home: &Path) -> anyhow::Result<Readiness> {
        fs::create_dir_all(home)
            .with_context(|| format!("cannot make the folder {}", home.display()))?;
        // Shards that start together build one after the other.
        let _turn = lock::in_turn(home, ".lock")?;
        let (root, receipt_file) = (home.canonicalize()?.join("files"), home.join("start.json"));
        let receipt = fs::read(&receipt_file)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        if let Some(Receipt { folder, player }) = receipt.filter(|_| root.is_dir()) {
            return Ok(Readiness::Ready(Installed {
                folder: root.join(folder),
                root,
                player,
            }));
        }
        let readiness = self.build_anew(&tidy::for_recipe(tree, &choice.recipe), choice, &root)?;
        if let Readiness::Ready(Installed { folder, player, .. }) = &readiness {
            let receipt = Receipt {
                folder: folder.strip_prefix(&root)?.to_string_lossy().into(),
                player: player.clone(),
            };
            files::replace(&receipt_file, serde_json::to_string(&receipt)?)?;
        }
        Ok(readiness)
    }

    fn build_anew(&self, tree: &Tree, choice: &Choice, root: &Path) -> anyhow::Result<Readiness> {
        let mut builds: HashMap<String, Result<Tree, String>> = HashMap::new();
        let mut installer = Installer {
            root,
            current: None,
        };
        let mut misses = Vec::new();
        for template in &choice.recipe.run {
            for main in &choice.entry_points {
                let project = Project { tree, choice, main };
                let command = project.filled(&choice.recipe.build);
                let key = if command.is_empty() {
                    String::new()
                } else {
                    format!("{} {command}", project.folder())
                };
                if !builds.contains_key(&key) {
                    builds.insert(key.clone(), self.compile(project, &command)?);
                }
                let built = match &builds[&key] {
                    Ok(built) => built,
                    Err(words) => {
                        misses.push(Miss {
                            main,
                            trial: Trial::DoesNotCompile(words.clone()),
                            installed: None,
                        });
                        continue;
                    }
                };
                for start in project.starts(template, built) {
                    installer.install(&key, built)?;
                    let installed = Installed {
                        root: root.into(),
                        folder: root.join(start.folder),
                        player: start.player,
                    };
                    match trial::run(self.game, self.plan, self.places, &installed)? {
                        Trial::Plays => return Ok(Readiness::Ready(installed)),
                        trial => misses.push(Miss {
                            main,
                            trial,
                            installed: Some((installed, key.clone())),
                        }),
                    }
                }
            }
        }
        let trials = Vec::from_iter(misses.iter().map(|miss| (miss.main, &miss.trial)));
        let Some(miss) = trial::fallback(&trials).map(|index| &misses[index]) else {
            return Ok(Readiness::BuildFailed(
                "the build has made no program that can be run for this game".into(),
            ));
        };
        if let Some((_, key)) = &miss.installed
            && let Ok(built) = &builds[key]
        {
            installer.install(key, built)?;
        }
        Ok(readiness_after(
            &miss.trial,
            miss.installed.as_ref().map(|(installed, _)| installed),
        ))
    }

    fn compile(&self, project: Project, command: &str) -> anyhow::Result<Result<Tree, String>> {
        if command.is_empty() {
            return Ok(Ok(project.tree.clone()));
        }
        let compiler = Compiler {
            recipe: &project.choice.recipe,
            places: self.places,
            is_confined: self.plan.limits.confine,
            time: self.build_time,
        };
        compiler.build(project.tree, project.folder(), command)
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
            };
            match trial::run(self.game, self.plan, self.places, &installed)? {
                Trial::Plays => return Ok(Readiness::Ready(installed)),
                trial => misses.push((trial, installed)),
            }
        }
        let trials = Vec::from_iter(misses.iter().map(|(trial, _)| ("", trial)));
        let (trial, installed) = &misses[trial::fallback(&trials).unwrap_or(0)];
        Ok(readiness_after(trial, Some(installed)))
    }
}

fn readiness_after(trial: &Trial, installed: Option<&Installed>) -> Readiness {
    match (trial, installed.cloned()) {
        (Trial::DoesNotCompile(words), _) => Readiness::BuildFailed(words.clone()),
        (Trial::LooksLikeAgent, Some(installed)) => Readiness::Ready(installed),
        (_, Some(installed)) => Readiness::CannotStart(installed),
        (_, None) => Readiness::BuildFailed(String::new()),
    }
}

/// Puts the files of one build after the other into the same folder.
struct Installer<'a> {
    root: &'a Path,
    /// Names the build that is there now.
    current: Option<String>,
}

impl Installer<'_> {
    fn install(&mut self, key: &str, built: &Tree) -> anyhow::Result<()> {
        if self.current.as_deref() == Some(key) {
            return Ok(());
        }
        if self.root.exists() {
            fs::remove_dir_all(self.root)
                .with_context(|| format!("cannot replace {}", self.root.display()))?;
        }
        self.current = Some(key.into());
        built.write(self.root)
    }
}
