//! A bot's process group and its three pipes, none of which ever blocks.

use super::{
    launch::Launch,
    warden::{self, WARDS, Ward},
};
use crate::host::lock;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::{ioctl_fionbio, ioctl_fionread},
    process::Signal,
};
use std::{
    io::{self, Read, Write},
    os::fd::AsFd,
    process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    time::Duration,
};

pub struct Process {
    child: Box<dyn ChildWrapper>,
    /// Each is `None` once it is closed.
    stdin: Option<ChildStdin>,
    stdout: Option<ChildStdout>,
    stderr: Option<ChildStderr>,
    buffer: Box<[u8]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

impl Process {
    pub fn start(launch: &Launch, memory_mib: u64) -> io::Result<Process> {
        let mut command = Command::new(&launch.program);
        command
            .args(&launch.arguments)
            .current_dir(&launch.folder)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        command.wrap(ProcessGroup::leader());
        // For the one end that the referee cannot handle itself: its own `kill -9`.
        #[cfg(target_os = "linux")]
        command.wrap(process_wrap::std::PropagateThreadDeath::new(
            Signal::KILL.as_raw(),
        )?);
        let mut child = {
            let mut wards = lock(&WARDS);
            let child = command.spawn()?;
            wards.insert(
                child.id().cast_signed(),
                Ward {
                    memory: memory_mib << 20,
                    outgrown: false,
                },
            );
            child
        };
        let (stdin, stdout, stderr) = (
            child.stdin().take(),
            child.stdout().take(),
            child.stderr().take(),
        );
        let process = Process {
            child,
            stdin,
            stdout,
            stderr,
            buffer: vec![0; 1 << 16].into(),
        };
        let pipes = [
            process.stdin.as_ref().map(AsFd::as_fd),
            process.stdout.as_ref().map(AsFd::as_fd),
            process.stderr.as_ref().map(AsFd::as_fd),
        ];
        pipes
            .into_iter()
            .flatten()
            .try_for_each(|pipe| ioctl_fionbio(pipe, true))?;
        Ok(process)
    }

    fn id(&self) -> i32 {
        self.child.id().cast_signed()
    }

    /// Writes as much as the pipe takes, and gives the rest. If nobody can read any more, all is dropped.
    pub fn write<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        match self
            .stdin
            .as_mut()
            .filter(|_| !bytes.is_empty())
            .map(|stdin| stdin.write(bytes))
        {
            Some(Ok(written)) => &bytes[written..],
            Some(Err(error)) if is_passing(&error) => bytes,
            _ => &[],
        }
    }

    pub fn close_input(&mut self) {
        self.stdin = None;
    }

    /// How much of what was written it has not read.
    pub fn unread(&self) -> usize {
        self.stdin
            .as_ref()
            .and_then(|stdin| ioctl_fionread(stdin).ok())
            .unwrap_or(0) as usize
    }

    pub fn has_output(&self) -> bool {
        self.stdout.is_some()
    }

    /// Waits up to `time` for output, or for room if there is more `to_write`; then reads each stream once.
    pub fn listen(
        &mut self,
        time: Duration,
        to_write: bool,
        mut hear: impl FnMut(Stream, &[u8]),
    ) -> bool {
        let pipes = [
            self.stdout
                .as_ref()
                .map(|pipe| (Some(Stream::Out), PollFd::new(pipe, PollFlags::IN))),
            self.stderr
                .as_ref()
                .map(|pipe| (Some(Stream::Err), PollFd::new(pipe, PollFlags::IN))),
            self.stdin
                .as_ref()
                .filter(|_| to_write)
                .map(|pipe| (None, PollFd::new(pipe, PollFlags::OUT))),
        ];
        let (streams, mut pipes): (Vec<_>, Vec<_>) = pipes.into_iter().flatten().unzip();
        // After a signal, nothing is ready, and the caller comes back.
        let _ = poll(&mut pipes, Timespec::try_from(time).ok().as_ref());
        let is_ready = |stream| {
            streams
                .iter()
                .zip(&pipes)
                .any(|(&own, pipe)| own == Some(stream) && !pipe.revents().is_empty())
        };
        let (out, err) = (is_ready(Stream::Out), is_ready(Stream::Err));
        if err {
            hear(Stream::Err, read(&mut self.stderr, &mut self.buffer));
        }
        if out {
            hear(Stream::Out, read(&mut self.stdout, &mut self.buffer));
        }
        out || err
    }

    /// Stops or continues the whole group, which may be gone.
    pub fn suspend(&self, stop: bool) {
        let _ = self
            .child
            .signal(if stop { Signal::STOP } else { Signal::CONT }.as_raw());
    }

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        // The group's own `try_wait` loses the status while another member is still there.
        self.child.inner_mut().try_wait().ok().flatten()
    }

    pub fn has_outgrown(&self) -> bool {
        lock(&WARDS)
            .get(&self.id())
            .is_some_and(|ward| ward.outgrown)
    }

    pub fn time_in_queue(&self) -> Duration {
        warden::time_in_queue(self.id())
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
        lock(&WARDS).remove(&self.id());
    }
}

fn is_passing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::WouldBlock | io::ErrorKind::Interrupted
    )
}

/// What has arrived. At its end, the pipe is closed.
fn read<'a>(pipe: &mut Option<impl Read>, buffer: &'a mut [u8]) -> &'a [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(buffer)) {
        Some(Ok(length @ 1..)) => return &buffer[..length],
        Some(Err(error)) if is_passing(&error) => {}
        _ => *pipe = None,
    }
    &[]
}
