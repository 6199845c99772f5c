//! Each of our parsers as a function of any bytes, for fuzzing. This may change in any release.
//!
//! `tests/fuzz/run.sh` searches for bad inputs, guided by coverage. `cargo test fuzz` is the quick form.

mod files;
mod games;
mod programs;
mod submissions;
#[cfg(test)]
mod tests;

use std::{fs, path::PathBuf};
use tempfile::TempDir;

/// Some parsers, with what must hold for each input.
pub struct Target {
    /// As `run.sh` takes it.
    pub name: &'static str,
    /// Good inputs, from which bad ones are made.
    pub samples: fn() -> Vec<String>,
    /// Says whether the input was accepted. It panics if a parser does, or breaks a promise.
    pub run: fn(&[u8]) -> bool,
}

/// All of them.
pub const TARGETS: [Target; 11] = [
    games::REQUESTS,
    games::BOARDS,
    games::CONTENT,
    games::TERMINAL,
    files::TOURNAMENTS,
    files::OPENINGS,
    files::JOURNALS,
    files::POSITIONS,
    programs::OUTPUT,
    submissions::SML,
    submissions::ARCHIVES,
];

/// An input for a reader that takes a path.
struct InputFile {
    folder: TempDir,
    path: PathBuf,
}

impl InputFile {
    fn new(name: &str, bytes: &[u8]) -> InputFile {
        let folder = tempfile::tempdir().expect("there is a temporary folder");
        let path = folder.path().join(name);
        fs::write(&path, bytes).expect("the disk has room");
        InputFile { folder, path }
    }
}

/// The texts of files of the checkout, by their paths from its top.
fn texts(paths: &[&str]) -> Vec<String> {
    let checkout = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let text = |path: &&str| fs::read_to_string(checkout.join(path)).expect(path);
    paths.iter().map(text).collect()
}

fn owned(samples: &[&str]) -> Vec<String> {
    samples.iter().map(ToString::to_string).collect()
}
