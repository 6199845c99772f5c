//! Searches for the entry point and the command with which a submission plays.

use super::{
    choice::{self, Choice},
    commands::Project,
    compile::Compiler,
    job::Builder,
    trial::{self, Trial},
};
use crate::host::{
    hand_in::Tree,
    roster::{Installed, Readiness},
};
use anyhow::Context;
use std::{collections::HashMap, fs, path::Path};

/// The folder in which a build command runs, and that command. Entry points with the same one share a build.
type BuildKey = (String, String);

/// A start that has not worked, with the build that it comes from.
struct Miss<'a> {
    main: &'a str,
    build: BuildKey,
    trial: Trial,
    /// `None` if the build has failed.
    installed: Option<Installed>,
}

pub struct Search<'a> {
    builder: &'a Builder<'a>,
    tree: &'a Tree,
    choice: &'a Choice,
    /// Where the files of one build after the other are put, and which is there now.
    root: &'a Path,
    in_root: Option<BuildKey>,
    /// The files after each build, or the compiler's words.
    builds: HashMap<BuildKey, Result<Tree, String>>,
    misses: Vec<Miss<'a>>,
}

impl<'a> Search<'a> {
    pub fn new(
        builder: &'a Builder,
        tree: &'a Tree,
        choice: &'a Choice,
        root: &'a Path,
    ) -> Search<'a> {
        Search {
            builder,
            tree,
            choice,
            root,
            in_root: None,
            builds: HashMap::new(),
            misses: Vec::new(),
        }
    }

    pub fn run(mut self) -> anyhow::Result<Readiness> {
        for (main, template) in self.choice.attempts() {
            if let Some(broken) = self.broken_favourite()
                && !choice::may_stand_in(self.tree, main, broken)
            {
                continue;
            }
            if let Some(installed) = self.try_entry_point(main, template)? {
                let passed_over = self
                    .broken_favourite()
                    .filter(|&broken| broken != main)
                    .map(String::from);
                return Ok(Readiness::Ready(Installed {
                    passed_over,
                    ..installed
                }));
            }
        }
        self.give_up()
    }

    /// The likeliest entry point, if it has failed. To do nothing, as a module does, is no failure.
    fn broken_favourite(&self) -> Option<&'a str> {
        let first = self
            .misses
            .iter()
            .find(|miss| miss.trial != Trial::Impossible)?;
        (first.trial != Trial::EndsQuietly).then_some(first.main)
    }

    fn try_entry_point(
        &mut self,
        main: &'a str,
        template: &str,
    ) -> anyhow::Result<Option<Installed>> {
        let project = Project {
            tree: self.tree,
            choice: self.choice,
            main,
        };
        let build = self.build(project)?;
        let starts = match &self.builds[&build] {
            Ok(built) => project.starts(template, built),
            Err(words) => {
                let trial = Trial::DoesNotCompile(words.clone());
                self.misses.push(Miss {
                    main,
                    build,
                    trial,
                    installed: None,
                });
                return Ok(None);
            }
        };
        for start in starts {
            self.install(&build)?;
            let installed = Installed {
                root: self.root.into(),
                folder: self.root.join(start.folder),
                player: start.player,
                main: main.into(),
                passed_over: None,
            };
            match self.builder.trial(&installed)? {
                Trial::Plays => return Ok(Some(installed)),
                trial => self.misses.push(Miss {
                    main,
                    build: build.clone(),
                    trial,
                    installed: Some(installed),
                }),
            }
        }
        Ok(None)
    }

    /// Builds the `project`, unless that has been done.
    fn build(&mut self, project: Project) -> anyhow::Result<BuildKey> {
        let command = project.filled(&self.choice.recipe.build);
        if command.is_empty() {
            let key = BuildKey::default();
            self.builds
                .entry(key.clone())
                .or_insert_with(|| Ok(self.tree.clone()));
            return Ok(key);
        }
        let key = (project.folder().to_owned(), command.clone());
        if !self.builds.contains_key(&key) {
            let compiler = Compiler {
                recipe: &self.choice.recipe,
                places: self.builder.places,
                is_confined: self.builder.plan.limits.confine,
                time: self.builder.build_time,
            };
            self.builds.insert(
                key.clone(),
                compiler.build(self.tree, project.folder(), &command)?,
            );
        }
        Ok(key)
    }

    fn install(&mut self, build: &BuildKey) -> anyhow::Result<()> {
        if let Ok(built) = &self.builds[build]
            && self.in_root.as_ref() != Some(build)
        {
            if self.root.exists() {
                fs::remove_dir_all(self.root)
                    .with_context(|| format!("cannot replace {}", self.root.display()))?;
            }
            built.write(self.root)?;
            self.in_root = Some(build.clone());
        }
        Ok(())
    }

    /// Keeps the start whose failure tells the student the most.
    fn give_up(mut self) -> anyhow::Result<Readiness> {
        let trials = Vec::from_iter(self.misses.iter().map(|miss| (miss.main, &miss.trial)));
        let Some(index) = trial::fallback(&trials) else {
            return Ok(Readiness::BuildFailed(
                "the build has made no program that can be run for this game".into(),
            ));
        };
        let miss = self.misses.swap_remove(index);
        self.install(&miss.build)?;
        Ok(match (miss.trial, miss.installed) {
            (Trial::DoesNotCompile(words), _) => Readiness::BuildFailed(words),
            (_, installed) => {
                Readiness::CannotStart(installed.expect("only a failed build installs nothing"))
            }
        })
    }
}
