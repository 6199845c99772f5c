//! A program's job and its three pipes. The methods are those of `unix::Process`, which says what they do.

use super::{
    job::Job,
    pipes::{self, Input, Output},
};
use crate::host::process::{Excess, Launch, Stream, Usage};
use std::{
    io,
    process::{ExitStatus, Stdio},
    sync::{
        Arc,
        mpsc::{self, Receiver, SyncSender},
    },
    time::Duration,
};

/// So many reads may wait for the referee. After that, the program waits, as for a full pipe.
const WAITING_OUTPUTS: usize = 16;
/// The last words of a program that has ended may still be with a reading thread. They get so long.
const TIME_FOR_LAST_WORDS: Duration = Duration::from_millis(200);

/// A running program. When this is dropped, the program is ended.
pub struct Process {
    job: Arc<Job>,
    /// `None` once it is closed.
    input: Option<Input>,
    outputs: Receiver<Output>,
    /// With this, waiting for `outputs` takes its time even after both streams have ended.
    _sender: SyncSender<Output>,
    open_streams: Vec<Stream>,
    has_ended: bool,
}

impl Process {
    pub fn start(launch: &Launch, memory_mib: u64) -> io::Result<Process> {
        let (reader, writer) = io::pipe()?;
        let mut command = launch.plain_command(memory_mib);
        command
            .current_dir(&launch.folder)
            // In a pipe, Python would take the old code page, and fail at a sign that is not in it.
            .env("PYTHONIOENCODING", "utf-8")
            .stdin(reader)
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let job = Job::spawn(command, memory_mib << 20)?;

        let (sender, outputs) = mpsc::sync_channel(WAITING_OUTPUTS);
        if let (Some(stdout), Some(stderr)) = job.take_outputs() {
            pipes::forward(stdout, Stream::Stdout, sender.clone())?;
            pipes::forward(stderr, Stream::Stderr, sender.clone())?;
        }
        Ok(Process {
            job,
            input: Some(Input::start(writer)?),
            outputs,
            _sender: sender,
            open_streams: vec![Stream::Stdout, Stream::Stderr],
            has_ended: false,
        })
    }

    /// The writing thread takes everything at once.
    pub fn write<'a>(&mut self, bytes: &'a [u8]) -> &'a [u8] {
        if let Some(input) = &self.input
            && !bytes.is_empty()
        {
            input.write(bytes);
        }
        &[]
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn unread(&self) -> usize {
        self.input.as_ref().map_or(0, Input::unread)
    }

    pub fn has_output(&self) -> bool {
        self.open_streams.contains(&Stream::Stdout)
    }

    pub fn listen(
        &mut self,
        time: Duration,
        _to_write: bool,
        mut hear: impl FnMut(Stream, &[u8]),
    ) -> bool {
        let time = if self.has_ended && !self.open_streams.is_empty() {
            time.max(TIME_FOR_LAST_WORDS)
        } else {
            time
        };
        let Ok(first) = self.outputs.recv_timeout(time) else {
            return false;
        };
        let more = self.outputs.try_iter().take(WAITING_OUTPUTS);
        for Output { stream, bytes } in [first].into_iter().chain(more) {
            if bytes.is_empty() {
                self.open_streams.retain(|open| *open != stream);
            }
            hear(stream, &bytes);
        }
        true
    }

    /// Nothing is suspended here, since `CAN_SUSPEND` is false.
    pub fn suspend(&self) {}

    pub fn resume(&self) {}

    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        let status = self.job.exit_status();
        self.has_ended |= status.is_some();
        status
    }

    pub fn excess(&self) -> Option<Excess> {
        self.job.excess()
    }

    pub fn usage(&self) -> Usage {
        Usage::default()
    }

    pub fn kill(&mut self) {
        self.job.kill();
        self.has_ended = true;
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
        self.job.wait();
    }
}
