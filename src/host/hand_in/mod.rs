//! Reads a class's hand-in, as a learning platform exports it or a teacher collects it. It is never changed.

mod archive;
mod export;
mod layout;
pub mod names;
pub mod platform;
mod tree;

pub use archive::is_archive;
pub use tree::{File, Tree};

use super::process::{Scratch, Supervisor};
use crate::{
    contest::{plan::ENTRANTS, recipe::Recipes},
    text::{one_line, quoted},
};
use anyhow::{Context, bail, ensure};
use layout::Item;
use std::{
    fs,
    io::{self, BufReader, ErrorKind, Read},
    path::{Path, PathBuf},
};

/// How much a hand-in's own archive may hold, without litter and documents.
const MAX_BYTES: u64 = 4 << 30;
/// How many folders and archives may be wrapped around the students.
const MAX_WRAPPERS: usize = 8;
/// A folder with one of these, or with a file `main.*`, is one program and no class.
const SIGNS_OF_A_PROGRAM: [&str; 3] = ["src", "makefile", "cargo.toml"];

/// One file or folder of a submission.
#[derive(Clone)]
pub struct Part {
    pub path: PathBuf,
    /// What the student has called it. It is empty for a folder that holds the whole submission.
    pub name: String,
}

#[derive(Clone)]
pub struct Student {
    /// No other student of the class has it, and it stays when the class grows.
    pub key: String,
    pub name: String,
    pub id: Option<String>,
    pub parts: Vec<Part>,
    /// Where the platform expects the feedback, from the top of the upload.
    pub pages: Vec<String>,
}

impl Student {
    /// Whoever has written the file, folder or archive at `path`.
    pub fn alone(path: &Path) -> Student {
        let name = path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned();
        let own_name = if path.is_dir() {
            String::new()
        } else {
            name.clone()
        };
        Student {
            key: name.clone(),
            name,
            id: None,
            parts: vec![Part {
                path: path.into(),
                name: own_name,
            }],
            pages: Vec::new(),
        }
    }
}

pub struct Class {
    pub students: Vec<Student>,
    /// The names of the files that are nobody's submission.
    pub left_out: Vec<String>,
    /// The entries of its archive whose paths no file system takes.
    pub not_unpacked: Vec<String>,
    /// The students' parts may lie in these.
    _unpacked: Vec<Scratch>,
}

/// Whether a lone folder may be wrapped around plain submissions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wrapping {
    Any,
    /// It is one student's, unless a platform's export lies in it.
    OnlyOfPlatforms,
}

impl Class {
    /// From a folder or an archive. The `recipes` tell which single files are programs.
    pub fn read(path: &Path, recipes: &Recipes, wrapping: Wrapping) -> anyhow::Result<Class> {
        let is_program = |item: &Item| {
            let ending = names::ending(&item.name);
            let has_recipe = recipes
                .table
                .iter()
                .any(|recipe| recipe.endings.contains(&ending));
            has_recipe || (ending.is_empty() && which::which(&item.path).is_ok())
        };
        let mut unpacked = Unpacked::default();
        let path =
            dunce::canonicalize(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut levels = levels(&path, &is_program, &mut unpacked)?;
        let innermost = levels.pop().unwrap_or_default();
        let is_export =
            innermost.iter().any(Item::is_of_platform) || layout::is_of_ilias(&innermost);
        let items = if wrapping == Wrapping::Any || is_export || levels.is_empty() {
            innermost
        } else {
            levels.swap_remove(0)
        };
        let items = with_exports_opened(items, &is_program, &mut unpacked)?;
        let class = layout::class(items, &is_program)?;
        let count = class.students.len();
        ensure!(
            count <= *ENTRANTS.end(),
            "{} holds {count} submissions, and the limit is {}",
            path.display(),
            ENTRANTS.end()
        );
        Ok(Class {
            not_unpacked: unpacked.refused,
            _unpacked: unpacked.folders,
            ..class
        })
    }

    /// The name of a `student` in a contest. Namesakes are told apart by their ids.
    pub fn entrant_name(&self, student: &Student) -> String {
        let namesakes = self
            .students
            .iter()
            .filter(|other| one_line(&other.name) == one_line(&student.name));
        match namesakes.count() {
            1 if !student.name.is_empty() => one_line(&student.name),
            _ => one_line(&format!(
                "{} ({})",
                student.name,
                student.id.as_ref().unwrap_or(&student.key)
            )),
        }
    }
}

/// What is at `path`, and then what is in each lone folder or archive within that.
fn levels(
    path: &Path,
    is_program: &dyn Fn(&Item) -> bool,
    unpacked: &mut Unpacked,
) -> anyhow::Result<Vec<Vec<Item>>> {
    let mut levels = vec![open(path, unpacked)?];
    while let Some(wrapper) = levels
        .last()
        .and_then(|items| lone_container(items, is_program))
        && levels.len() <= MAX_WRAPPERS
    {
        let inside = open(&wrapper.path, unpacked)?;
        if inside.is_empty()
            || inside
                .iter()
                .any(|item| is_sign_of_a_program(item, is_program))
        {
            break;
        }
        levels.push(inside);
    }
    Ok(levels)
}

/// An export that lies beside late submissions, or beside another export, stands for its students.
fn with_exports_opened(
    items: Vec<Item>,
    is_program: &dyn Fn(&Item) -> bool,
    unpacked: &mut Unpacked,
) -> anyhow::Result<Vec<Item>> {
    let (exports, mut all): (Vec<Item>, Vec<Item>) = items.into_iter().partition(export::is_export);
    for export in exports {
        let innermost = levels(&export.path, is_program, unpacked)?.pop();
        for item in innermost.unwrap_or_default() {
            if item.is_of_platform() && all.iter().any(|other| other.name == item.name) {
                bail!(
                    "{} is in {} and also beside it; remove the one that is not to count",
                    quoted(&item.name),
                    quoted(&export.name)
                );
            }
            all.push(item);
        }
    }
    all.sort_by(|a, b| a.name.cmp(&b.name));
    Ok(all)
}

/// The one folder or archive among the `items`, if only such as a list of participants lies beside it.
fn lone_container<'a>(items: &'a [Item], is_program: &dyn Fn(&Item) -> bool) -> Option<&'a Item> {
    let submissions = items
        .iter()
        .filter(|item| item.is_container() || item.is_of_platform() || is_program(item));
    match Vec::from_iter(submissions)[..] {
        [only] if only.is_container() && !only.is_of_platform() => Some(only),
        _ => None,
    }
}

fn is_sign_of_a_program(item: &Item, is_program: &dyn Fn(&Item) -> bool) -> bool {
    let name = item.name.to_lowercase();
    SIGNS_OF_A_PROGRAM.contains(&name.as_str())
        || (names::stem(&name) == "main" && is_program(item))
}

/// What has come out of the hand-in's own archives.
#[derive(Default)]
struct Unpacked {
    folders: Vec<Scratch>,
    /// The entries whose paths no file system takes.
    refused: Vec<String>,
}

/// What is in a folder or an archive. The temporary folder for an archive is added to `unpacked`.
fn open(path: &Path, unpacked: &mut Unpacked) -> anyhow::Result<Vec<Item>> {
    if path.is_dir() {
        return layout::items(path);
    }
    // From here on, a signal removes temporary folders.
    Supervisor::shared()?;
    let scratch = Scratch::new().context("cannot make a temporary folder")?;
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    unpack(&name, path, scratch.path(), &mut unpacked.refused)
        .with_context(|| format!("{name} cannot be opened"))?;
    let items = layout::items(scratch.path());
    unpacked.folders.push(scratch);
    items
}

/// Litter and documents become empty, so that a student who has handed in nothing else is still seen.
fn unpack(name: &str, path: &Path, folder: &Path, refused: &mut Vec<String>) -> anyhow::Result<()> {
    let mut room = MAX_BYTES;
    archive::read(name, BufReader::new(fs::File::open(path)?), &mut |entry| {
        let litter = names::litter_in(&entry.path, entry.is_folder);
        let target = folder.join(litter.unwrap_or(&entry.path));
        let written = if entry.is_folder || litter.is_some_and(|litter| litter != entry.path) {
            fs::create_dir_all(&target).map(|()| 0)
        } else if litter.is_some() || names::is_document(&entry.path) {
            tree::write_file(&target, &mut io::empty(), false)
        } else {
            tree::write_file(&target, &mut entry.content.take(room), entry.is_executable)
        };
        match written {
            Ok(bytes) => room -= bytes,
            Err(error) if is_due_to_its_path(&error) => refused.push(entry.path),
            Err(error) => {
                return Err(error).with_context(|| format!("cannot unpack {}", entry.path));
            }
        }
        ensure!(
            room > 0,
            "it holds more than the limit of {} GiB",
            MAX_BYTES >> 30
        );
        Ok(())
    })
}

/// Such an entry costs no other student anything.
fn is_due_to_its_path(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
    matches!(
        error.kind(),
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory
    )
}
