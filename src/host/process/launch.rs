//! How to start a program.

use super::{Guardian, Scratch};
use crate::{host::threads, text::quoted};
use anyhow::{Context, bail};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    sync::Arc,
};

/// The endings of files that an interpreter is given.
const SCRIPT_ENDINGS: [&str; 9] = ["py", "sh", "js", "mjs", "java", "jar", "rb", "pl", "lua"];

pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Where it runs.
    pub folder: PathBuf,
    /// How many cores it can count on, beside the other games that run at the same time.
    pub cores: usize,
    pub confinement: Option<Confinement>,
    /// Files that were made for it. They are deleted when this is dropped.
    pub _scratch: Option<Scratch>,
}

/// What a confined program may see.
#[derive(Clone)]
pub struct Confinement {
    pub guardian: Arc<Guardian>,
    /// Files, and folders with all that lies in them.
    pub readable: Vec<PathBuf>,
    /// Folders in which it sees only the names.
    pub listable: Vec<PathBuf>,
    /// A folder that takes the place of the new, empty scratch folder, and outlasts the program.
    pub workspace: Option<PathBuf>,
}

impl Confinement {
    pub fn may_read(&self, path: &Path) -> bool {
        path.canonicalize().is_ok_and(|path| {
            self.readable
                .iter()
                .any(|readable| path.starts_with(readable))
        })
    }
}

impl Launch {
    /// `folder` is absolute. A `program` without a `/` is looked for on the `PATH`.
    pub fn new(program: &str, arguments: Vec<OsString>, folder: &Path) -> Launch {
        // Systems differ on where a relative path to a program starts, so it is made absolute.
        let program = if program.contains('/') {
            folder.join(program)
        } else {
            program.into()
        };
        Launch {
            program,
            arguments,
            folder: folder.into(),
            cores: threads::cores(),
            confinement: None,
            _scratch: None,
        }
    }

    /// From a command line that is quoted as in a shell.
    pub fn from_command_line(line: &str, folder: &Path) -> anyhow::Result<Launch> {
        // A path with spaces needs no quotes if it is all there is.
        if line.contains('/') && folder.join(line).is_file() {
            return Ok(Launch::new(line, Vec::new(), folder));
        }
        let words = shlex::split(line)
            .with_context(|| format!("a quote is not closed in {}", quoted(line)))?;
        let Some((program, arguments)) = words.split_first() else {
            bail!("'cmd:' needs a command");
        };
        Ok(Launch::new(
            program,
            arguments.iter().map(OsString::from).collect(),
            folder,
        ))
    }
}

/// Whether a file is for an interpreter, by its ending.
pub fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| SCRIPT_ENDINGS.iter().any(|known| ending == *known))
}
