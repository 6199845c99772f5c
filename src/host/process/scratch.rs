//! Temporary folders for programs. No destructor runs when a signal ends the referee, so they are listed.

use crate::game::lock;
use std::{
    collections::BTreeSet,
    env, io,
    path::{Path, PathBuf},
    sync::Mutex,
};
use tempfile::TempDir;

#[cfg(unix)]
const OWNER_ONLY: u32 = 0o700;

static FOLDERS: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

/// A folder that is deleted when this is dropped, or by `remove_all`.
pub struct Scratch(TempDir);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        Scratch::within(&env::temp_dir())
    }

    pub fn within(parent: &Path) -> io::Result<Scratch> {
        let mut folders = lock(&FOLDERS);
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(OWNER_ONLY));
        // Its path is compared with those that Linux shows, which have no links.
        let folder = builder
            .prefix("spielzug-")
            .tempdir_in(dunce::canonicalize(parent)?)?;
        folders.insert(folder.path().into());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        lock(&FOLDERS).remove(self.path());
    }
}

#[cfg(unix)]
pub fn remove_all() {
    for folder in lock(&FOLDERS).iter() {
        // The program is ending, and can do no more about a failure.
        let _ = std::fs::remove_dir_all(folder);
    }
}
