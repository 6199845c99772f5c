//! Runs a program that is not trusted to its end, such as a compiler on a student's files.

use super::{Excess, Launch, Process};
use std::{
    io,
    time::{Duration, Instant},
};

/// So much of the start of its output is kept, and as much of its end.
const KEPT_BYTES: usize = 1 << 20;
const POLL: Duration = Duration::from_millis(10);

pub enum Ending {
    Success,
    Failure,
    OutOfTime,
    Excess(Excess),
}

pub struct Completion {
    pub ending: Ending,
    /// Both streams, as they came.
    pub output: String,
}

/// The program gets no input. Whatever it has started ends with it.
pub fn complete(launch: &Launch, memory_mib: u64, time: Duration) -> io::Result<Completion> {
    let mut process = Process::start(launch, memory_mib)?;
    process.close_input();
    let mut output: Vec<u8> = Vec::new();
    let start = Instant::now();
    let ending = loop {
        // Asked first, so that all that it wrote before its end is still heard.
        let status = process.exit_status();
        let has_heard = process.listen(POLL, false, |_, bytes| {
            output.extend(bytes);
            if output.len() > 3 * KEPT_BYTES {
                output.drain(KEPT_BYTES..output.len() - KEPT_BYTES);
            }
        });
        match (status, process.excess()) {
            (_, Some(excess)) => break Ending::Excess(excess),
            (Some(status), _) if !has_heard && status.success() => break Ending::Success,
            (Some(_), _) if !has_heard => break Ending::Failure,
            _ if start.elapsed() > time => break Ending::OutOfTime,
            _ => {}
        }
    };
    Ok(Completion {
        ending,
        output: String::from_utf8_lossy(&output).into_owned(),
    })
}
