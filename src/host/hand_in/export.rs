//! Tells a platform's export of a whole class from one student's folder or archive.

use super::{
    archive,
    layout::{ILIAS_SUBMISSIONS, Item},
    names, platform,
};
use std::{collections::BTreeSet, fs::File, io::BufReader};
use walkdir::WalkDir;

/// ILIAS puts a student's folder so deep into its export, if that is unpacked into a folder of its own.
const MAX_DEPTH: usize = 3;

/// Whether a platform has named several students in it. One alone may be a student's own download.
pub fn is_export(item: &Item) -> bool {
    if item.is_of_platform() {
        return false;
    }
    let paths = paths_in(item);
    let students = BTreeSet::from_iter(paths.iter().filter_map(|path| student_in(path)));
    students.len() > 1
}

/// Both platforms export zip archives. What cannot be read is left for whoever unpacks it to name.
fn paths_in(item: &Item) -> Vec<String> {
    if item.path.is_dir() {
        let entries = WalkDir::new(&item.path).max_depth(MAX_DEPTH).into_iter();
        let relative = |entry: walkdir::DirEntry| {
            let path = entry.path().strip_prefix(item.path.parent()?).ok()?;
            Some(path.to_string_lossy().into_owned())
        };
        return entries.flatten().filter_map(relative).collect();
    }
    let mut paths = Vec::new();
    if names::ending(&item.name) == "zip"
        && let Ok(file) = File::open(&item.path)
    {
        let _ = archive::read(&item.name, BufReader::new(file), &mut |entry| {
            paths.push(entry.path);
            Ok(())
        });
    }
    paths
}

/// The part of `path` that names a student.
fn student_in(path: &str) -> Option<&str> {
    let parts = Vec::from_iter(path.split(['/', '\\']));
    let of_moodle = parts.iter().find_map(|part| platform::moodle(part));
    let of_ilias = parts.array_windows().find(|[folder, name]| {
        ILIAS_SUBMISSIONS.contains(folder)
            && (platform::ilias(name).is_some() || platform::ilias_team(name).is_some())
    });
    of_moodle
        .map(|found| found.prefix)
        .or(of_ilias.map(|[_, name]| *name))
}
