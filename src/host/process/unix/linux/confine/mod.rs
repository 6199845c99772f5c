//! Confines a bot, without root and without namespaces. `docs/confinement.md` says what is promised.
//!
//! | what keeps it from | is | in |
//! |---|---|---|
//! | files that are not its own, and signals to others | Landlock | `files` |
//! | the network, leaving its process group, and memory that cannot be measured | seccomp | `system_calls` |
//! | the organiser's environment | a new one | `environment` |
//! | too many processes, too large a scratch folder | watching | `process_limit`, `file_usage` |
//! | outliving a referee that is killed | another process | `guardian` |
//!
//! Safe Rust runs no code of its own between `fork` and `exec`. So the referee starts itself again
//! as the `launcher`, which confines itself and then becomes the bot.

mod environment;
pub mod file_usage;
mod files;
mod filter;
mod guardian;
mod handover;
mod launcher;
mod process_limit;
mod sandbox;
mod system_calls;

pub use guardian::Guardian;
pub use sandbox::Sandbox;

use std::{
    env,
    os::unix::process::CommandExt,
    process::{Command, ExitCode},
};

/// The command that runs this program again, in one of the roles that [`run_as_helper`] knows.
fn helper(role: &str) -> Command {
    // This path holds even if the program's file has been replaced since it was started.
    let mut command = Command::new("/proc/self/exe");
    command.arg0(role);
    command
}

/// If this process was started as a helper of a referee, does that work.
pub fn run_as_helper() -> Option<ExitCode> {
    match env::args_os().next()?.to_str()? {
        launcher::ROLE => Some(launcher::run()),
        guardian::ROLE => Some(guardian::run()),
        _ => None,
    }
}
