//! A program's process group and its three pipes, none of which ever blocks.

use super::{
    supervisor::{ExcessCell, Watched, Watchlist},
    system::{self, Sandbox},
};
use crate::host::process::{Confinement, Excess, Launch, Stream, Usage};
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{ioctl_fionbio, ioctl_fionread},
    process::Signal,
};
use std::{
    io::{self, PipeReader, Read, Write},
    os::fd::{AsFd, OwnedFd},
    path::Path,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    time::Duration,
};

/// As much as a pipe holds on Linux.
const BUFFER_SIZE: usize = 1 << 16;

/// A running program. When this is dropped, the program is ended.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    // Each pipe is `None` once it is closed.
    stdin: Option<ChildStdin>,
    /// The program's own end of `stdin`, since macOS tells only that end how much a pipe holds. A confined
    /// program, which only Linux has, gets its pipe in another way.
    stdin_reader: Option<PipeReader>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    buffer: Box<[u8]>,
    excess_cell: ExcessCell,
    /// Only a confined program has one. It is held so that it is dropped after the program has ended.
    _sandbox: Option<Sandbox>,
}

impl Process {
    pub fn start(launch: &Launch, memory_mib: u64) -> io::Result<Process> {
        let process = match &launch.confinement {
            Some(confinement) => Process::confined(launch, confinement, memory_mib)?,
            None => Process::plain(launch, memory_mib)?,
        };
        never_block(process.stdin.as_ref())?;
        never_block(process.stdout.as_ref())?;
        never_block(process.stderr.as_ref())?;
        Ok(process)
    }

    fn plain(launch: &Launch, memory_mib: u64) -> io::Result<Process> {
        // macOS marks a new pipe as private in a second step. No other bot may start, and inherit it, in between.
        let watchlist = Watchlist::lock();
        let (reader, writer) = io::pipe()?;
        drop(watchlist);
        let mut command = launch.plain_command(memory_mib);
        command.stdin(reader.try_clone()?);
        let mut process = Process::spawn(command, launch, memory_mib, None)?;
        process.stdin = Some(OwnedFd::from(writer).into());
        process.stdin_reader = Some(reader);
        Ok(process)
    }

    fn confined(
        launch: &Launch,
        confinement: &Confinement,
        memory_mib: u64,
    ) -> io::Result<Process> {
        let (mut sandbox, launcher) = Sandbox::new(confinement)?;
        let mut process = Process::spawn(launcher, launch, memory_mib, Some(sandbox.scratch()))?;
        process.stdin = Some(sandbox.start(
            process.id(),
            process.excess_cell.clone(),
            launch,
            memory_mib,
        )?);
        process._sandbox = Some(sandbox);
        Ok(process)
    }

    /// Starts the `command` as the leader of a new group, and under supervision.
    fn spawn(
        mut command: Command,
        launch: &Launch,
        memory_mib: u64,
        scratch: Option<&Path>,
    ) -> io::Result<Process> {
        command
            .current_dir(&launch.folder)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessGroup::leader());
        // This covers the one end that the referee cannot handle itself: its own `kill -9`.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::new(
            Signal::KILL.as_raw(),
        )?);

        let watched = Watched::new(memory_mib << 20, scratch.map(Path::to_owned));
        let excess_cell = watched.excess_cell.clone();
        let mut watchlist = Watchlist::lock();
        let mut child = command.spawn()?;
        watchlist.add(child.id().cast_signed(), watched);
        drop(watchlist);

        Ok(Process {
            stdin: child.stdin().take(),
            stdin_reader: None,
            stdout: child.stdout().take(),
            stderr: child.stderr().take(),
            child,
            buffer: vec![0; BUFFER_SIZE].into(),
            excess_cell,
            _sandbox: None,
        })
    }

    fn id(&self) -> i32 {
        self.child.id().cast_signed()
    }

    /// Writes as much as the pipe takes, and gives the rest. If nobody can read any more, all is dropped.
    pub fn write<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        match &mut self.stdin {
            Some(stdin) if !bytes.is_empty() => match stdin.write(bytes) {
                Ok(written) => &bytes[written..],
                Err(error) if is_temporary(&error) => bytes,
                Err(_) => &[],
            },
            _ => &[],
        }
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    /// How many of the bytes that were written it has not read.
    pub fn unread(&self) -> usize {
        let unread = match (&self.stdin, &self.stdin_reader) {
            (None, _) => return 0,
            (Some(_), Some(reader)) => ioctl_fionread(reader),
            (Some(writer), None) => ioctl_fionread(writer),
        };
        unread.unwrap_or(0) as usize
    }

    /// Whether its stdout is still open.
    pub fn has_output(&self) -> bool {
        self.stdout.is_some()
    }

    /// Waits up to `time` for output, or for room if there is more `to_write`. Then reads each
    /// stream once, hands that to `hear`, and says whether there was anything.
    pub fn listen(
        &mut self,
        time: Duration,
        to_write: bool,
        mut hear: impl FnMut(Stream, &[u8]),
    ) -> bool {
        let ready = self.wait_for_pipes(time, to_write);
        for &stream in &ready {
            match stream {
                Stream::Stderr => hear(stream, read(&mut self.stderr, &mut self.buffer)),
                Stream::Stdout => hear(stream, read(&mut self.stdout, &mut self.buffer)),
            }
        }
        !ready.is_empty()
    }

    /// The streams that can be read.
    fn wait_for_pipes(&self, time: Duration, to_write: bool) -> Vec<Stream> {
        let outputs = [
            self.stderr
                .as_ref()
                .map(|pipe| (Stream::Stderr, PollFd::new(pipe, PollFlags::IN))),
            self.stdout
                .as_ref()
                .map(|pipe| (Stream::Stdout, PollFd::new(pipe, PollFlags::IN))),
        ];
        let (streams, mut pipes): (Vec<_>, Vec<_>) = outputs.into_iter().flatten().unzip();
        if let Some(stdin) = &self.stdin
            && to_write
        {
            pipes.push(PollFd::new(stdin, PollFlags::OUT));
        }
        // After a signal, nothing is ready, and the caller comes back.
        let _ = poll(&mut pipes, Timespec::try_from(time).ok().as_ref());
        let ready = streams
            .into_iter()
            .zip(&pipes)
            .filter(|(_, pipe)| !pipe.revents().is_empty());
        ready.map(|(stream, _)| stream).collect()
    }

    /// Stops the whole group.
    pub fn suspend(&self) {
        self.signal(Signal::STOP);
    }

    /// Lets the whole group go on.
    pub fn resume(&self) {
        self.signal(Signal::CONT);
    }

    fn signal(&self, signal: Signal) {
        // The group may be gone.
        let _ = self.child.signal(signal.as_raw());
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        // The group's own `try_wait` loses the status while another member is still there.
        self.child.inner_mut().try_wait().ok().flatten()
    }

    /// What it has been ended for, if it has used too much.
    pub fn excess(&self) -> Option<Excess> {
        self.excess_cell.get().copied()
    }

    pub fn usage(&self) -> Usage {
        system::usage_of_bot(self.id())
    }

    pub fn kill(&mut self) {
        // It may have ended by itself.
        let _ = self.child.start_kill();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        let _ = self.child.wait();
        Watchlist::lock().remove(self.id());
    }
}

fn never_block(pipe: Option<impl AsFd>) -> io::Result<()> {
    if let Some(pipe) = pipe {
        ioctl_fionbio(pipe, true)?;
    }
    Ok(())
}

fn is_temporary(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted
    )
}

/// What has arrived in a pipe. At its end, the pipe is closed.
fn read<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> &'a [u8] {
    let Some(open) = pipe else { return &[] };
    match open.read(buffer) {
        Ok(length @ 1..) => &buffer[..length],
        Err(error) if is_temporary(&error) => &[],
        Ok(0) | Err(_) => {
            *pipe = None;
            &[]
        }
    }
}
