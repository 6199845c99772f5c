//! How to start a program.

use super::Scratch;
use crate::text::quoted;
use anyhow::{Context, bail};
use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

pub struct Launch {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// Where it runs.
    pub folder: PathBuf,
    /// Files that were made for it. They are deleted when this is dropped.
    pub _scratch: Option<Scratch>,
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
