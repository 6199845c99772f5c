//! The conversation with one bot. Whatever it does, the result is a reply or an `Offence`.

use super::{
    launch::Launch,
    log::{Log, Tail},
    process::{Process, Stream},
};
use crate::{
    contest::{
        plan::Terms,
        record::{Offence, Reason},
    },
    protocol::MAX_LINE,
};
use std::{
    collections::VecDeque,
    time::{Duration, Instant},
};

/// Debug output for one move.
const FLOOD: usize = 1 << 20;
/// Added to each time limit, for the pipes and the scheduler.
const GRACE: Duration = Duration::from_millis(50);
/// How often a silent bot is looked at.
const SLICE: Duration = Duration::from_millis(25);
/// The time to end after `quit`.
const FAREWELL: Duration = Duration::from_millis(500);

/// Sorts a bot's output into replies and the rest.
#[derive(Default)]
struct Inbox {
    /// A line that has not ended yet.
    partial: Vec<u8>,
    replies: VecDeque<String>,
    /// Since the last reply was taken.
    debug_bytes: usize,
    /// The start of a line that was too long.
    endless: Option<String>,
    debug: Tail,
    stderr: Tail,
    log: Log,
}

fn start_of(line: &[u8]) -> String {
    String::from_utf8_lossy(&line[..line.len().min(200)])
        .trim_end()
        .into()
}

impl Inbox {
    fn hear(&mut self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Err {
            self.stderr.push(bytes);
            return self.log.write(bytes);
        }
        let mut debug = Vec::new();
        for piece in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.partial.extend(piece);
            if self.partial.len() > MAX_LINE + 2 {
                self.endless
                    .get_or_insert(start_of(&std::mem::take(&mut self.partial)));
            } else if piece.ends_with(b"\n") {
                match self
                    .partial
                    .strip_prefix("\u{feff}".as_bytes())
                    .unwrap_or(&self.partial)
                {
                    line @ [b'=' | b'?', b' ' | b'\t' | b'\r' | b'\n', ..]
                        if self.replies.len() < 2 =>
                    {
                        self.replies
                            .push_back(String::from_utf8_lossy(line).trim_end().into())
                    }
                    line => debug.extend(line),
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

    fn excess(&self) -> Result<(), Offence> {
        match &self.endless {
            Some(line) => Err(Offence {
                line: line.clone(),
                ..Offence::new(Reason::EndlessLine, "it wrote a line of more than 64 KiB")
            }),
            None if self.debug_bytes > FLOOD => Err(Offence::new(
                Reason::Flood,
                "it wrote more than 1 MiB of debug output for one move",
            )),
            None => Ok(()),
        }
    }
}

pub struct Bot {
    process: Process,
    inbox: Inbox,
    terms: Terms,
}

impl Bot {
    pub fn start(launch: &Launch, terms: Terms, log: Log) -> Result<Bot, Offence> {
        let failure = |error| {
            Offence::new(
                Reason::CannotStart,
                format!("{} cannot be started: {error}", launch.program.display()),
            )
        };
        Ok(Bot {
            process: Process::start(launch, terms.memory_mib).map_err(failure)?,
            inbox: Inbox {
                log,
                ..Inbox::default()
            },
            terms,
        })
    }

    /// The reply to `hello`. One that is there before the question counts too.
    pub fn hello(&mut self) -> Result<String, Offence> {
        let reply = self.exchange(b"hello\n", self.terms.start_ms, false);
        reply.map_err(|offence| match offence.reason {
            Reason::Memory | Reason::Flood | Reason::EndlessLine => offence,
            _ => Offence {
                reason: Reason::CannotStart,
                detail: format!("at 'hello', {}", offence.detail),
                ..offence
            },
        })
    }

    /// The reply line, which starts with `=`.
    pub fn ask(&mut self, request: &str) -> Result<String, Offence> {
        if self.terms.suspend {
            self.process.suspend(false);
        }
        self.listen(Duration::ZERO, false);
        if let Some(line) = self.inbox.replies.pop_front() {
            return Err(twice(&line));
        }
        self.exchange(format!("{request}\n").as_bytes(), self.terms.move_ms, true)
    }

    fn listen(&mut self, time: Duration, to_write: bool) -> bool {
        let heard = self.process.listen(time, to_write, |stream, bytes| {
            self.inbox.hear(stream, bytes)
        });
        if !self.process.has_output() && !self.inbox.partial.is_empty() {
            self.inbox.hear(Stream::Out, b"\n");
        }
        heard
    }

    fn exchange(&mut self, request: &[u8], ms: u64, must_read: bool) -> Result<String, Offence> {
        let (start, limit) = (Instant::now(), Duration::from_millis(ms) + GRACE);
        let (mut unsent, mut queued) = (request, None);
        loop {
            unsent = self.process.write(unsent);
            let heard = self.listen(SLICE, !unsent.is_empty());
            self.inbox.excess()?;
            if let Some(line) = self.inbox.replies.pop_front() {
                return self.accept(
                    line,
                    must_read && self.process.unread() + unsent.len() >= request.len(),
                );
            }
            if (!heard || !self.process.has_output())
                && let Some(offence) = self.departure()
            {
                return Err(offence);
            }
            // Time that it spent waiting for a core is given back, up to as much again.
            let (elapsed, mut waited) = (start.elapsed(), || {
                let now = self.process.time_in_queue();
                now.saturating_sub(*queued.get_or_insert(now))
            });
            if elapsed >= SLICE && elapsed > limit + waited().min(limit) {
                let unread = self.process.unread() + unsent.len() >= request.len();
                let (reason, what) = if unread {
                    (Reason::NotReading, "read its request")
                } else {
                    (Reason::Timeout, "answer")
                };
                return Err(Offence {
                    line: start_of(&self.inbox.partial),
                    ..Offence::new(reason, format!("it did not {what} within {ms} ms"))
                });
            }
        }
    }

    fn accept(&mut self, line: String, is_unasked: bool) -> Result<String, Offence> {
        self.inbox.debug_bytes = 0;
        if self.terms.suspend {
            self.process.suspend(true);
        }
        match line.starts_with('?') {
            _ if is_unasked => Err(twice(&line)),
            true => Err(Offence {
                line: start_of(line.as_bytes()),
                ..Offence::new(Reason::Refused, "it answered with an error")
            }),
            false => Ok(line),
        }
    }

    /// How it has ended, if it has, and has left no reply in its pipe.
    fn departure(&mut self) -> Option<Offence> {
        let status = self.process.exit_status()?;
        if self.process.has_output() && self.listen(Duration::ZERO, false) {
            return None;
        }
        Some(if self.process.has_outgrown() {
            Offence::new(
                Reason::Memory,
                format!("it used more than {} MiB of memory", self.terms.memory_mib),
            )
        } else {
            Offence::new(Reason::Exited, format!("it ended with {status}"))
        })
    }

    /// Whether it can begin another game: what it did after its last move must not cost it that one.
    pub fn is_fit(&mut self) -> bool {
        self.listen(Duration::ZERO, false);
        self.process.has_output() && self.inbox.replies.is_empty() && self.inbox.excess().is_ok()
    }

    /// Whether a reply comes out once its input is closed, as it does if it was never flushed.
    pub fn answers_at_the_end(&mut self) -> bool {
        self.ends(false);
        !self.inbox.replies.is_empty()
    }

    /// Whether it ends soon, on `quit` or else at the end of its input.
    pub fn ends(&mut self, on_quit: bool) -> bool {
        self.process.suspend(false);
        if on_quit {
            self.process.write(b"quit\n");
        } else {
            self.process.close_input();
        }
        let start = Instant::now();
        while start.elapsed() < FAREWELL && self.process.has_output() {
            self.listen(SLICE, false);
        }
        !self.process.has_output() || self.process.exit_status().is_some()
    }

    /// Ends it, and adds the last of what it wrote to the `offence`.
    pub fn dismiss(mut self, offence: Offence) -> Offence {
        self.process.kill();
        (0..4)
            .take_while(|_| self.listen(Duration::ZERO, false))
            .count();
        self.inbox
            .log
            .write(format!("\n[forfeit: {} ({})]\n", offence.detail, offence.reason).as_bytes());
        Offence {
            line: start_of(offence.line.as_bytes()),
            stderr: self.inbox.stderr.text(),
            debug: self.inbox.debug.text(),
            ..offence
        }
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.process.write(b"quit\n");
        self.ends(false);
    }
}

fn twice(line: &str) -> Offence {
    Offence {
        line: start_of(line.as_bytes()),
        ..Offence::new(
            Reason::AnsweredTwice,
            "a reply was waiting before it had read its request",
        )
    }
}
