//! Sorts a bot's output into replies and the rest.

use super::log::{Log, Tail};
use crate::{
    contest::{Fault, cause::Cause},
    host::{decode, process::Stream},
};
use std::collections::VecDeque;

/// How much debug output a bot may write for one move.
const MAX_DEBUG_BYTES: usize = 1 << 20;
/// How much of an offending line is kept.
const QUOTED_BYTES: usize = 200;
/// A second reply is a fault already, so no more are kept.
const MAX_REPLIES: usize = 2;

pub struct Inbox {
    /// The longest line that is allowed, without its line end.
    max_line: usize,
    /// A line that has not ended yet.
    partial: Vec<u8>,
    replies: VecDeque<String>,
    /// How much debug output there has been since the last reply was taken.
    debug_bytes: usize,
    /// The start of a line that was too long.
    endless: Option<String>,
    debug: Tail,
    stderr: Tail,
    log: Log,
}

/// The start of a line, for a record.
pub fn start_of(line: impl AsRef<[u8]>) -> String {
    let line = line.as_ref();
    let start = &line[..line.len().min(QUOTED_BYTES)];
    String::from_utf8_lossy(start).trim_end().into()
}

/// A reply starts with `=` or `?` as a word of its own. Any other line is debug output.
fn is_reply(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [b'=' | b'?', b' ' | b'\t' | b'\r' | b'\n', ..]
    )
}

impl Inbox {
    pub fn new(max_line: usize, log: Log) -> Inbox {
        Inbox {
            max_line,
            partial: Vec::new(),
            replies: VecDeque::new(),
            debug_bytes: 0,
            endless: None,
            debug: Tail::default(),
            stderr: Tail::default(),
            log,
        }
    }

    pub fn hear(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Stdout => self.sort_lines(bytes),
            Stream::Stderr => {
                self.stderr.push(bytes);
                self.log.write(bytes);
            }
        }
    }

    /// At the end of its output, a last line counts even without a line end.
    pub fn hear_end(&mut self) {
        if !self.partial.is_empty() {
            self.sort_lines(b"\n");
        }
    }

    fn sort_lines(&mut self, bytes: &[u8]) {
        let mut debug: Vec<u8> = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            if self.partial.len() > self.max_line + "\r\n".len() {
                self.endless.get_or_insert(start_of(&self.partial));
                self.partial.clear();
            } else if piece.ends_with(b"\n") {
                let line = decode::lossy(&self.partial);
                if is_reply(&line) && self.replies.len() < MAX_REPLIES {
                    self.replies.push_back(line.trim_end().into());
                } else {
                    debug.extend(&self.partial);
                }
                self.partial.clear();
            }
        }
        if !debug.is_empty() {
            self.debug_bytes += debug.len();
            self.debug.push(&debug);
            self.log.write(&debug);
        }
    }

    pub fn has_reply(&self) -> bool {
        !self.replies.is_empty()
    }

    pub fn take_reply(&mut self) -> Option<String> {
        let reply = self.replies.pop_front()?;
        self.debug_bytes = 0;
        Some(reply)
    }

    /// The start of the line that has not ended yet.
    pub fn unfinished_line(&self) -> String {
        start_of(&self.partial)
    }

    /// Fails if the bot has written too much.
    pub fn check_size(&self) -> Result<(), Fault> {
        if let Some(line) = &self.endless {
            return Err(Fault {
                line: line.clone(),
                ..Cause::LongLine.fault_with(self.max_line / 1024)
            });
        }
        if self.debug_bytes > MAX_DEBUG_BYTES {
            return Err(Cause::Flood.fault_with(MAX_DEBUG_BYTES >> 20));
        }
        Ok(())
    }

    /// Notes the fault in the log, and gives it with the last of what the bot wrote.
    pub fn with_evidence(&self, fault: Fault) -> Fault {
        let note = format!("\n[forfeit: {} ({})]\n", fault.detail, fault.reason);
        self.log.write(note.as_bytes());
        Fault {
            stderr: self.stderr.text(),
            debug: self.debug.text(),
            ..fault
        }
    }
}
