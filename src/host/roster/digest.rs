//! A digest of each entrant, by which a later run notices that a bot has changed.
//!
//! It covers the player's text and the entrant's own files. No absolute path goes into it, so it is
//! the same on another machine.

use super::{Places, hidden::HiddenPaths, own_files};
use crate::contest::Plan;
use sha2::{Digest, Sha256};
use std::{
    collections::HashMap,
    fs::File,
    io::Read,
    path::{Path, PathBuf},
};
use walkdir::{DirEntry, WalkDir};

/// A folder with more entries or bytes than this is no bot's source, but such as `target/release`.
/// It is left out. Of a file that a player names, so many bytes are read.
const MAX_ENTRIES: usize = 1000;
const MAX_BYTES: u64 = 64 << 20;

/// The first half of a SHA-256 hash.
type Hash = u128;

/// For each entrant, 32 hexadecimal digits.
pub fn digests(plan: &Plan, places: &Places) -> Vec<String> {
    // A whole class may name one large file.
    let mut known: HashMap<PathBuf, Hash> = HashMap::new();
    let mut digests = Vec::new();
    for (entrant, (own, hidden)) in plan.entrants.iter().zip(own_files::of_all(plan, places)) {
        if let Some(prepared) = places
            .prepared(&entrant.player)
            .filter(|prepared| !prepared.digest.is_empty())
        {
            digests.push(prepared.digest.clone());
            continue;
        }
        let mut listing = entrant.player.to_string();
        for root in own.all() {
            for file in files_in(root, &hidden) {
                let content = *known
                    .entry(file.clone())
                    .or_insert_with(|| hash_of_file(&file));
                let name = file.strip_prefix(root).unwrap_or(&file);
                listing += &format!("\n{content:032x} {}", name.display());
            }
        }
        digests.push(format!("{:032x}", hash(listing.as_bytes())));
    }
    digests
}

/// 32 hexadecimal digits for these `parts`.
pub fn digest_of(parts: impl IntoIterator<Item: AsRef<[u8]>>) -> String {
    let hashes = parts
        .into_iter()
        .flat_map(|part| hash(part.as_ref()).to_be_bytes());
    format!("{:032x}", hash(&Vec::from_iter(hashes)))
}

/// `root` itself if it is a file; or else the files below it, in the order of their names.
fn files_in(root: &Path, hidden: &HiddenPaths) -> Vec<PathBuf> {
    let walk = WalkDir::new(root).sort_by_file_name().into_iter();
    let entries: Vec<DirEntry> = walk
        .filter_entry(|entry| !hidden.contains(entry.path()) && !is_left_by_a_run(entry))
        .flatten()
        .take(MAX_ENTRIES + 1)
        .collect();
    let bytes: u64 = entries
        .iter()
        .flat_map(DirEntry::metadata)
        .map(|file| file.len())
        .sum();
    if root.is_dir() && (entries.len() > MAX_ENTRIES || bytes > MAX_BYTES) {
        return Vec::new();
    }
    let files = entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file());
    files.map(DirEntry::into_path).collect()
}

/// What running or editing a bot leaves beside it.
fn is_left_by_a_run(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = entry.depth() > 0 && name.starts_with('.');
    is_hidden || name == "__pycache__" || name.ends_with(".log") || name.ends_with('~')
}

fn hash_of_file(path: &Path) -> Hash {
    let mut bytes = Vec::new();
    // A file that cannot be read counts as empty. If the bot needs it, its start says so.
    let _ = File::open(path).and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes));
    hash(&bytes)
}

fn hash(bytes: &[u8]) -> Hash {
    let whole = Sha256::digest(bytes);
    Hash::from_be_bytes(std::array::from_fn(|index| whole[index]))
}
