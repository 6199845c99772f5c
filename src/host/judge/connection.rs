//! The one process of a judge, which all jobs share.

use super::replies::Expected;
use crate::{
    contest::{BotLimits, Fault, Reason, plan::MEMORY_MIB, referee::driver::Failure},
    game::{lock, registry::GameError},
    host::{
        bot::{Bot, Log},
        process::{Launch, Supervisor},
    },
    protocol::Request,
    report::fault::evidence,
    text::{cut_short, harmless},
};
use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

/// The longest reply. All moves of the largest Mastermind game fit.
const MAX_REPLY: usize = 8 << 20;
/// When the remembered requests and replies have grown to this, they are forgotten.
const MAX_REMEMBERED_BYTES: usize = 16 << 20;
/// So many requests are sent twice, to see whether the judge keeps state or throws dice of its own.
const REPEATED_REQUESTS: u32 = 300;
/// How many characters of a request or reply an error shows.
const SHOWN: usize = 200;

pub struct Connection {
    state: Mutex<State>,
    /// Declared last, so that it outlives the process.
    _supervisor: Arc<Supervisor>,
}

struct State {
    /// Once the program has failed, every job is told that first failure.
    program: Result<Bot, GameError>,
    /// A judge is a pure function, so a reply can be used again. A search asks the same many times.
    replies: HashMap<String, String>,
    remembered_bytes: usize,
    repeated_requests: u32,
}

impl Connection {
    /// Starts the program, and gives its reply to `hello`.
    pub fn open(launch: &Launch, ms: u64) -> anyhow::Result<(Connection, String)> {
        let supervisor = Supervisor::shared()?;
        let limits = BotLimits {
            move_ms: ms,
            start_ms: ms,
            memory_mib: *MEMORY_MIB.end(),
            suspend: false,
            ..BotLimits::default()
        };
        let mut program =
            Bot::with_line_limit(launch, limits, Log::default(), MAX_REPLY).map_err(|cause| {
                GameError::Judge(format!("the judge failed: {}", cause.into_fault().detail))
            })?;
        let greeting = match program.hello().map_err(Failure::into_fault) {
            Ok(greeting) => greeting,
            Err(fault) => {
                let cause = failure_at("hello", &fault);
                return Err(with_last_words(cause, program, fault).into());
            }
        };
        let state = State {
            program: Ok(program),
            replies: HashMap::new(),
            remembered_bytes: 0,
            repeated_requests: 0,
        };
        Ok((
            Connection {
                state: Mutex::new(state),
                _supervisor: supervisor,
            },
            greeting,
        ))
    }

    /// The reply to a request, as `read` understands it.
    pub fn ask<T>(
        &self,
        request: &Request,
        read: impl FnOnce(&str) -> Result<T, Expected>,
    ) -> Result<T, GameError> {
        let request = request.to_string();
        let reply = lock(&self.state).reply_to(&request)?;
        let expected = match read(&reply) {
            Ok(value) => return Ok(value),
            Err(expected) => expected,
        };
        let (request, reply) = (shortened(&request), shortened(&reply));
        let cause = format!("the judge answered '{request}' with '{reply}'; expected {expected}");
        Err(lock(&self.state).give_up(cause, Fault::new(Reason::Refused, "")))
    }
}

impl State {
    fn reply_to(&mut self, request: &str) -> Result<String, GameError> {
        self.program.as_ref().map_err(GameError::clone)?;
        if let Some(reply) = self.replies.get(request) {
            return Ok(reply.clone());
        }
        let reply = self.send(request)?;
        if self.repeated_requests < REPEATED_REQUESTS {
            self.repeated_requests += 1;
            self.check_same_reply(request, &reply)?;
        }
        self.remember(request, &reply);
        Ok(reply)
    }

    fn send(&mut self, request: &str) -> Result<String, GameError> {
        let program = self.program.as_mut().map_err(|failure| failure.clone())?;
        match program.ask(request).map_err(Failure::into_fault) {
            Ok(reply) => Ok(reply),
            Err(fault) => Err(self.give_up(failure_at(request, &fault), fault)),
        }
    }

    fn check_same_reply(&mut self, request: &str, first: &str) -> Result<(), GameError> {
        let second = self.send(request)?;
        if second == first {
            return Ok(());
        }
        let [request, first, second] = [request, first, &second].map(shortened);
        let cause = format!(
            "the judge answered '{request}' with '{first}', and then with '{second}'; \
             it must keep no state, and take all chance from the seed"
        );
        Err(self.give_up(cause, Fault::new(Reason::Refused, "")))
    }

    fn remember(&mut self, request: &str, reply: &str) {
        if self.remembered_bytes > MAX_REMEMBERED_BYTES {
            self.replies.clear();
            self.remembered_bytes = 0;
        }
        self.remembered_bytes += request.len() + reply.len();
        self.replies.insert(request.into(), reply.into());
    }

    /// Ends the program, and gives the error: the `cause`, and then the program's last words.
    fn give_up(&mut self, cause: String, fault: Fault) -> GameError {
        let without_evidence = Err(GameError::Judge(cause.clone()));
        let error = match std::mem::replace(&mut self.program, without_evidence) {
            Ok(program) => with_last_words(cause, program, fault),
            Err(earlier) => earlier,
        };
        self.program = Err(error.clone());
        error
    }
}

fn with_last_words(cause: String, program: Bot, fault: Fault) -> GameError {
    GameError::Judge(cause + &evidence(&program.dismiss(fault)))
}

fn failure_at(request: &str, fault: &Fault) -> String {
    let advice = match fault.reason {
        Reason::Timeout => "; a reply starts with '= ', ends its line, and must be flushed",
        _ => "",
    };
    let request = shortened(request);
    format!("the judge failed at '{request}': {}{advice}", fault.detail)
}

pub fn shortened(line: &str) -> String {
    harmless(&cut_short(line, SHOWN))
}
