//! Where a contest's files are.

use super::Prepared;
use crate::{
    contest::PlayerSpec,
    host::{journal, process::Scratch},
};
use anyhow::{Context, ensure};
use std::{
    collections::{BTreeMap, BTreeSet},
    env,
    path::{Path, PathBuf},
    sync::Arc,
};

/// All paths are absolute, and have no links.
#[derive(Clone)]
pub struct Places {
    /// Where the paths of the players and the judge start.
    pub base: PathBuf,
    /// What no bot may read: the tournament file, the results, and what students have handed in.
    hidden: Vec<PathBuf>,
    /// Further files and folders that confined bots may read.
    allowed: Vec<PathBuf>,
    /// What has become of each submission, by the text of its player.
    prepared: BTreeMap<String, Prepared>,
    /// The folder of those, if they are not kept.
    _scratch: Option<Arc<Scratch>>,
}

impl Places {
    /// `base` is empty for the current folder. The `allowed` paths start from it.
    pub fn new(base: &Path, allowed: &[PathBuf]) -> anyhow::Result<Places> {
        let base = dunce::canonicalize(base.join(".")).context("cannot find the current folder")?;
        Ok(Places {
            allowed: allowed.iter().map(|path| base.join(path)).collect(),
            hidden: Vec::new(),
            prepared: BTreeMap::new(),
            _scratch: None,
            base,
        })
    }

    /// With a file or a folder of the referee's own, which no bot may read. It need not exist yet.
    #[must_use]
    pub fn with_referees_file(mut self, path: &Path) -> Places {
        let journals = journal::paths(path).unwrap_or_default();
        let paths = journals
            .into_iter()
            .chain([path.join(journal::LOGS), path.into()]);
        self.hidden.extend(paths.map(|path| resolved(&path)));
        self
    }

    /// With a student's file or folder, which no bot may read. Each gets a copy of its own.
    #[must_use]
    pub fn with_hidden(mut self, path: &Path) -> Places {
        self.hidden.push(resolved(path));
        self
    }

    #[must_use]
    pub fn with_prepared(mut self, player: &PlayerSpec, prepared: Prepared) -> Places {
        self.prepared.insert(player.to_string(), prepared);
        self
    }

    /// With a folder that lasts as long as these places do.
    #[must_use]
    pub fn keeping(self, scratch: Scratch) -> Places {
        Places {
            _scratch: Some(Arc::new(scratch)),
            ..self
        }
    }

    pub fn prepared(&self, player: &PlayerSpec) -> Option<&Prepared> {
        self.prepared.get(&player.to_string())
    }

    /// What no bot gets as a whole.
    pub(super) fn private(&self) -> BTreeSet<PathBuf> {
        let shared = env::home_dir().into_iter().chain([env::temp_dir()]);
        shared
            .map(|folder| resolved(&folder))
            .chain(self.hidden.clone())
            .collect()
    }

    /// Whether the organiser has allowed this very path.
    pub fn is_allowed(&self, path: &Path) -> bool {
        self.allowed.iter().any(|allowed| resolved(allowed) == path)
    }

    pub(super) fn checked_allowed(&self) -> anyhow::Result<Vec<PathBuf>> {
        let check = |path: &PathBuf| {
            let path = dunce::canonicalize(path)
                .with_context(|| format!("allow: cannot find {}", path.display()))?;
            ensure!(
                !self.private().contains(&path),
                "allow: no bot may read {} as a whole; name the files that it needs",
                path.display()
            );
            Ok(path)
        };
        self.allowed.iter().map(check).collect()
    }
}

/// The absolute path without links, as far as it exists.
pub fn resolved(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or(path.into());
    let through_parent = || Some(resolved(absolute.parent()?).join(absolute.file_name()?));
    dunce::canonicalize(&absolute)
        .ok()
        .or_else(through_parent)
        .unwrap_or(path.into())
}
