//! Turns submissions into programs: finds each one's language, builds it, and finds out how it starts.

pub mod choice;
pub mod commands;
mod compile;
mod job;
mod search;
mod sources;
pub mod tidy;
mod tools;
mod trial;

use super::{
    hand_in::{self, Class, Student, Tree},
    process::{Scratch, Supervisor, is_installed},
    roster::{self, Places, Prepared, Readiness},
    threads,
};
use crate::{
    contest::{
        Entrant, Plan, PlayerSpec,
        recipe::{Override, Recipes},
    },
    game::registry::AnyGame,
    text::{advice, quoted},
};
use anyhow::{Context, bail, ensure};
use choice::Choice;
use job::Builder;
use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    time::Duration,
};

/// The folder in a contest's results that keeps what was built.
pub const CACHE: &str = "builds";

/// What the `src:` players of a plan stand for. One that is not listed here is a path.
#[derive(Default)]
pub struct Submissions {
    recipes: Recipes,
    /// By what follows `src:`.
    sources: BTreeMap<String, Source>,
    /// They keep the students' files.
    _classes: Vec<Class>,
}

#[derive(Clone)]
enum Source {
    Student(Student),
    /// See [`Builder::in_place`].
    InPlace(PathBuf),
}

/// One submission that is to be made ready.
struct Task<'a> {
    entrant: &'a Entrant,
    source: Source,
    changes: Override,
}

/// How far the builds have got.
pub struct Progress {
    pub done: usize,
    pub total: usize,
}

impl Submissions {
    pub fn new(recipes: Recipes) -> Submissions {
        Submissions {
            recipes,
            ..Submissions::default()
        }
    }

    pub fn recipes(&self) -> &Recipes {
        &self.recipes
    }

    /// Gives each student of the `class` with its entrant, whose player begins with `prefix`.
    pub fn add_class(&mut self, class: Class, prefix: &str) -> Vec<(Student, Entrant)> {
        let mut entrants = Vec::new();
        for student in &class.students {
            let key = player_key(prefix, &student.key);
            self.sources
                .insert(key.clone(), Source::Student(student.clone()));
            entrants.push((
                student.clone(),
                Entrant {
                    name: class.entrant_name(student),
                    player: PlayerSpec::Submission(key),
                },
            ));
        }
        self._classes.push(class);
        entrants
    }

    /// The player `src:key` is the Python `file`, which runs where it lies.
    pub fn add_in_place(&mut self, key: &str, file: PathBuf) {
        self.sources.insert(key.into(), Source::InPlace(file));
    }

    /// Why this student has no program, if that is so.
    pub fn lack_of_program(&self, student: &Student, entrant: &Entrant) -> Option<String> {
        self.identify(student, &self.changes_for(entrant, Some(student)))
            .err()
    }

    /// The student's files, and what they are taken for. They are unpacked anew for each call, since
    /// those of a whole class may not fit in memory.
    fn identify(&self, student: &Student, changes: &Override) -> Result<(Tree, Choice), String> {
        let tree = Tree::of_submission(&student.parts).map_err(|cause| format!("{cause:#}"))?;
        let tree = tidy::with_lower_case_endings(tree);
        let choice = choice::choose(&tree, &self.recipes.table, changes)?;
        Ok((tree, choice))
    }

    fn changes_for(&self, entrant: &Entrant, student: Option<&Student>) -> Override {
        let mut overrides = self.recipes.overrides.iter();
        let found = overrides.find(|(name, _)| is_called(name, entrant, student));
        found
            .map(|(_, changes)| changes.clone())
            .unwrap_or_default()
    }

    fn task<'a>(&self, entrant: &'a Entrant, base: &Path) -> anyhow::Result<Option<Task<'a>>> {
        let at_path = |path: &str| {
            let path = base.join(path);
            let found = dunce::canonicalize(&path)
                .with_context(|| format!("there is no file or folder {}", path.display()))?;
            anyhow::Ok(Source::Student(Student::alone(&found)))
        };
        let source = match &entrant.player {
            PlayerSpec::Submission(key) => self
                .sources
                .get(key)
                .cloned()
                .map_or_else(|| at_path(key), Ok)?,
            PlayerSpec::Kaggle(path) if hand_in::is_archive(path) || base.join(path).is_dir() => {
                at_path(path)?
            }
            _ => return Ok(None),
        };
        let changes = match entrant.player {
            PlayerSpec::Kaggle(_) => Override {
                recipe: Some("python".into()),
                run: Some(vec!["kaggle:{main}".into()]),
                ..Override::default()
            },
            _ => self.changes_for(entrant, source.student()),
        };
        Ok(Some(Task {
            entrant,
            source,
            changes,
        }))
    }

    /// Fails if a key of `students` is nobody's, or a program is missing that a submission needs.
    fn check(&self, tasks: &[Task]) -> anyhow::Result<()> {
        for (name, _) in &self.recipes.overrides {
            let matching = tasks
                .iter()
                .filter(|task| is_called(name, task.entrant, task.source.student()));
            if matching.count() == 0 {
                let known = Vec::from_iter(tasks.iter().map(|task| task.entrant.name.as_str()));
                bail!(
                    "students: nobody has the name or id {}; {}",
                    quoted(name),
                    advice(name, &known)
                );
            }
        }
        let mut users = Vec::new();
        for task in tasks {
            match &task.source {
                Source::Student(student) => {
                    let choice = self.identify(student, &task.changes).ok();
                    users.extend(
                        choice.map(|(_, choice)| (task.entrant.name.as_str(), choice.recipe)),
                    );
                }
                Source::InPlace(file) => ensure!(
                    is_installed("python3"),
                    "{} needs python3, which is not on the PATH",
                    file.display()
                ),
            }
        }
        tools::check_installed(users.iter().map(|(name, recipe)| (*name, recipe)))
    }

    /// Makes the plan's submissions ready, so many `jobs` side by side, and gives `places` with them.
    /// What is built is kept in the folder `out`, if there is one.
    pub fn prepare(
        &self,
        game: &dyn AnyGame,
        plan: &Plan,
        places: Places,
        out: Option<&Path>,
        jobs: usize,
        tell: impl FnMut(Progress) + Send,
    ) -> anyhow::Result<Places> {
        let mut tasks = Vec::new();
        for entrant in &plan.entrants {
            tasks.extend(
                self.task(entrant, &places.base)
                    .with_context(|| format!("the player {}", quoted(&entrant.name)))?,
            );
        }
        self.check(&tasks)?;
        if tasks.is_empty() {
            return Ok(places);
        }
        let _supervisor = Supervisor::shared()?;
        let places = self.hidden_in(places);
        let (places, cache) = match out {
            Some(out) => (places, out.join(CACHE)),
            None => {
                let scratch = Scratch::new().context("cannot make a temporary folder")?;
                let cache = scratch.path().to_owned();
                (places.keeping(scratch), cache)
            }
        };

        let builder = Builder {
            game,
            plan,
            places: &places,
            build_time: Duration::from_millis(self.recipes.build_ms),
        };
        let all = self.prepare_all(&tasks, &builder, &cache, jobs, tell)?;
        Ok(tasks
            .iter()
            .zip(all)
            .fold(places, |places, (task, prepared)| {
                places.with_prepared(&task.entrant.player, prepared)
            }))
    }

    /// No program may read what the students have handed in.
    fn hidden_in(&self, places: Places) -> Places {
        let students = self.sources.values().filter_map(Source::student);
        let parts = students.flat_map(|student| &student.parts);
        parts.fold(places, |places, part| places.with_hidden(&part.path))
    }

    fn prepare_all(
        &self,
        tasks: &[Task],
        builder: &Builder,
        cache: &Path,
        jobs: usize,
        mut tell: impl FnMut(Progress) + Send,
    ) -> anyhow::Result<Vec<Prepared>> {
        let total = tasks.len();
        let mut all = Vec::new();
        let mut waiting = tasks.iter();
        let prepare = |task: &Task| {
            self.prepare_one(task, builder, cache)
                .with_context(|| format!("the player {}", quoted(&task.entrant.name)))
        };
        tell(Progress { done: 0, total });
        let keep = |prepared: anyhow::Result<Prepared>| {
            all.push(prepared?);
            tell(Progress {
                done: all.len(),
                total,
            });
            anyhow::Ok(())
        };
        threads::in_order(jobs, || Ok(waiting.next()), prepare, keep)?;
        Ok(all)
    }

    fn prepare_one(
        &self,
        task: &Task,
        builder: &Builder,
        cache: &Path,
    ) -> anyhow::Result<Prepared> {
        let student = match &task.source {
            Source::Student(student) => student,
            Source::InPlace(file) => {
                return Ok(Prepared {
                    language: Some("python".into()),
                    ..Prepared::plain(builder.in_place(file)?)
                });
            }
        };
        let (tree, choice) = match self.identify(student, &task.changes) {
            Ok(found) => found,
            Err(cause) => {
                return Ok(Prepared::plain(Readiness::NoProgram(cause)));
            }
        };
        // Of an unpacked archive only the content counts, since it holds the time at which it was made.
        let files = tree
            .files
            .iter()
            .filter(|(path, _)| !tree.is_unpacked(path));
        let contents = files.flat_map(|(path, file)| [path.as_bytes(), &file.bytes]);
        let description = format!("{} {}", task.entrant.player, choice.description());
        let digest = roster::digest_of(contents.chain([description.as_bytes()]));
        let readiness = builder.build(tree.clone(), &choice, &cache.join(&digest))?;
        let alternatives = match &readiness {
            Readiness::Ready(installed) if task.changes.main.is_none() => {
                choice.alternatives_to(&installed.main, &tree)
            }
            _ => Vec::new(),
        };
        Ok(Prepared {
            language: Some(choice.recipe.language),
            digest,
            readiness,
            alternatives,
            troubles: tree.troubles,
        })
    }
}

impl Source {
    fn student(&self) -> Option<&Student> {
        match self {
            Source::Student(student) => Some(student),
            Source::InPlace(_) => None,
        }
    }
}

/// What follows `src:`. Spaces at its ends would be lost in a journal, so slashes guard them.
fn player_key(prefix: &str, key: &str) -> String {
    let text = format!("{prefix}{key}");
    if text.trim() == text {
        text
    } else {
        format!("./{text}/")
    }
}

/// Whether a key of `students` means this entrant.
fn is_called(key: &str, entrant: &Entrant, student: Option<&Student>) -> bool {
    let key = hand_in::names::composed(key);
    key == entrant.name || student.is_some_and(|student| student.id.as_ref() == Some(&key))
}

/// The plan, with `src:` before each player that is a path and no built-in one.
pub fn with_paths_as_submissions(plan: Plan, game: &dyn AnyGame, base: &Path) -> Plan {
    let resolved = |entrant: Entrant| match &entrant.player {
        PlayerSpec::BuiltIn(word)
            if !word.trim().is_empty()
                && game.read_player(Some(word)).is_err()
                && base.join(word).exists() =>
        {
            Entrant {
                player: PlayerSpec::Submission(word.clone()),
                ..entrant
            }
        }
        _ => entrant,
    };
    Plan {
        entrants: plan.entrants.into_iter().map(resolved).collect(),
        ..plan
    }
}
