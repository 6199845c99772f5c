//! Fills in a recipe's commands for one entry point.

use super::{choice::Choice, sources, tidy::HEADER_ENDINGS};
use crate::{
    contest::PlayerSpec,
    host::hand_in::{Tree, names},
    text::joined,
};
use std::collections::BTreeSet;

const CLASSPATH_SEPARATOR: &str = if cfg!(windows) { ";" } else { ":" };

/// A submission, if it starts at the file `main`. A folder here is empty, or ends in `/`.
#[derive(Clone, Copy)]
pub struct Project<'a> {
    pub tree: &'a Tree,
    pub choice: &'a Choice,
    pub main: &'a str,
}

/// A way to run a submission.
pub struct Start {
    pub folder: String,
    pub player: PlayerSpec,
}

fn shell_word(text: &str) -> String {
    shlex::try_quote(text).map_or_else(|_| "''".into(), String::from)
}

/// The `b.c` of `#include "a/b.c"`.
fn included_name(line: &str) -> Option<String> {
    let path = line
        .trim_start()
        .strip_prefix("#include")?
        .split('"')
        .nth(1)?;
    Some(names::file_name(path).into())
}

/// `path` as seen from `folder`. No program takes it for an option.
fn relative_to(folder: &str, path: &str) -> String {
    format!("./{}", path.strip_prefix(folder).unwrap_or(path))
}

impl<'a> Project<'a> {
    /// Where it is built and run.
    pub fn folder(self) -> &'a str {
        match &self.choice.project {
            Some(folder) => folder,
            None if self.choice.recipe.build.is_empty() => names::folder(self.main),
            None => self.root_of(self.main),
        }
    }

    /// The folder above `src`, or else above the packages that the file at `path` lies in.
    fn root_of(self, path: &'a str) -> &'a str {
        let folder = names::folder(path);
        if let Some(index) = format!("/{folder}").find("/src/") {
            return &folder[..index];
        }
        let packages = self
            .package_of(path)
            .map(|package| package.replace('.', "/") + "/");
        let above = packages.and_then(|packages| folder.strip_suffix(&packages));
        above
            .filter(|above| above.is_empty() || above.ends_with('/'))
            .unwrap_or(folder)
    }

    /// The `a.b` of Java's `package a.b;`.
    fn package_of(self, path: &str) -> Option<String> {
        let code = sources::without_comments(&sources::text_of(self.tree, path));
        let (package, _) = code.strip_prefix("package ")?.split_once(';')?;
        Some(package.trim().into())
    }

    /// The sources in its folder, without those in a folder of tests, and without other versions of the whole project.
    fn sources(self) -> impl Iterator<Item = &'a String> {
        let folder = self.folder();
        let namesakes = self
            .choice
            .entry_points
            .iter()
            .filter(move |other| names::file_name(other) == names::file_name(self.main));
        let other_versions: Vec<&str> = namesakes
            .map(|other| self.root_of(other))
            .filter(|root| !self.main.starts_with(root))
            .collect();
        self.choice.sources.iter().filter(move |path| {
            let is_own = path.starts_with(folder)
                && !other_versions.iter().any(|root| path.starts_with(root));
            *path == self.main || (is_own && !sources::is_in_tests(path))
        })
    }

    /// The other sources that are no program of their own, and that none takes in with `#include`.
    fn helpers(self) -> impl Iterator<Item = &'a String> {
        let all_text =
            String::from_iter(self.sources().map(|path| sources::text_of(self.tree, path)));
        let included: BTreeSet<String> = all_text.lines().filter_map(included_name).collect();
        self.sources().filter(move |path| {
            *path != self.main
                && !included.contains(names::file_name(path))
                && !sources::has_entry_text(&self.choice.recipe, self.tree, path)
        })
    }

    fn with_ending(self, endings: &[&str]) -> impl Iterator<Item = &'a str> {
        self.tree
            .below(self.folder())
            .filter(|path| endings.contains(&names::ending(path).as_str()))
    }

    /// The folder above the Python package that `main` lies in, and its name as a module from there.
    fn module(self) -> Option<(&'a str, String)> {
        let mut folder = names::folder(self.main);
        while !folder.is_empty()
            && self
                .tree
                .files
                .contains_key(&format!("{folder}__init__.py"))
        {
            folder = names::folder(folder.trim_end_matches('/'));
        }
        let packages = names::folder(self.main)
            .strip_prefix(folder)
            .filter(|packages| !packages.is_empty())?;
        Some((folder, packages.replace('/', ".") + names::stem(self.main)))
    }

    /// `template` with its placeholders filled in, as words for a shell.
    pub fn filled(self, template: &str) -> String {
        self.filled_in(self.folder(), template)
    }

    fn filled_in(self, folder: &str, template: &str) -> String {
        let paths = |paths: Vec<&String>| {
            joined(
                paths
                    .iter()
                    .map(|path| shell_word(&relative_to(folder, path))),
                " ",
            )
        };
        let value = |name: &str| {
            Some(match name {
                "main" => shell_word(&relative_to(folder, self.main)),
                "sources" => paths(
                    self.sources()
                        .filter(|path| *path == self.main || !sources::is_test(path))
                        .collect(),
                ),
                "helpers" => paths(self.helpers().collect()),
                "includes" => {
                    let folders =
                        BTreeSet::from_iter(self.with_ending(&HEADER_ENDINGS).map(names::folder));
                    joined(
                        folders.iter().map(|own| {
                            format!("-iquote {}", shell_word(&relative_to(folder, own)))
                        }),
                        " ",
                    )
                }
                "classpath" => {
                    let jars = self
                        .with_ending(&["jar"])
                        .map(|jar| relative_to(folder, jar));
                    let own = ["classes", "src", "src/main/resources"].map(String::from);
                    shell_word(&joined(own.into_iter().chain(jars), CLASSPATH_SEPARATOR))
                }
                "class" => {
                    let package = self.package_of(self.main).map(|package| package + ".");
                    shell_word(&(package.unwrap_or_default() + names::stem(self.main)))
                }
                "module" => shell_word(&self.module()?.1),
                _ => return None,
            })
        };
        // Braces around any other word are the shell's.
        let mut pieces = template.split('{');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |text, piece| {
            match piece
                .split_once('}')
                .and_then(|(name, rest)| Some(value(name)? + rest))
            {
                Some(filled) => text + &filled,
                None => text + "{" + piece,
            }
        })
    }

    /// The ways to run it that a recipe's `template` stands for. `built` has the files after the build.
    pub fn starts(self, template: &str, built: &Tree) -> Vec<Start> {
        let folder = self.folder();
        let start = |folder: &str, player| Start {
            folder: folder.into(),
            player,
        };
        let main = relative_to(folder, self.main);
        match PlayerSpec::from(template.to_owned()) {
            PlayerSpec::Command(line) if line.contains("{program}") => {
                let run = |program| {
                    self.filled(&line)
                        .replace("{program}", &shell_word(&relative_to(folder, program)))
                };
                programs(built, folder)
                    .map(|program| start(folder, PlayerSpec::Command(run(program))))
                    .collect()
            }
            PlayerSpec::Command(line) if line.contains("{module}") => Vec::from_iter(
                self.module()
                    .map(|(above, _)| start(above, PlayerSpec::Command(self.filled(&line)))),
            ),
            PlayerSpec::Command(line) => {
                // A script in `src` may be meant to run from the folder above.
                let mut folders = vec![folder];
                if self.choice.recipe.build.is_empty() && self.root_of(self.main) != folder {
                    folders.push(self.root_of(self.main));
                }
                folders
                    .into_iter()
                    .map(|folder| start(folder, PlayerSpec::Command(self.filled_in(folder, &line))))
                    .collect()
            }
            // A file's name stands there as it is.
            _ => vec![start(
                folder,
                PlayerSpec::from(template.replace("{main}", &main)),
            )],
        }
    }
}

/// The machine code below `folder` that can be run, tests last.
fn programs<'a>(built: &'a Tree, folder: &str) -> impl Iterator<Item = &'a str> {
    let is_program = |path: &&str| {
        built.files[*path].is_native()
            && !["o", "so", "a", "dll"].contains(&names::ending(path).as_str())
    };
    let mut found: Vec<&str> = built.below(folder).filter(is_program).collect();
    found.sort_by_key(|path| sources::is_test(path));
    found.into_iter()
}
