//! What a file's name says about it. A path here has `/` between its parts, and does not begin with one.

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

/// Whether this file or folder is no part of a program. What lies above it is not looked at, but for `src`:
/// there, `target` is the student's own package.
pub fn is_litter(path: &str) -> bool {
    let name = file_name(path);
    let is_build_folder = name == "target" || name.starts_with("cmake-build-");
    name.starts_with('.')
        || name.ends_with('~')
        || LITTER.contains(&name)
        || LITTER_ENDINGS.contains(&ending(name).as_str())
        || (is_build_folder && !path.split('/').any(|part| part == "src"))
}

/// The first folder of `path` that is litter; or else `path` itself, if that is.
pub fn litter_in(path: &str) -> Option<&str> {
    let folders = path.match_indices('/').map(|(index, _)| &path[..index]);
    folders.chain([path]).find(|start| is_litter(start))
}

pub fn is_document(path: &str) -> bool {
    DOCUMENT_ENDINGS.contains(&ending(path).as_str())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn litter_is_found_at_any_depth() {
        let paths = [
            "a/.venv/lib/x.py",
            "target/debug/bot",
            "src/target/Aim.java",
            "a/BOT.O",
            "a/bot.c",
        ];
        assert_eq!(
            paths.map(litter_in),
            [Some("a/.venv"), Some("target"), None, Some("a/BOT.O"), None]
        );
        assert_eq!(
            ["a/b.TAR.gz", "J. Doe.zip", "Makefile"].map(stem),
            ["b", "J. Doe", "Makefile"]
        );
    }
}
