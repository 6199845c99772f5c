//! What a confined bot holds beside its private pages: files, deleted ones too, and shared memory.
//! A temporary folder often lies in memory, so all of this counts towards the one limit.

use crate::host::process::Excess;
use procfs::process::{MMapPath, Process};
use std::{
    collections::BTreeMap,
    fs::{self, Metadata},
    os::unix::fs::MetadataExt,
    path::Path,
};

/// The most files and folders in a scratch folder, and how deep these may be nested.
const MAX_FILES: usize = 2000;
const MAX_DEPTH: usize = 16;
/// `Metadata::blocks` counts in these.
const BLOCK_BYTES: u64 = 512;

/// Fails if the scratch folder holds too many files, or is nested too deeply.
pub fn bytes(processes: &[Process], scratch: &Path) -> Result<u64, Excess> {
    let mut nameless = BTreeMap::new();
    for process in processes {
        nameless.extend(open_and_deleted(process));
    }
    let mut only_mapped: BTreeMap<u64, u64> = BTreeMap::new();
    for (inode, bytes) in processes
        .iter()
        .flat_map(|process| mapped_and_nameless(process, scratch))
    {
        if !nameless.contains_key(&inode) {
            let known = only_mapped.entry(inode).or_default();
            *known = bytes.max(*known);
        }
    }
    let named = size_of_folder(scratch)?;
    Ok(named + nameless.values().chain(only_mapped.values()).sum::<u64>())
}

fn size(file: &Metadata) -> u64 {
    file.blocks() * BLOCK_BYTES
}

fn size_of_folder(scratch: &Path) -> Result<u64, Excess> {
    let mut unread = vec![(scratch.to_owned(), 0)];
    let (mut files, mut bytes) = (0, 0);
    while let Some((folder, depth)) = unread.pop() {
        // What the bot deletes meanwhile is left out.
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            files += 1;
            if files > MAX_FILES || depth == MAX_DEPTH {
                return Err(Excess::Files(MAX_FILES));
            }
            let Ok(file) = entry.metadata() else { continue };
            bytes += size(&file);
            if file.is_dir() {
                unread.push((entry.path(), depth + 1));
            }
        }
    }
    Ok(bytes)
}

/// Each such file's inode, with its size.
fn open_and_deleted(process: &Process) -> impl Iterator<Item = (u64, u64)> {
    let entries = fs::read_dir(format!("/proc/{}/fd", process.pid));
    let files = entries
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| fs::metadata(entry.path()));
    files
        .filter(|file| file.is_file() && file.nlink() == 0)
        .map(|file| (file.ino(), size(&file)))
}

/// The inode of each deleted file that is mapped, with the size up to the end of that mapping. Linux
/// shows shared memory without a file as a deleted `/dev/zero`.
fn mapped_and_nameless(process: &Process, scratch: &Path) -> impl Iterator<Item = (u64, u64)> {
    let is_nameless = move |path: &Path| {
        let text = path.to_string_lossy();
        text.ends_with(" (deleted)") && (path.starts_with(scratch) || text.starts_with("/dev/zero"))
    };
    let mappings = process.maps().into_iter().flatten();
    mappings
        .filter(move |map| match &map.pathname {
            MMapPath::Path(path) => is_nameless(path),
            // A program can give such memory a name of its own choice.
            MMapPath::Other(name) => name.starts_with("anon_shmem"),
            _ => false,
        })
        .map(|map| (map.inode, map.offset + map.address.1 - map.address.0))
}
