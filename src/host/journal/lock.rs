//! Keeps runs out of each other's way. A lock lasts for as long as its file is open.

use anyhow::{Context, bail};
use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

/// A whole run has the folder to itself, and shards share it.
pub const FOLDER: &str = ".lock";

/// Takes the lock `name` in `folder` for this run alone, unless another has it.
pub fn exclusive(folder: &Path, name: &str) -> anyhow::Result<File> {
    take(folder, name, File::try_lock)
}

/// Takes it beside others that share it.
pub fn shared(folder: &Path, name: &str) -> anyhow::Result<File> {
    take(folder, name, File::try_lock_shared)
}

/// Takes it alone, and waits for that.
pub fn in_turn(folder: &Path, name: &str) -> anyhow::Result<File> {
    take(folder, name, |file| {
        file.lock().map_err(TryLockError::Error)
    })
}

fn take(
    folder: &Path,
    name: &str,
    attempt: fn(&File) -> Result<(), TryLockError>,
) -> anyhow::Result<File> {
    let path = folder.join(name);
    let file = open_to_append(&path).with_context(|| format!("cannot write {}", path.display()))?;
    match attempt(&file) {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => bail!("another run is using {}", folder.display()),
        Err(TryLockError::Error(error)) => {
            Err(error).with_context(|| format!("cannot lock {}", folder.display()))
        }
    }
}

pub(super) fn open_to_append(path: &Path) -> io::Result<File> {
    File::options()
        .create(true)
        .read(true)
        .append(true)
        .open(path)
}
