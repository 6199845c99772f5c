//! The referee's end of a confined bot's start.

use super::{
    handover::{LaunchRequest, Report, send_file},
    launcher, process_limit,
};
use crate::host::process::{Confinement, Launch, unix::supervisor::ExcessCell};
use std::{
    ffi::OsString,
    io::{self, BufReader, Write},
    net::Shutdown,
    os::{fd::OwnedFd, unix::net::UnixStream},
    path::{Path, PathBuf},
    process::{ChildStdin, Command},
};
use tempfile::TempDir;

/// The place of one confined bot. When this is dropped, its scratch folder is deleted.
pub struct Sandbox {
    scratch: TempDir,
    confinement: Confinement,
    socket: Option<UnixStream>,
    /// The bot's process group, once it is known.
    group: Option<i32>,
}

impl Sandbox {
    /// Also gives the command that starts its launcher.
    pub fn new(confinement: &Confinement) -> io::Result<(Sandbox, Command)> {
        let (socket, launchers_end) = UnixStream::pair()?;
        let mut command = super::helper(launcher::ROLE);
        command.stdin(OwnedFd::from(launchers_end));
        let sandbox = Sandbox {
            scratch: tempfile::tempdir_in(confinement.guardian.folder())?,
            confinement: confinement.clone(),
            socket: Some(socket),
            group: None,
        };
        Ok((sandbox, command))
    }

    pub fn scratch(&self) -> &Path {
        self.confinement
            .workspace
            .as_deref()
            .unwrap_or(self.scratch.path())
    }

    /// Lets the launcher, which leads this `group`, become the bot. Gives the bot's stdin.
    pub fn start(
        &mut self,
        group: i32,
        excess_cell: ExcessCell,
        launch: &Launch,
        memory_mib: u64,
    ) -> io::Result<ChildStdin> {
        let confinement = &self.confinement;
        self.group = Some(group);
        confinement.guardian.watch(group)?;
        process_limit::watch(group, excess_cell);
        let as_text = |paths: &[PathBuf]| paths.iter().map(OsString::from).collect();
        let request = LaunchRequest {
            program: launch.program.clone().into(),
            arguments: launch.arguments.clone(),
            readable: as_text(&confinement.readable),
            listable: as_text(&confinement.listable),
            scratch: self.scratch().into(),
            python: confinement.guardian.python_folder().into(),
            memory_mib,
        };
        let (bots_end, stdin) = io::pipe()?;
        let mut socket = self.socket.take().ok_or(io::ErrorKind::NotConnected)?;
        send_file(&socket, bots_end.into())?;
        socket.write_all(&serde_json::to_vec(&request)?)?;
        socket.shutdown(Shutdown::Write)?;

        let reports = serde_json::Deserializer::from_reader(BufReader::new(socket)).into_iter();
        match reports.collect::<Result<Vec<Report>, _>>()?.pop() {
            Some(Report::Confined) => Ok(OwnedFd::from(stdin).into()),
            Some(Report::CannotStart(number)) => Err(io::Error::from_raw_os_error(number)),
            Some(Report::CannotConfine(cause)) => {
                Err(io::Error::other(format!("it cannot be confined: {cause}")))
            }
            None => Err(io::Error::other(
                "the process that was to confine it has ended",
            )),
        }
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        if let Some(group) = self.group {
            process_limit::forget(group);
            self.confinement.guardian.forget(group);
        }
    }
}
