//! The process that confines itself, and then becomes the bot.

use super::{
    environment,
    files::{self, Abilities},
    handover::{LaunchRequest, Report, receive_file},
    process_limit, system_calls,
};
use anyhow::{Context, ensure};
use rustix::{
    process::{self, Resource, Rlimit},
    thread::{self, CapabilitySet},
};
use std::{
    ffi::OsString,
    fs,
    io::{self, BufReader, Write},
    os::{
        fd::{AsFd, AsRawFd, RawFd},
        unix::{net::UnixStream, process::CommandExt},
    },
    path::{Path, PathBuf},
    process::{Command, ExitCode},
};

pub const ROLE: &str = "spielzug-launcher";

const MAX_OPEN_FILES: u64 = 1024;

/// The launcher's whole life. It comes back only if it has failed.
pub fn run() -> ExitCode {
    let Ok(socket) = io::stdin().as_fd().try_clone_to_owned() else {
        return ExitCode::FAILURE;
    };
    let socket = UnixStream::from(socket);
    let failure = match confine_self(&socket) {
        Ok(mut bot) => {
            report(&socket, &Report::Confined);
            Report::CannotStart(bot.exec().raw_os_error().unwrap_or_default())
        }
        Err(cause) => Report::CannotConfine(format!("{cause:#}")),
    };
    report(&socket, &failure);
    ExitCode::FAILURE
}

fn report(mut socket: &UnixStream, report: &Report) {
    // Without a report, the referee takes the start to have failed.
    if let Ok(bytes) = serde_json::to_vec(report) {
        let _ = socket.write_all(&bytes);
    }
}

/// Gives the command that is to take the place of this process.
fn confine_self(socket: &UnixStream) -> anyhow::Result<Command> {
    close_inherited_files(socket)?;
    let stdin = receive_file(socket)?;
    let request: LaunchRequest = serde_json::from_reader(BufReader::new(socket))?;
    let abilities = Abilities::of_this_system().context("Landlock is gone")?;
    let (scratch, python) = (Path::new(&request.scratch), Path::new(&request.python));

    set_limits(request.memory_mib)?;
    drop_capabilities()?;
    let as_paths = |texts: &[OsString]| texts.iter().map(PathBuf::from).collect::<Vec<_>>();
    let readable = [as_paths(&request.readable), vec![python.into()]].concat();
    let is_enforced = files::restrict(&readable, &as_paths(&request.listable), scratch)?;
    ensure!(is_enforced, "Landlock is not enforced");
    for program in system_calls::programs(abilities, process::getpid().as_raw_pid())? {
        seccompiler::apply_filter(&program)?;
    }

    let mut bot = Command::new(&request.program);
    bot.args(&request.arguments)
        .stdin(stdin)
        .env_clear()
        .envs(environment::variables(
            scratch,
            python,
            request.memory_mib,
            abilities,
        ));
    Ok(bot)
}

/// The organiser's shell may have left files open, as in `spielzug … 3< file`.
fn close_inherited_files(socket: &UnixStream) -> io::Result<()> {
    let mut open: Vec<RawFd> = Vec::new();
    for entry in fs::read_dir("/proc/self/fd")? {
        open.extend(entry?.file_name().to_string_lossy().parse::<RawFd>());
    }
    open.retain(|&number| number > 2 && number != socket.as_raw_fd());
    for number in open {
        // One of them was the listing itself, which is closed already.
        let _ = nix::unistd::close(number);
    }
    Ok(())
}

fn set_limits(memory_mib: u64) -> anyhow::Result<()> {
    let limits = [
        (Resource::Fsize, memory_mib << 20),
        (Resource::Nofile, MAX_OPEN_FILES),
        (Resource::Core, 0),
        (Resource::Nproc, process_limit::limit_for_the_user()?),
    ];
    for (resource, wanted) in limits {
        let most = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let limit = Some(wanted.min(most));
        process::setrlimit(
            resource,
            Rlimit {
                current: limit,
                maximum: limit,
            },
        )?;
    }
    Ok(())
}

/// A bot that root has started keeps only the right to ignore a file's owner and mode. It needs
/// that to read what a student owns, and Landlock still decides which files it gets.
fn drop_capabilities() -> io::Result<()> {
    let mut sets = thread::capabilities(None)?;
    sets.effective &= CapabilitySet::DAC_OVERRIDE;
    sets.permitted &= CapabilitySet::DAC_OVERRIDE;
    sets.inheritable = CapabilitySet::empty();
    Ok(thread::set_capabilities(None, sets)?)
}
