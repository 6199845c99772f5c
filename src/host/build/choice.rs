//! Finds a submission's language, and the files at which it may start.

use super::{
    sources::{has_entry_text, is_test, lies_in, text_of},
    tidy,
};
use crate::{
    contest::{
        cause::Cause,
        recipe::{Override, Recipe},
    },
    host::hand_in::{Tree, names},
    text::quoted,
};
use std::cmp::Reverse;

/// So many files are tried as the entry point.
const MAX_ENTRY_POINTS: usize = 6;
/// What an entry point is mostly called, the likeliest first.
const USUAL_NAMES: [&str; 8] = [
    "main",
    "__main__",
    "submission",
    "bot",
    "agent",
    "index",
    "app",
    "run",
];
/// The files in these are other people's, or generated.
const FOREIGN_FOLDERS: [&str; 4] = ["node_modules", "doc", "docs", "javadoc"];
/// Earlier versions lie in these.
const OLD_FOLDERS: [&str; 5] = ["old", "alt", "backup", "bak", "archive"];
/// A bot or a solution has one of these words somewhere, and a script that plots its results has not.
const SIGNS_OF_A_PLAYER: [&str; 3] = ["hello", "Spielzug", "spielzug"];

#[derive(Clone)]
pub struct Choice {
    pub recipe: Recipe,
    /// Each file of the language, and those of them that may start the program, the likeliest first.
    pub sources: Vec<String>,
    pub entry_points: Vec<String>,
    /// The folder of the recipe's project file, if it asks for one.
    pub project: Option<String>,
    /// Then also the same language without that file, which may be the report's.
    pub without_project: Option<Box<Choice>>,
    /// The entry point of each other language that looks like a player too.
    other_languages: Vec<String>,
}

/// How well a recipe fits, by these fields in turn.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Fit {
    is_no_last_resort: bool,
    has_entry_point: bool,
    has_sign_of_a_player: bool,
    bytes: usize,
}

/// The error says why there is no program.
pub fn choose(tree: &Tree, table: &[Recipe], changes: &Override) -> Result<Choice, String> {
    let main = changes
        .main
        .as_deref()
        .map(|name| find(tree, name))
        .transpose()?;
    let choices = candidates(tree, table, changes, main.as_ref());
    let other_languages = players_in_other_languages(tree, &choices);
    let choice = match best_of(choices, changes) {
        Some(choice) => choice,
        None if changes.run.is_some() => Choice {
            recipe: Recipe::blank("other"),
            sources: Vec::new(),
            entry_points: vec![String::new()],
            project: Some(String::new()),
            without_project: None,
            other_languages: Vec::new(),
        },
        None => return Err(why_none(tree)),
    };
    Ok(Choice {
        recipe: choice.recipe.overridden(changes),
        other_languages,
        entry_points: main.map_or(choice.entry_points, |main| vec![main]),
        ..choice
    })
}

/// A choice for each recipe that `changes` allows and that has `main` among its sources, the best fit first.
fn candidates(
    tree: &Tree,
    table: &[Recipe],
    changes: &Override,
    main: Option<&String>,
) -> Vec<Choice> {
    let is_allowed = |recipe: &&Recipe| {
        changes
            .recipe
            .as_ref()
            .is_none_or(|name| *name == recipe.name)
    };
    let has_main = |choice: &Choice| main.is_none_or(|main| choice.sources.contains(main));
    // A file for which the teacher has named the recipe is of that language, whatever its ending.
    let named = main.filter(|_| changes.recipe.is_some());
    let fitting = |left_out: &[&str]| -> Vec<Choice> {
        let recipes = table.iter().filter(is_allowed);
        let choices = recipes.filter_map(|recipe| Choice::of(recipe, tree, left_out, named));
        choices.filter(has_main).collect()
    };
    let mut choices = fitting(&FOREIGN_FOLDERS);
    if choices.is_empty() {
        choices = fitting(&[]);
    }
    choices.sort_by_cached_key(|choice| Reverse(choice.fit(tree)));
    choices
}

/// The entry points of those `choices` that look like a player, in another language than the first.
fn players_in_other_languages(tree: &Tree, choices: &[Choice]) -> Vec<String> {
    let is_another_player = |other: &&Choice| {
        let fit = other.fit(tree);
        fit.is_no_last_resort
            && fit.has_entry_point
            && fit.has_sign_of_a_player
            && other.recipe.language != choices[0].recipe.language
    };
    let others = choices.iter().filter(is_another_player);
    let mut entry_points = Vec::from_iter(others.map(|other| other.entry_points[0].clone()));
    entry_points.dedup();
    entry_points
}

/// The first of the `choices`, with another to fall back on if it has a project file.
fn best_of(choices: Vec<Choice>, changes: &Override) -> Option<Choice> {
    let mut choices = choices.into_iter();
    let best = choices.next()?;
    if best.project.is_none() || *changes != Override::default() {
        return Some(best);
    }
    let plain = choices
        .find(|other| other.project.is_none() && other.recipe.language == best.recipe.language);
    Some(Choice {
        without_project: plain.map(Box::new),
        ..best
    })
}

/// The file whose path is `name`, or ends in it.
fn find(tree: &Tree, name: &str) -> Result<String, String> {
    let name = names::composed(name.trim_start_matches("./"));
    let matching = tree
        .files
        .keys()
        .filter(|path| **path == name || path.ends_with(&format!("/{name}")));
    let found = matching.min_by_key(|path| depth(path)).cloned();
    found.ok_or_else(|| Cause::NoEntryPoint.fault_with(quoted(&name)).detail)
}

fn why_none(tree: &Tree) -> String {
    const SHOWN: usize = 8;
    let names = Vec::from_iter(
        tree.files
            .keys()
            .take(SHOWN)
            .map(|path| names::file_name(path)),
    );
    match (&tree.troubles[..], &names[..]) {
        ([], []) => Cause::NoProgram.fault().detail,
        ([], _) => Cause::NoKnownLanguage.fault_with(names.join(", ")).detail,
        (troubles, _) => troubles.join("\n"),
    }
}

/// The place of the file's name in [`USUAL_NAMES`].
fn usual_name(path: &str) -> Option<usize> {
    USUAL_NAMES
        .iter()
        .position(|name| names::stem(path).eq_ignore_ascii_case(name))
}

fn has_sign_of_a_player(tree: &Tree, path: &str) -> bool {
    let text = text_of(tree, path);
    SIGNS_OF_A_PLAYER.iter().any(|sign| text.contains(sign))
}

/// Whether `other` may run if the likelier file `broken` does not start. A sparring partner in another
/// folder must not stand in for the program, but a script that plots its results must not hide it.
pub fn may_stand_in(tree: &Tree, other: &str, broken: &str) -> bool {
    let looks_like_player = |path| usual_name(path).is_some() || has_sign_of_a_player(tree, path);
    names::folder(other) == names::folder(broken)
        || (looks_like_player(other) && !looks_like_player(broken))
}

/// The `bot` of `bot_v2.py`.
fn first_word(path: &str) -> Option<&str> {
    names::stem(path).split(|c: char| !c.is_alphabetic()).next()
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|c: char| !c.is_alphanumeric() && c != '_')
}

fn depth(path: &str) -> usize {
    path.matches('/').count()
}

impl Choice {
    fn of(
        recipe: &Recipe,
        tree: &Tree,
        left_out: &[&str],
        named: Option<&String>,
    ) -> Option<Choice> {
        let is_source = |path: &&String| {
            let file = &tree.files[*path];
            let is_program =
                file.is_native() || (file.is_executable && file.bytes.starts_with(b"#!"));
            !lies_in(path, left_out)
                && !tidy::has_capital_ending(path)
                && (recipe.endings.contains(&names::ending(path))
                    || (recipe.endings.is_empty() && is_program))
        };
        let files = tree.files.keys();
        let sources: Vec<String> = files
            .filter(|path| is_source(path) || named == Some(path))
            .cloned()
            .collect();
        let project = if recipe.project.is_empty() {
            None
        } else {
            Some(project_folder(recipe, tree, &sources)?)
        };

        let mut entry_points = sources.clone();
        if sources
            .iter()
            .any(|path| has_entry_text(recipe, tree, path))
        {
            entry_points.retain(|path| has_entry_text(recipe, tree, path));
        }
        entry_points.sort_by_cached_key(|path| {
            let is_old = lies_in(&path.to_lowercase(), &OLD_FOLDERS);
            let usual = usual_name(path);
            let lacks_sign = !has_sign_of_a_player(tree, path);
            (
                is_test(path),
                is_old,
                usual.is_none(),
                depth(path),
                usual,
                lacks_sign,
            )
        });
        entry_points.truncate(MAX_ENTRY_POINTS);
        (!sources.is_empty()).then(|| Choice {
            recipe: recipe.clone(),
            sources,
            entry_points,
            project,
            without_project: None,
            other_languages: Vec::new(),
        })
    }

    /// Each entry point with each of the recipe's ways to run, in the order in which they are tried.
    ///
    /// A helper with a function of two arguments can pass for a Kaggle agent, so each way is tried on all
    /// files before the next. But a file such as `main.py` is meant in whichever way it plays.
    pub fn attempts(&self) -> Vec<(&str, &str)> {
        let mut attempts = Vec::new();
        for template in &self.recipe.run {
            attempts.extend(
                self.entry_points
                    .iter()
                    .map(|main| (main.as_str(), template.as_str())),
            );
        }
        let is_named_as_main =
            |main: &str| main == self.entry_points[0] && usual_name(main).is_some();
        attempts.sort_by_key(|(main, _)| !is_named_as_main(main));
        attempts
    }

    /// The files that may be meant in the place of `main`. Any script can be an entry point, so a script
    /// counts only if it looks like a player or is named like `main`, and if no other file refers to it.
    pub fn alternatives_to(&self, main: &str, tree: &Tree) -> Vec<String> {
        let is_referred_to = |path: &str| {
            let others = self.sources.iter().filter(|source| *source != path);
            others
                .map(|source| text_of(tree, source))
                .any(|text| words(&text).any(|word| word == names::stem(path)))
        };
        let is_alike = |other: &str| {
            let may_be_player =
                has_sign_of_a_player(tree, other) || first_word(other) == first_word(main);
            !self.recipe.entry_text.is_empty() || (may_be_player && !is_referred_to(other))
        };
        let own = self
            .entry_points
            .iter()
            .filter(|other| *other != main && !is_test(other) && is_alike(other));
        own.chain(&self.other_languages).cloned().collect()
    }

    /// All that decides how the submission is built and run, beside its files. Journals hold a digest
    /// of this, so a change to its form would have every submission played again.
    pub fn description(&self) -> String {
        let recipe = &self.recipe;
        let fallback = self.without_project.as_ref();
        let parts = [
            recipe.build.clone(),
            recipe.run.join("\n"),
            recipe.tidy.to_string(),
            recipe.entry_text.join("\n"),
            self.sources.join("\n"),
            self.entry_points.join("\n"),
            self.project.clone().unwrap_or_default(),
            fallback.map_or(String::new(), |choice| choice.description()),
        ];
        parts.join("\0")
    }

    fn fit(&self, tree: &Tree) -> Fit {
        Fit {
            is_no_last_resort: !self.recipe.last_resort,
            has_entry_point: self.recipe.entry_text.is_empty()
                || has_entry_text(&self.recipe, tree, &self.entry_points[0]),
            has_sign_of_a_player: self
                .sources
                .iter()
                .any(|path| has_sign_of_a_player(tree, path)),
            bytes: self
                .sources
                .iter()
                .map(|path| tree.files[path].bytes.len())
                .sum(),
        }
    }
}

/// The topmost folder with a project file and `sources` below it. A Makefile for the report has none.
fn project_folder(recipe: &Recipe, tree: &Tree, sources: &[String]) -> Option<String> {
    let project_files = tree.files.keys().filter(|path| {
        recipe
            .project
            .iter()
            .any(|name| name == names::file_name(path))
    });
    let folders = project_files.map(|path| names::folder(path));
    let with_sources =
        folders.filter(|folder| sources.iter().any(|source| source.starts_with(folder)));
    with_sources
        .min_by_key(|folder| depth(folder))
        .map(String::from)
}
