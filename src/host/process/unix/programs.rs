//! Which files are programs.

use rustix::io::Errno;
use std::{
    io,
    path::{Path, PathBuf},
};

/// `EBADEXEC`, `EBADARCH` and `EBADMACHO`, as for an Intel program on a Mac without Rosetta.
const NO_PROGRAM_ON_MACOS: [i32; 3] = [85, 86, 88];

/// What is started for a command's first word. The system searches the `PATH` itself.
pub fn to_start(program: &Path) -> PathBuf {
    program.into()
}

/// Whether a command's first word names a program.
pub fn is_installed(program: impl AsRef<Path>) -> bool {
    which::which(program.as_ref()).is_ok()
}

pub fn is_executable(file: &Path) -> bool {
    which::which(file).is_ok()
}

/// Whether a start has failed because the file is no program for this system.
pub fn is_no_program(error: &io::Error) -> bool {
    error.raw_os_error().is_some_and(|code| {
        code == Errno::NOEXEC.raw_os_error()
            || (cfg!(target_os = "macos") && NO_PROGRAM_ON_MACOS.contains(&code))
    })
}
