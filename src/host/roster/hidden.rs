//! What a bot does not get as a part of a larger folder.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

/// All paths are absolute, and have no links.
#[derive(Clone)]
pub struct HiddenPaths {
    /// A class has thousands of these, so its bots share them.
    common: Arc<BTreeSet<PathBuf>>,
    /// Those of them that this bot may see.
    own: BTreeSet<PathBuf>,
    further: Vec<PathBuf>,
}

impl HiddenPaths {
    /// The `common` paths, without a bot's `own`.
    pub fn new(common: Arc<BTreeSet<PathBuf>>, own: BTreeSet<PathBuf>) -> HiddenPaths {
        HiddenPaths {
            common,
            own,
            further: Vec::new(),
        }
    }

    /// These paths, and one more.
    pub fn with(&self, path: &Path) -> HiddenPaths {
        let mut more = self.clone();
        more.further.push(path.into());
        more
    }

    pub fn contains(&self, path: &Path) -> bool {
        (self.common.contains(path) && !self.own.contains(path))
            || self.further.iter().any(|hidden| hidden == path)
    }

    /// Whether this path is hidden, or anything below it.
    pub fn reach_into(&self, path: &Path) -> bool {
        // Paths are sorted by their components, so those below a folder come right after it.
        let from_here = self.common.range(path.to_owned()..);
        let next = from_here
            .filter(|hidden| !self.own.contains(*hidden))
            .take(1);
        next.chain(&self.further)
            .any(|hidden| hidden.starts_with(path))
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
