//! Whether a bot that does not start has itself to blame, or the machine.

use crate::{
    contest::{Fault, Reason, referee::driver::Failure},
    host::{
        files,
        process::{self, Launch, is_script},
    },
};
use std::{
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

/// The exit code of a shell and of `env`, when they have not found a command.
const NOT_FOUND: i32 = 127;
/// What a bot's author may count on. Any other command that a script lacks is its own mistake.
const PROMISED_RUNTIMES: [&str; 4] = ["python3", "node", "java", "bash"];

/// For a program that the system has refused to start.
pub fn for_error(launch: &Launch, error: &io::Error) -> Failure {
    let detail = format!("{} cannot be started: {error}", launch.program.display());
    if error.kind() == ErrorKind::NotFound
        && let Some(lack) = missing_runtime(launch)
    {
        Failure::Machine(lack)
    } else if process::is_no_program(error) || has_wrong_first_line(launch, error) {
        Failure::Fault(Fault::new(Reason::CannotStart, detail))
    } else if launch.confinement.is_some() && error.kind() == ErrorKind::PermissionDenied {
        Failure::Machine(format!(
            "{detail}; it must be executable, and a confined bot may need 'allow' for its interpreter"
        ))
    } else if error.kind() == ErrorKind::NotFound && is_in_its_folder(launch) {
        let file = launch.program.display();
        Failure::Machine(format!(
            "{detail}; a bare name is looked for on the PATH, so put its interpreter before it, or write ./{file}"
        ))
    } else {
        Failure::Machine(detail)
    }
}

/// Whether the program is a bare name, and a file of that name lies where it is to run.
fn is_in_its_folder(launch: &Launch) -> bool {
    launch.program.components().count() == 1 && launch.folder.join(&launch.program).is_file()
}

/// What the machine lacks, if that is why a program has not answered `hello`.
pub fn lack(launch: &Launch, exit_code: Option<i32>) -> Option<String> {
    match script(launch) {
        Some(file) if !file.exists() => Some(format!("there is no file {}", file.display())),
        _ if exit_code == Some(NOT_FOUND) => missing_runtime(launch),
        _ => None,
    }
}

/// The path in a command like `python3 -O bot.py` or `java -cp bots/ann Main`.
fn script(launch: &Launch) -> Option<PathBuf> {
    // These are an option's value, or a command for a shell.
    let is_no_path = |word: &Path| {
        let text = word.to_string_lossy();
        let has_drive = cfg!(windows) && word.is_absolute();
        text.contains(['=', ';', '&', '|', '$', '*'])
            || (text.contains(':') && !has_drive)
            || text.starts_with('-')
    };
    let is_for_interpreter = launch.program.is_relative();
    let is_path =
        |word: &&Path| is_script(word) || (is_for_interpreter && word.components().count() > 1);
    let words = launch
        .arguments
        .iter()
        .take_while(|word| *word != "-c")
        .map(Path::new);
    let first = words.filter(|word| !is_no_path(word)).find(is_path)?;
    Some(launch.folder.join(first))
}

/// A runtime that the bot's file mentions, as in `#!/usr/bin/env python3` or a `run.sh`, and that is not installed.
fn missing_runtime(launch: &Launch) -> Option<String> {
    let file = script(launch).unwrap_or(launch.program.clone());
    let source = files::read_source(&file).ok()?;
    let is_mentioned = |name: &str| {
        source
            .split(|c: char| !c.is_alphanumeric() && c != '.')
            .any(|word| word == name)
    };
    let missing = PROMISED_RUNTIMES
        .into_iter()
        .find(|name| is_mentioned(name) && !process::is_installed(name))?;
    Some(format!(
        "{} needs {missing}, which is not on the PATH",
        file.display()
    ))
}

/// Whether the program is an executable file, and the interpreter that it names is not.
fn has_wrong_first_line(launch: &Launch, error: &io::Error) -> bool {
    let names_no_program = || {
        let source = files::read_source(&launch.program).unwrap_or_default();
        let interpreter = source
            .strip_prefix("#!")
            .and_then(|rest| rest.split_whitespace().next());
        interpreter.is_some_and(|path| which::which(launch.folder.join(path)).is_err())
    };
    let is_executable = launch.program.is_absolute() && process::is_executable(&launch.program);
    match error.kind() {
        ErrorKind::NotFound => is_executable,
        _ => is_executable && names_no_program(),
    }
}
