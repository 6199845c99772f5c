//! The conversation with one program. Whatever it does, the result is a reply or a [`Failure`].

mod blame;
mod clock;
mod inbox;
mod log;
mod request;
mod time_used;

pub use inbox::{Inbox, start_of};
pub use log::Log;
pub use request::{TimeControl, choose_request, move_in};

use super::process::{Excess, Launch, Process};
use crate::{
    contest::{
        BotLimits, Fault, Reason,
        cause::{AT_HELLO, Cause},
        referee::driver::Failure,
    },
    protocol::{MAX_LINE, Request},
};
use clock::Clock;
use std::time::{Duration, Instant};
use time_used::{SLICE, Verdict};

/// How long a bot may take to end when it is asked to.
const TIME_TO_END: Duration = Duration::from_millis(500);
/// How often the pipes of a bot that was killed are read for its last words.
const LAST_READS: usize = 4;

/// A program that speaks the protocol. When this is dropped, the program is asked to quit, and ended.
pub struct Bot {
    process: Process,
    inbox: Inbox,
    clock: Clock,
    limits: BotLimits,
    /// The start of its last reply, which is the evidence if that move is illegal.
    last_reply: String,
}

/// A reply, or the lack of one.
struct Exchange {
    reply: Option<String>,
    /// Whether the program has read any of the request.
    was_read: bool,
}

impl Bot {
    pub fn start(launch: &Launch, limits: BotLimits, log: Log) -> Result<Bot, Failure> {
        Bot::with_line_limit(launch, limits, log, MAX_LINE)
    }

    /// For a program whose lines may have up to `max_line` bytes.
    pub fn with_line_limit(
        launch: &Launch,
        limits: BotLimits,
        log: Log,
        max_line: usize,
    ) -> Result<Bot, Failure> {
        let process = Process::start(launch, limits.memory_mib)
            .map_err(|error| blame::for_error(launch, &error))?;
        Ok(Bot {
            process,
            inbox: Inbox::new(max_line, log),
            clock: Clock::new(launch.cores),
            limits,
            last_reply: String::new(),
        })
    }

    pub fn is_confined(&self) -> bool {
        self.limits.confine
    }

    /// The reply to `hello`. One that is there before the question counts too.
    pub fn hello(&mut self) -> Result<String, Failure> {
        let exchange = self.exchange(&Request::Hello.to_string(), self.limits.start_ms)?;
        let reply = self.reply_of(exchange, self.limits.start_ms)?;
        Ok(self.accept(reply)?)
    }

    /// Says `hello` before a game. If that fails, it is the program's fault unless the machine lacks something.
    pub fn greet(&mut self, launch: &Launch) -> Result<(), Failure> {
        let Err(failure) = self.hello() else {
            return Ok(());
        };
        Err(match (self.lack(launch), failure) {
            (Some(lack), _) => Failure::Machine(lack),
            (None, Failure::Fault(fault)) => at_hello(fault).into(),
            (None, failure) => failure,
        })
    }

    /// What the machine lacks, if that is why this program has failed at `hello`.
    fn lack(&mut self, launch: &Launch) -> Option<String> {
        blame::lack(
            launch,
            self.process.exit_status().and_then(|status| status.code()),
        )
    }

    /// The reply to a request. It starts with `=`.
    pub fn ask(&mut self, request: &str) -> Result<String, Failure> {
        self.ask_within(request, self.limits.move_ms + self.limits.reserve_ms)
    }

    /// The same with what is left of its `reserve`; and the time that the reply has taken.
    pub fn ask_timed(
        &mut self,
        request: &str,
        reserve: Duration,
    ) -> Result<(String, Duration), Failure> {
        let move_time = Duration::from_millis(self.limits.move_ms);
        let ms = (move_time + reserve).as_millis() as u64;
        match self.ask_within(request, ms) {
            Ok(reply) => Ok((reply, self.clock.time_taken(move_time, &self.process))),
            Err(Failure::Fault(fault)) if fault.reason == Reason::Timeout && !reserve.is_zero() => {
                let detail = Cause::LateDespiteReserve.fault_with(ms).detail;
                Err(Fault { detail, ..fault }.into())
            }
            Err(failure) => Err(failure),
        }
    }

    fn ask_within(&mut self, request: &str, ms: u64) -> Result<String, Failure> {
        if self.limits.suspend {
            self.process.resume();
        }
        self.listen(Duration::ZERO, false);
        if let Some(reply) = self.inbox.take_reply() {
            return Err(unasked(&reply).into());
        }
        let exchange = self.exchange(request, ms)?;
        let was_read = exchange.was_read;
        let reply = self.reply_of(exchange, ms)?;
        if was_read {
            Ok(self.accept(reply)?)
        } else {
            Err(unasked(&reply).into())
        }
    }

    /// Waits up to `time` for output, and says whether there was any.
    fn listen(&mut self, time: Duration, to_write: bool) -> bool {
        let heard = self.process.listen(time, to_write, |stream, bytes| {
            self.inbox.hear(stream, bytes)
        });
        if !self.process.has_output() {
            self.inbox.hear_end();
        }
        heard
    }

    /// Sends a request, and waits for a reply until the time is up.
    fn exchange(&mut self, request: &str, ms: u64) -> Result<Exchange, Failure> {
        let line = format!("{request}\n");
        let mut unsent = line.as_bytes();
        self.clock.start(ms, &self.process);
        loop {
            unsent = self.process.write(unsent);
            let heard = self.listen(SLICE, !unsent.is_empty());
            self.inbox.check_size()?;
            let reply = self.inbox.take_reply();
            let may_have_ended = !heard || !self.process.has_output();
            if reply.is_none() && may_have_ended {
                self.check_alive()?;
            }
            let verdict = match reply {
                Some(_) => self.clock.verdict_on_reply(&self.process),
                None => self.clock.verdict(&self.process),
            };
            let reply = match (verdict, reply) {
                (Verdict::InTime, None) => continue,
                (Verdict::InTime, reply) => reply,
                (Verdict::Late, _) => None,
                (Verdict::Disturbed, _) => return Err(Failure::Disturbed),
            };
            let was_read = self.process.unread() + unsent.len() < line.len();
            return Ok(Exchange { reply, was_read });
        }
    }

    /// The reply, or the fault of a bot that gave none within `ms`.
    fn reply_of(&self, exchange: Exchange, ms: u64) -> Result<String, Fault> {
        let fault = match exchange {
            Exchange {
                reply: Some(reply), ..
            } => return Ok(reply),
            Exchange { was_read: true, .. } => Cause::Late.fault_with(ms),
            Exchange {
                was_read: false, ..
            } => Cause::NotReading.fault_with(ms),
        };
        Err(Fault {
            line: self.inbox.unfinished_line(),
            ..fault
        })
    }

    fn accept(&mut self, reply: String) -> Result<String, Fault> {
        if self.limits.suspend {
            self.process.suspend();
        }
        self.last_reply = start_of(&reply);
        if reply.starts_with('?') {
            return Err(Fault {
                line: start_of(&reply),
                ..Cause::ErrorReply.fault()
            });
        }
        Ok(reply)
    }

    /// Fails if the program has ended, and has left nothing in its pipe.
    fn check_alive(&mut self) -> Result<(), Fault> {
        let Some(status) = self.process.exit_status() else {
            return Ok(());
        };
        if self.process.has_output() && self.listen(Duration::ZERO, false) {
            return Ok(());
        }
        let memory = self.limits.memory_mib;
        Err(match self.process.excess() {
            None => Cause::Ended.fault_with(status),
            Some(Excess::Memory) if self.is_confined() => Cause::MemoryAndFiles.fault_with(memory),
            Some(Excess::Memory) => Cause::Memory.fault_with(memory),
            Some(Excess::Files(most)) => Cause::Files.fault_with(most),
            Some(Excess::Processes(most)) => Cause::Processes.fault_with(most),
        })
    }

    /// Whether it can begin another game. What it did after its last move must not cost it that one.
    pub fn can_go_on(&mut self) -> bool {
        self.listen(Duration::ZERO, false);
        self.process.has_output() && !self.inbox.has_reply() && self.inbox.check_size().is_ok()
    }

    /// Whether a reply still comes within this `time`.
    pub fn replies_within(&mut self, time: Duration) -> bool {
        let start = Instant::now();
        while start.elapsed() < time && self.process.has_output() && !self.inbox.has_reply() {
            self.listen(SLICE, false);
        }
        self.inbox.has_reply()
    }

    /// The first reply to some lines of `requests`, whatever it is. The conversation cannot go on after this.
    pub fn first_reply(&mut self, requests: &str) -> Result<String, Failure> {
        self.process.resume();
        let exchange = self.exchange(requests, self.limits.move_ms)?;
        Ok(self.reply_of(exchange, self.limits.move_ms)?)
    }

    pub fn has_ended_well(&mut self) -> bool {
        self.process
            .exit_status()
            .is_some_and(|status| status.success())
    }

    /// Whether a reply comes out once its input is closed, as it does if it was never flushed.
    pub fn replies_at_end_of_input(&mut self) -> bool {
        self.close_and_wait();
        self.inbox.has_reply()
    }

    /// Says `quit`, and tells whether the program then ends soon.
    pub fn ends_on_quit(&mut self) -> bool {
        self.say_quit();
        self.wait_for_its_end();
        self.has_ended()
    }

    /// Closes its input, and tells whether the program then ends soon.
    pub fn ends_at_end_of_input(&mut self) -> bool {
        self.close_and_wait();
        self.has_ended()
    }

    fn close_and_wait(&mut self) {
        self.process.close_input();
        self.wait_for_its_end();
    }

    fn say_quit(&mut self) {
        self.process
            .write(format!("{}\n", Request::Quit).as_bytes());
    }

    fn wait_for_its_end(&mut self) {
        self.process.resume();
        let start = Instant::now();
        while start.elapsed() < TIME_TO_END && self.process.has_output() {
            self.listen(SLICE, false);
        }
    }

    fn has_ended(&mut self) -> bool {
        !self.process.has_output() || self.process.exit_status().is_some()
    }

    /// Ends the program, and adds the last of what it wrote to its `fault`.
    pub fn dismiss(mut self, fault: Fault) -> Fault {
        self.process.kill();
        for _ in 0..LAST_READS {
            if !self.listen(Duration::ZERO, false) {
                break;
            }
        }
        let line = match fault.reason {
            Reason::IllegalMove => self.last_reply.clone(),
            _ => fault.line,
        };
        self.inbox.with_evidence(Fault { line, ..fault })
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        self.say_quit();
        self.close_and_wait();
    }
}

/// What a fault counts as if it happens at `hello`.
pub fn at_hello(fault: Fault) -> Fault {
    match fault.reason {
        Reason::Memory | Reason::Processes | Reason::Flood | Reason::EndlessLine => fault,
        _ => Fault {
            reason: Reason::CannotStart,
            detail: format!("{AT_HELLO}{}", fault.detail),
            ..fault
        },
    }
}

fn unasked(reply: &str) -> Fault {
    Fault {
        line: start_of(reply),
        ..Cause::Unasked.fault()
    }
}
