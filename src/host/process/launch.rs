//! How to start a program.

use super::{Guardian, Scratch, runtimes, system};
use crate::{host::machine, text::quoted};
use anyhow::{Context, bail};
use std::{
    env,
    ffi::OsString,
    path::{self, Path, PathBuf},
    process::Command,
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
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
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
        let program = if program.contains(path::is_separator) {
            folder.join(program)
        } else {
            program.into()
        };
        Launch {
            program,
            arguments,
            folder: folder.into(),
            cores: machine::cores(),
            confinement: None,
            _scratch: None,
        }
    }

    /// From a command line that is quoted as in a shell.
    pub fn from_command_line(line: &str, folder: &Path) -> anyhow::Result<Launch> {
        // A path with spaces needs no quotes if it is all there is.
        if line.contains(path::is_separator) && folder.join(line).is_file() {
            return Ok(Launch::new(line, Vec::new(), folder));
        }
        let words = shlex::split(&with_literal_separators(line, path::MAIN_SEPARATOR))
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

    /// The command for a program that is not confined.
    pub(super) fn plain_command(&self, memory_mib: u64) -> Command {
        let mut command = Command::new(system::to_start(&self.program));
        command.args(&self.arguments);
        for (variable, options) in runtimes::options(memory_mib) {
            // The organiser's own options come last, and so prevail.
            let own = env::var(variable).unwrap_or_default();
            command.env(variable, format!("{options} {own}").trim_end());
        }
        command
    }
}

/// A shell drops a `\` that stands outside quotes. Where that is the `separator` of paths, it is doubled.
fn with_literal_separators(line: &str, separator: char) -> String {
    let mut text = String::new();
    let mut quote = None;
    let mut characters = line.chars();
    while let Some(character) = characters.next() {
        text.push(character);
        match (quote, character) {
            (None, '\\') if separator == '\\' => text.push('\\'),
            (None | Some('"'), '\\') => text.extend(characters.next()),
            (None, '"' | '\'') => quote = Some(character),
            (Some(open), _) if character == open => quote = None,
            _ => {}
        }
    }
    text
}

/// Whether a file is for an interpreter, by its ending.
pub fn is_script(path: &Path) -> bool {
    path.extension()
        .is_some_and(|ending| SCRIPT_ENDINGS.iter().any(|known| ending == *known))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backslash_parts_a_path_on_windows_and_escapes_elsewhere() {
        let line = r#"bots\ann.exe "C:\My Bots\b.py" 'a\b' "\"" x\y"#;
        let words = |separator| shlex::split(&with_literal_separators(line, separator)).unwrap();
        assert_eq!(
            words('\\'),
            [r"bots\ann.exe", r"C:\My Bots\b.py", r"a\b", "\"", r"x\y"]
        );
        assert_eq!(words('/'), shlex::split(line).unwrap());
    }
}
