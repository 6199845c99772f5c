//! Keeps runs out of each other's way. A lock lasts for as long as its file is open.

use anyhow::{Context, bail};
use std::{
    fs::{File, TryLockError},
    io,
    path::Path,
};

/// A whole run has the folder to itself, and shards share it.
pub const FOLDER: &str = ".lock";
/// The run that hands its games to Slurm has this, also while no task is at work.
pub const SLURM: &str = ".slurm.lock";
/// Whoever takes one of those two waits for this first, and gives it back after that.
pub const START: &str = ".start.lock";

/// Whether a run is at work in `folder`. In doubt, one is.
///
/// The only way to test a lock is to take it for a moment. A run that starts in that moment is not
/// turned away, since it waits for [`START`].
pub fn is_in_use(folder: &Path) -> bool {
    let try_to_take = |name: &str| -> io::Result<Option<File>> {
        let path = folder.join(name);
        // A network's file system locks only what is open for writing, but an onlooker may lack that right.
        let opened = File::options().read(true).append(true).open(&path);
        let file = match opened.or_else(|_| File::open(&path)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            opened => opened?,
        };
        file.try_lock()?;
        Ok(Some(file))
    };
    match try_to_take(START) {
        // A run of release 1.0.0 has no `START`, but the other locks.
        Ok(_turn) => try_to_take(FOLDER).is_err() || try_to_take(SLURM).is_err(),
        Err(_) => true,
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_of_the_locks_alone_marks_a_folder_as_in_use() {
        for name in [FOLDER, SLURM, START] {
            let folder = tempfile::tempdir().unwrap();
            assert!(!is_in_use(folder.path()));
            let _lock = exclusive(folder.path(), name).unwrap();
            assert!(is_in_use(folder.path()), "{name}");
        }
    }
}
