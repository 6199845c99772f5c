//! Which files are programs. `unix::programs` says what each function is for.

use std::{
    io,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

const PROGRAM_ENDINGS: [&str; 4] = ["exe", "com", "bat", "cmd"];
/// `ERROR_BAD_EXE_FORMAT` and `ERROR_EXE_MACHINE_TYPE_MISMATCH`.
const NO_PROGRAM: [i32; 2] = [193, 216];

/// What stands for `python3`, which few installations for Windows have.
static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    // A `python.bat` could not be handed a script of several lines.
    let names = ["python.exe", "py.exe", "python3.exe"];
    let mut found = names.into_iter().flat_map(which::which_all).flatten();
    // Windows comes with a `python.exe` that only points to the Store, and fails.
    found.find(|python| {
        let trial = Command::new(python).arg("--version").output();
        trial.is_ok_and(|output| output.status.success())
    })
});

/// Left to itself, `Command` would miss a `.cmd`, and take WSL's `bash` before the one on the `PATH`.
pub fn to_start(program: &Path) -> PathBuf {
    find(program).unwrap_or(program.into())
}

pub fn is_installed(program: impl AsRef<Path>) -> bool {
    find(program.as_ref()).is_some()
}

fn find(program: &Path) -> Option<PathBuf> {
    if program == "python3" {
        return PYTHON.clone();
    }
    which::which(program).ok()
}

pub fn is_executable(file: &Path) -> bool {
    let ending = file.extension().unwrap_or_default();
    file.is_file()
        && PROGRAM_ENDINGS
            .iter()
            .any(|known| ending.eq_ignore_ascii_case(known))
}

pub fn is_no_program(error: &io::Error) -> bool {
    error
        .raw_os_error()
        .is_some_and(|code| NO_PROGRAM.contains(&code))
}
