//! What a file's name says about it. A path here has `/` between its parts, and does not begin with one.

use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// What editors, systems and build tools leave in a folder.
const LITTER: [&str; 8] = [
    "__MACOSX",
    "__pycache__",
    "venv",
    "site-packages",
    "CMakeFiles",
    "dist-newstyle",
    "Thumbs.db",
    "desktop.ini",
];
const LITTER_ENDINGS: [&str; 5] = ["o", "obj", "hi", "pyc", "exe"];
/// What Cargo and Maven make in their folder `target`. Another of that name may be the student's own package.
const BUILT_IN_TARGET: [&str; 7] = [
    "debug",
    "release",
    "doc",
    "classes",
    "test-classes",
    "generated-sources",
    "apidocs",
];
/// In bytes: the longest name that file systems take, and how much of the end of a longer one is kept.
const MAX_NAME: usize = 255;
const KEPT_END: usize = 40;
/// No program reads these, and they can be large.
const DOCUMENT_ENDINGS: [&str; 14] = [
    "pdf", "doc", "docx", "odt", "rtf", "ppt", "pptx", "odp", "xls", "xlsx", "ods", "mp4", "mov",
    "mkv",
];

/// The same name, however the system that wrote it composes umlauts.
pub fn composed(name: &str) -> String {
    name.nfc().collect()
}

pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// The folder of `path`, with a `/` at its end; or nothing for a file at the top.
pub fn folder(path: &str) -> &str {
    &path[..path.len() - file_name(path).len()]
}

/// In lower case, and empty if there is none.
pub fn ending(path: &str) -> String {
    file_name(path)
        .rsplit_once('.')
        .map(|(_, ending)| ending.to_lowercase())
        .unwrap_or_default()
}

/// The file's name without its ending, and without the `.tar` before that.
pub fn stem(path: &str) -> &str {
    let name = file_name(path);
    match name.rsplit_once('.') {
        Some((start, _)) if ending(start) == "tar" => stem(start),
        Some((start, _)) => start,
        None => name,
    }
}

/// How each file and folder was first spelt, by its path in lower case.
#[derive(Clone, Default)]
pub struct Spellings(HashMap<String, String>);

impl Spellings {
    /// `path`, with each part in the letter case in which it first came.
    pub fn first_of(&mut self, path: &str) -> String {
        let mut known = String::new();
        for part in path.split('/') {
            let longer = if known.is_empty() {
                part.into()
            } else {
                format!("{known}/{part}")
            };
            known = self
                .0
                .entry(longer.to_lowercase())
                .or_insert(longer)
                .clone();
        }
        known
    }
}

/// The name with `_` for what this system allows in none.
pub fn allowed(name: &str) -> String {
    if cfg!(windows) {
        allowed_on_windows(name)
    } else {
        name.replace('\0', "_")
    }
}

/// There `C:x` would lead to another drive, `aux.c` to a device, and a dot or space at the end is dropped.
fn allowed_on_windows(name: &str) -> String {
    let name = name.replace(
        |c: char| c.is_ascii_control() || "<>:\"|?*".contains(c),
        "_",
    );
    let start = name
        .split('.')
        .next()
        .unwrap_or_default()
        .trim_end()
        .to_lowercase();
    let is_device = matches!(
        start.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'1'..=b'9']
            | [b'l', b'p', b't', b'1'..=b'9']
    );
    let before = if is_device { "_" } else { "" };
    let after = if name.ends_with(['.', ' ']) { "_" } else { "" };
    format!("{before}{name}{after}")
}

/// A name that file systems take. Of a longer one, the start and the end are kept.
pub fn shortened(name: &str) -> String {
    if name.len() <= MAX_NAME {
        return name.into();
    }
    let start = name.floor_char_boundary(MAX_NAME - KEPT_END);
    let end = name.ceil_char_boundary(name.len() - KEPT_END);
    format!("{}{}", &name[..start], &name[end..])
}

/// Whether this file or folder is no part of a program.
pub fn is_litter(path: &str, is_folder: bool) -> bool {
    let name = file_name(path);
    let is_in_target = file_name(folder(path).trim_end_matches('/')) == "target";
    let is_built = match is_folder {
        true => {
            name.starts_with("cmake-build-") || (is_in_target && BUILT_IN_TARGET.contains(&name))
        }
        false => LITTER_ENDINGS.contains(&ending(name).as_str()),
    };
    name.starts_with('.') || name.ends_with('~') || LITTER.contains(&name) || is_built
}

/// The first folder of `path` that is litter; or else `path` itself, if that is.
pub fn litter_in(path: &str, is_folder: bool) -> Option<&str> {
    let mut folders = path.match_indices('/').map(|(index, _)| &path[..index]);
    folders
        .find(|start| is_litter(start, true))
        .or(is_litter(path, is_folder).then_some(path))
}

pub fn is_document(path: &str) -> bool {
    DOCUMENT_ENDINGS.contains(&ending(path).as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_for_windows_leads_to_no_drive_and_no_device() {
        assert_eq!(
            ["C:x", "Aux.c", ".. ", "what?.py", "connect.py"].map(allowed_on_windows),
            ["C_x", "_Aux.c", ".. _", "what_.py", "connect.py"]
        );
    }

    #[test]
    fn a_path_is_spelt_as_it_first_was() {
        let mut spellings = Spellings::default();
        let paths = ["Data/A.py", "data/b.py", "DATA/a.PY", "a.py"];
        assert_eq!(
            paths.map(|path| spellings.first_of(path)),
            ["Data/A.py", "Data/b.py", "Data/A.py", "a.py"]
        );
    }

    #[test]
    fn litter_is_found_at_any_depth() {
        let paths = [
            "a/.venv/lib/x.py",
            "target/debug/bot",
            "src/target/Aim.java",
            "a/BOT.O",
            "Min.O/bot.c",
        ];
        assert_eq!(
            paths.map(|path| litter_in(path, false)),
            [
                Some("a/.venv"),
                Some("target/debug"),
                None,
                Some("a/BOT.O"),
                None
            ]
        );
        assert_eq!(
            ["a/b.TAR.gz", "J. Doe.zip", "Makefile"].map(stem),
            ["b", "J. Doe", "Makefile"]
        );
    }
}
