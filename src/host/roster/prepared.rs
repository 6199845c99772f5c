//! What has become of a submission.

use crate::contest::PlayerSpec;
use std::path::PathBuf;

#[derive(Clone)]
pub struct Prepared {
    /// `None` if there is no program.
    pub language: Option<String>,
    /// Of its files, and of how they are built and run. It is empty for a file that runs where it lies.
    pub digest: String,
    pub readiness: Readiness,
    /// Other files that may be the program that is meant.
    pub alternatives: Vec<String>,
    /// A sentence for each part of it that is left out.
    pub troubles: Vec<String>,
}

#[derive(Clone)]
pub enum Readiness {
    /// With the reason.
    NoProgram(String),
    /// With the compiler's words.
    BuildFailed(String),
    CannotStart(Installed),
    Ready(Installed),
}

/// A submission whose files are in place. The paths are absolute, and have no links.
#[derive(Clone)]
pub struct Installed {
    /// All that it may read.
    pub root: PathBuf,
    /// Where it runs, and where the paths of its `player` start.
    pub folder: PathBuf,
    pub player: PlayerSpec,
    /// The path of its entry point in the submission.
    pub main: String,
    /// A file that looks more like the entry point, and does not start.
    pub passed_over: Option<String>,
}

impl Prepared {
    /// Without a language or a digest, and with nothing to remark on.
    pub fn plain(readiness: Readiness) -> Prepared {
        Prepared {
            language: None,
            digest: String::new(),
            readiness,
            alternatives: Vec::new(),
            troubles: Vec::new(),
        }
    }

    pub fn installed(&self) -> Option<&Installed> {
        match &self.readiness {
            Readiness::Ready(installed) | Readiness::CannotStart(installed) => Some(installed),
            Readiness::NoProgram(_) | Readiness::BuildFailed(_) => None,
        }
    }
}
