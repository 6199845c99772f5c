//! A solution's text: its file, and those that it loads with `use`.

use super::{
    outline::{self, Declaration},
    tokens::{self, Kind, Token},
};
use crate::host::files;
use std::{
    collections::HashSet,
    fs,
    path::{Path, PathBuf},
};

/// How many files a solution may have, and how many of its functions are tried as its entry point.
const MAX_FILES: usize = 50;
const MAX_ENTRY_POINTS: usize = 4;
/// Editors of DOS ended a file with this.
const CTRL_Z: char = '\x1a';
/// Exceptions of SML/NJ 0.93. Today, a handler for one compiles too, but as a variable that catches all.
const OLD_EXCEPTIONS: [&str; 8] = [
    "Hd",
    "Tl",
    "Nth",
    "NthTail",
    "Ord",
    "Substring",
    "Mod",
    "Quot",
];

pub struct File {
    /// Without its folder.
    pub name: String,
    text: String,
}

/// The main file comes first.
pub struct Source(pub Vec<File>);

/// What is changed in the copy that the compiler gets. Each line keeps its number.
pub struct Changes<'a> {
    /// Where the copies lie.
    pub folder: &'a Path,
    /// Whether the keywords are those of SML/NJ 0.93.
    pub has_old_keywords: bool,
    /// The names whose `val` is to become a function, to get around the value restriction.
    pub expanded: &'a [String],
}

impl Source {
    /// Only a file that the solution `may_read` is taken in. Any other `use` is left to the compiler.
    pub fn read(main: &Path, may_read: impl Fn(&Path) -> bool) -> anyhow::Result<Source> {
        let mut paths = vec![main.to_owned()];
        let mut files = Vec::new();
        while let Some(path) = paths.get(files.len()).filter(|_| files.len() < MAX_FILES) {
            let file = File::read(path)?;
            for name in used_names(&tokens::of(&file.text)) {
                let found = beside(main, &name).filter(|path| may_read(path));
                let is_new = |found: &PathBuf| {
                    paths
                        .iter()
                        .all(|known| known.file_name() != found.file_name())
                };
                paths.extend(found.filter(is_new));
            }
            files.push(file);
        }
        Ok(Source(files))
    }

    fn tokens(&self) -> impl Iterator<Item = Token<'_>> {
        self.0.iter().flat_map(|file| tokens::of(&file.text))
    }

    /// Those of the main file come last, as they mostly do for the compiler.
    fn declarations(&self) -> impl Iterator<Item = Declaration<'_>> {
        let files = self.0.iter().rev();
        files.flat_map(|file| outline::declarations(&tokens::of(&file.text)))
    }

    /// The names that end in `Spielzug`, the likeliest first. A hidden one may come out of an opened structure.
    pub fn entry_points(&self) -> Vec<&str> {
        let mut found: Vec<Declaration> = self
            .declarations()
            .filter(|found| found.name.to_lowercase().ends_with("spielzug"))
            .collect();
        found.sort_by_key(|found| found.is_visible);
        found
            .iter()
            .rev()
            .take(MAX_ENTRY_POINTS)
            .map(|found| found.name)
            .collect()
    }

    /// What it leaves at top level, beside the two things that the assignment asks for.
    pub fn visible_beside(&self, entry_point: &str) -> Vec<String> {
        let mut seen = HashSet::from(["Farbe", "it", entry_point]);
        let mut names = Vec::new();
        for found in self.declarations().filter(|found| found.is_visible) {
            let is_new = seen.insert(found.name);
            if is_new {
                names.push(found.name.into());
            }
        }
        names
    }

    /// Each place, as `FILE:LINE`, that has a word for which `matches` holds.
    pub fn places_of(&self, matches: impl Fn(&str) -> bool) -> Vec<String> {
        let mut places = Vec::new();
        for file in &self.0 {
            let mut line = 1;
            for token in tokens::of(&file.text) {
                if token.kind == Kind::Word && matches(token.text) {
                    places.push(format!("{}:{line}", file.name));
                }
                line += token.text.matches('\n').count();
            }
        }
        places.dedup();
        places
    }

    /// Where a comment begins that is never closed, as `FILE:LINE`.
    pub fn open_comment(&self) -> Option<String> {
        self.0.iter().find_map(|file| {
            let line = tokens::line_of_open_comment(&file.text)?;
            Some(format!("{}:{line}", file.name))
        })
    }

    pub fn names_an_old_exception(&self) -> bool {
        let own: HashSet<&str> = self.declarations().map(|found| found.name).collect();
        self.tokens()
            .any(|token| OLD_EXCEPTIONS.contains(&token.text) && !own.contains(token.text))
    }

    /// The names that a plain `val NAME =` declares, and that the compiler's `words` mention.
    pub fn values_named_in(&self, words: &str) -> Vec<String> {
        let tokens: Vec<Token> = self
            .tokens()
            .filter(|token| token.kind != Kind::Blank)
            .collect();
        let mentioned = tokens::of(words);
        let name_of = |&[keyword, name, sign]: &[Token; 3]| {
            let is_value = keyword.text == "val" && name.is_name() && sign.text == "=";
            (is_value && mentioned.contains(&name)).then(|| name.text.to_owned())
        };
        tokens.array_windows().filter_map(name_of).collect()
    }

    /// The text of one of its files for the compiler.
    pub fn copy_of(&self, file: &File, changes: &Changes) -> String {
        let mut copy = String::new();
        let mut last_two = ["", ""];
        for token in tokens::of(&file.text) {
            copy += &match (last_two, token.text) {
                (_, "where") if changes.has_old_keywords => "where''".into(),
                (_, "abstraction") if changes.has_old_keywords => "structure".into(),
                (["val", name], "=") if changes.expanded.iter().any(|known| known == name) => {
                    "= fn argument'' => argument'' spielzugInto ".into()
                }
                ([_, "use"] | ["use", "("], text) if token.kind == Kind::Text => self
                    .path_of_copy(text, changes.folder)
                    .unwrap_or(text.into()),
                (_, text) => text.into(),
            };
            if token.kind != Kind::Blank {
                last_two = [last_two[1], token.text];
            }
        }
        copy
    }

    fn path_of_copy(&self, literal: &str, folder: &Path) -> Option<String> {
        let wanted = last_part(literal);
        let file = self.0.iter().find(|file| is_called(&file.name, wanted))?;
        Some(format!(
            "\"{}\"",
            tokens::escaped(&folder.join(&file.name).to_string_lossy())
        ))
    }
}

impl File {
    fn read(path: &Path) -> anyhow::Result<File> {
        let whole = files::read_source(path)?;
        let text = whole.split(CTRL_Z).next().unwrap_or_default();
        Ok(File {
            name: path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned(),
            text: ascii(text),
        })
    }
}

/// An umlaut in a string, in any encoding, would stop a compiler of today, so each becomes `_`.
fn ascii(text: &str) -> String {
    text.replace(|c: char| !c.is_ascii(), "_")
}

/// What stands in the quotes of each `use "…"`.
fn used_names(tokens: &[Token]) -> Vec<String> {
    let tokens: Vec<&Token> = tokens
        .iter()
        .filter(|token| token.kind != Kind::Blank && token.text != "(")
        .collect();
    let literal = |&[keyword, name]: &[&Token; 2]| {
        (keyword.text == "use" && name.kind == Kind::Text)
            .then(|| name.text.trim_matches('"').to_owned())
    };
    tokens.array_windows().filter_map(literal).collect()
}

/// The file's own name in a path, which may be one of the student's machine.
fn last_part(path: &str) -> &str {
    path.trim_matches('"')
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
}

fn is_called(file_name: &str, wanted: &str) -> bool {
    ascii(file_name).eq_ignore_ascii_case(wanted)
}

/// The file that `use "path"` means: by that path from the `main` file's folder, or else by its name there.
fn beside(main: &Path, path: &str) -> Option<PathBuf> {
    let folder = main.parent()?;
    let by_name = || {
        let mut entries = fs::read_dir(folder).ok()?.flatten();
        let entry = entries
            .find(|entry| is_called(&entry.file_name().to_string_lossy(), last_part(path)))?;
        Some(entry.path())
    };
    Some(folder.join(path))
        .filter(|path| path.is_file())
        .or_else(by_name)
}
