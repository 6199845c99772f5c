//! How submissions are built and run: the built-in table, and what a tournament file changes in it.

use crate::{
    contest::{PlayerSpec, time_limit::TimeLimit},
    text::{
        FileError, advice, meant_by, quoted,
        toml_file::{self, Item},
        word,
    },
};
use std::ops::RangeInclusive;

const BUILT_IN: &str = include_str!("recipes.toml");
const RECIPE_KEYS: [&str; 10] = [
    "language",
    "endings",
    "project",
    "entry_text",
    "tidy",
    "last_resort",
    "needs",
    "toolchain",
    "build",
    "run",
];
const OVERRIDE_KEYS: [&str; 4] = ["recipe", "main", "build", "run"];
/// The words that stand in braces in a recipe's commands. They are filled in when a submission is built.
const PLACEHOLDERS: [&str; 8] = [
    "main",
    "sources",
    "helpers",
    "includes",
    "class",
    "classpath",
    "module",
    "program",
];
const LIST_LENGTH: RangeInclusive<usize> = 0..=100;
const BUILD_MS: u64 = 120_000;

/// `docs/submissions.md` explains each field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Recipe {
    pub name: String,
    pub language: String,
    /// In lower case, and without the dot.
    pub endings: Vec<String>,
    pub project: Vec<String>,
    pub entry_text: Vec<String>,
    pub tidy: bool,
    pub last_resort: bool,
    pub needs: Vec<String>,
    pub toolchain: Vec<String>,
    /// Empty if there is nothing to build.
    pub build: String,
    pub run: Vec<String>,
}

/// What the teacher has said about one student's submission.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Override {
    pub recipe: Option<String>,
    pub main: Option<String>,
    pub build: Option<String>,
    pub run: Option<Vec<String>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recipes {
    pub table: Vec<Recipe>,
    /// By a student's name or id.
    pub overrides: Vec<(String, Override)>,
    pub build_ms: u64,
}

impl Default for Recipes {
    fn default() -> Recipes {
        let read_all = |file: Item| {
            let entries = file.entries()?.into_iter();
            entries
                .map(|(name, item)| Recipe::blank(name).with(item))
                .collect()
        };
        Recipes {
            table: toml_file::read(BUILT_IN, read_all).expect("the built-in recipes are tested"),
            overrides: Vec::new(),
            build_ms: BUILD_MS,
        }
    }
}

impl Recipes {
    /// With the keys `recipes`, `students` and `build_time` of a tournament `file`.
    pub fn read(file: Item) -> Result<Recipes, FileError> {
        let mut table = Recipes::default().table;
        for (name, item) in file.or("recipes", Vec::new(), Item::entries)? {
            match table
                .iter_mut()
                .find(|known| known.name.eq_ignore_ascii_case(name))
            {
                Some(known) => *known = known.clone().with(item)?,
                None => {
                    item.get("endings")?;
                    table.insert(0, Recipe::blank(name).with(item)?);
                }
            }
        }
        let mut overrides = Vec::new();
        for (student, item) in file.or("students", Vec::new(), Item::entries)? {
            overrides.push((student.trim().to_owned(), Override::read(item, &table)?));
        }
        Ok(Recipes {
            table,
            overrides,
            build_ms: file.or("build_time", BUILD_MS, |time| {
                Ok(time.word::<TimeLimit>()?.ms)
            })?,
        })
    }
}

impl Recipe {
    pub fn blank(name: &str) -> Recipe {
        Recipe {
            name: name.into(),
            language: name.into(),
            tidy: true,
            ..Recipe::default()
        }
    }

    /// With each key that the table `item` has.
    fn with(self, item: Item) -> Result<Recipe, FileError> {
        item.with_keys(&RECIPE_KEYS)?;
        let endings = item.or("endings", self.endings, texts)?;
        let recipe = Recipe {
            name: self.name,
            language: item.or("language", self.language, Item::text)?,
            endings: endings
                .iter()
                .map(|ending| ending.trim_start_matches(['*', '.']).to_lowercase())
                .collect(),
            project: item.or("project", self.project, texts)?,
            entry_text: item.or("entry_text", self.entry_text, texts)?,
            tidy: item.or("tidy", self.tidy, |flag| flag.read(word::flag))?,
            last_resort: item.or("last_resort", self.last_resort, |flag| {
                flag.read(word::flag)
            })?,
            needs: item.or("needs", self.needs, texts)?,
            toolchain: item.or("toolchain", self.toolchain, texts)?,
            build: item.or("build", self.build, command)?,
            run: item.or("run", self.run, players)?,
        };
        if recipe.run.is_empty() {
            return Err(item.error("'run' is missing"));
        }
        Ok(recipe)
    }

    /// With the commands that the teacher has given for one student.
    pub fn overridden(self, changes: &Override) -> Recipe {
        Recipe {
            build: changes.build.clone().unwrap_or(self.build),
            run: changes.run.clone().unwrap_or(self.run),
            ..self
        }
    }
}

impl Override {
    fn read(item: Item, table: &[Recipe]) -> Result<Override, FileError> {
        item.with_keys(&OVERRIDE_KEYS)?;
        let known_recipe = |name: Item| {
            let text = name.text()?;
            let names = Vec::from_iter(table.iter().map(|recipe| recipe.name.as_str()));
            match names.iter().find(|known| known.eq_ignore_ascii_case(&text)) {
                Some(known) => Ok(known.to_string()),
                None => Err(name.error(format_args!(
                    "there is no recipe {}; {}",
                    quoted(&text),
                    advice(&text, &names)
                ))),
            }
        };
        Ok(Override {
            recipe: item.find("recipe").map(known_recipe).transpose()?,
            main: item.find("main").map(Item::text).transpose()?,
            build: item.find("build").map(command).transpose()?,
            run: item.find("run").map(players).transpose()?,
        })
    }
}

fn texts(list: Item) -> Result<Vec<String>, FileError> {
    list.each(LIST_LENGTH, Item::text)
}

/// Braces around other words are the shell's, so only a word that is nearly a placeholder is refused.
fn command(item: Item) -> Result<String, FileError> {
    let text = item.text()?;
    let is_misspelt =
        |word: &&str| !PLACEHOLDERS.contains(word) && meant_by(word, &PLACEHOLDERS).is_some();
    if let Some(word) = words_in_braces(&text).find(is_misspelt) {
        return Err(item.error(format_args!(
            "there is no placeholder {}; {}",
            quoted(word),
            advice(word, &PLACEHOLDERS)
        )));
    }
    Ok(text)
}

/// The `main` of each `{main}`. A shell's variable, such as `${main}`, does not count.
fn words_in_braces(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('{')
        .filter(|(start, _)| !text[..*start].ends_with('$'))
        .filter_map(|(start, _)| Some(text[start + 1..].split_once('}')?.0))
}

/// One without a prefix is a command line.
fn players(list: Item) -> Result<Vec<String>, FileError> {
    list.each(1..=*LIST_LENGTH.end(), |player| {
        match PlayerSpec::from(command(player)?) {
            PlayerSpec::BuiltIn(line) => Ok(PlayerSpec::Command(line).to_string()),
            PlayerSpec::Submission(_) => {
                Err(player.error("expected a command line, sml:FILE or kaggle:FILE"))
            }
            known => Ok(known.to_string()),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Recipes, String> {
        toml_file::read(text, Recipes::read).map_err(|error| error.to_string())
    }

    #[test]
    fn a_file_changes_single_keys_and_adds_recipes() {
        let recipes = read("[recipes.C]\nbuild = 'clang {main}'\n[recipes.lua]\nendings = '.LUA'\nrun = 'lua {main}'").unwrap();
        let c = recipes
            .table
            .iter()
            .find(|recipe| recipe.name == "c")
            .unwrap();
        assert_eq!(
            (c.build.as_str(), &c.endings[..]),
            ("clang {main}", &["c".to_owned()][..])
        );
        let lua = &recipes.table[0];
        assert_eq!(
            (&*lua.endings[0], &*lua.run[0], &*lua.language),
            ("lua", "cmd:lua {main}", "lua")
        );
    }

    #[test]
    fn mistakes_are_named() {
        assert_eq!(
            read("[recipes.pyton]\nrun = 'pypy {main}'").unwrap_err(),
            "line 1: pyton: 'endings' is missing"
        );
        assert_eq!(
            read("[students.Ann]\nrecipe = 'pyton'").unwrap_err(),
            "line 2: recipe: there is no recipe 'pyton'; did you mean 'python'?"
        );
        assert_eq!(
            read("[recipes.c]\nbuild = 'cc ${Main} {a,b}.c {source}'").unwrap_err(),
            "line 2: build: there is no placeholder 'source'; did you mean 'sources'?"
        );
    }
}
