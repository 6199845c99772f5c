//! What a bot does not get as a part of a larger folder.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// All paths are absolute, and have no links.
pub struct HiddenPaths(BTreeSet<PathBuf>);

impl FromIterator<PathBuf> for HiddenPaths {
    fn from_iter<I: IntoIterator<Item = PathBuf>>(paths: I) -> HiddenPaths {
        HiddenPaths(paths.into_iter().collect())
    }
}

impl HiddenPaths {
    /// These paths, and one more.
    pub fn with(&self, path: &Path) -> HiddenPaths {
        self.0.iter().cloned().chain([path.into()]).collect()
    }

    pub fn contains(&self, path: &Path) -> bool {
        self.0.contains(path)
    }

    /// Whether this path is hidden, or anything below it.
    pub fn reach_into(&self, path: &Path) -> bool {
        // Paths are sorted by their components, so those below a folder come right after it.
        let next = self.0.range(path.to_owned()..).next();
        next.is_some_and(|hidden| hidden.starts_with(path))
    }

    /// Paths that together are all of `path` that is not hidden. Landlock can only grant, so a
    /// folder with something hidden in it is granted entry by entry.
    pub fn rest_of(&self, path: &Path) -> Vec<PathBuf> {
        if self.contains(path) {
            Vec::new()
        } else if self.reach_into(path) {
            // To grant a link would grant whatever it points to.
            let entries = entries(path).filter(|entry| !entry.is_symlink());
            entries.flat_map(|entry| self.rest_of(&entry)).collect()
        } else {
            vec![path.into()]
        }
    }
}

/// What is in a folder, as far as it can be read.
pub fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
