//! Puts the calls of the examination to a program.

use super::subject::{Greeted, Subject};
use crate::{
    contest::{
        Fault, Reason,
        cause::Cause,
        marking::{
            call::{Answer, Question, Reply},
            sample::Sample,
        },
    },
    game::{Side, registry::GameError},
    host::bot::{self, Bot},
    protocol::{self, Request},
};

/// Keeps one process for all calls, and starts another when that has broken down.
pub struct Caller<'a> {
    subject: Subject<'a>,
    bot: Option<Bot>,
}

impl<'a> Caller<'a> {
    pub fn new(subject: Subject<'a>) -> Caller<'a> {
        Caller { subject, bot: None }
    }

    pub fn ask(&mut self, question: &Question) -> Result<Reply, GameError> {
        let mut bot = match self.bot.take() {
            Some(bot) => bot,
            None => match self.subject.start()? {
                Ok(Greeted { bot, .. }) => bot,
                Err(_) => {
                    return Ok(Err(Cause::NotRestarted.fault()));
                }
            },
        };
        let reply = match bot.ask(&request(self.subject, question)) {
            Ok(reply) => answer_in(&reply),
            Err(failure) => Err(failure.own_fault()?),
        };
        match reply {
            Err(fault) if fault.reason == Reason::Timeout && bot.replies_at_end_of_input() => {
                let limits = self.subject.plan.limits;
                let ms = limits.move_ms + limits.reserve_ms;
                let detail = Cause::NotFlushed.fault_with(ms).detail;
                Ok(Err(bot.dismiss(Fault { detail, ..fault })))
            }
            Err(fault) if fault.reason != Reason::Refused => Ok(Err(bot.dismiss(fault))),
            reply => {
                self.bot = Some(bot);
                Ok(reply)
            }
        }
    }
}

fn request(subject: Subject, question: &Question) -> String {
    let Question {
        board,
        stone,
        chosen,
        is_swapped,
    } = question;
    let call = protocol::Question::Spielzug {
        board,
        stone,
        chosen,
    };
    let request = Request::new(subject.game.name(), call)
        .with("ms", &subject.plan.limits.move_ms.to_string());
    match is_swapped {
        true => request.with("swapped", "yes").to_string(),
        false => request.to_string(),
    }
}

fn answer_in(reply: &str) -> Reply {
    match Vec::from_iter(reply.split_whitespace())[..] {
        [_, board, played, message, ..] => Ok(Answer {
            board: board.into(),
            played: played.into(),
            message: message.into(),
        }),
        _ => Err(no_answer(reply)),
    }
}

fn no_answer(reply: &str) -> Fault {
    Fault {
        line: bot::start_of(reply),
        ..Cause::NoRulesReply.fault()
    }
}

/// What a bot makes of the request `spielzug`.
pub enum Support {
    /// It replies with a board, a move and a message.
    Answers,
    /// It refuses the request, or ignores it.
    Declines,
    /// It may have rules with a fault, or stumble over any request that it does not know.
    Fails(Fault),
}

/// Finds out whether the `subject` has rules of its own. A `hello` follows the call, so that we need not wait for a
/// bot that ignores unknown requests.
pub fn support(subject: Subject) -> Result<Support, GameError> {
    let Ok(Greeted { mut bot, greeting }) = subject.start()? else {
        return Ok(Support::Declines);
    };
    let board = Sample::start(subject.game, &subject.plan.rules, 0)?.board;
    let question = Question {
        board: board.to_string(),
        stone: board.erased().stone(Side::First),
        chosen: board.erased().legal_moves()?.next().unwrap_or_default(),
        is_swapped: false,
    };
    let reply = bot.first_reply(&format!(
        "{}\n{}",
        request(subject, &question),
        Request::Hello
    ));
    let has_message = |answer: Answer| answer.message.parse::<i32>().is_ok();
    let fault = match reply {
        Ok(reply) if reply.starts_with('?') => return Ok(Support::Declines),
        Ok(reply) if reply == greeting => Cause::NoReplyLine.fault(),
        Ok(reply) if answer_in(&reply).is_ok_and(has_message) => return Ok(Support::Answers),
        Ok(reply) => no_answer(&reply),
        Err(failure) => failure.own_fault()?,
    };
    let fault = bot.dismiss(fault);
    // Many bots ignore a request that they do not know, so silence alone is no fault.
    let is_silent = fault.reason == Reason::Timeout && fault.debug.is_empty();
    Ok(if is_silent {
        Support::Declines
    } else {
        Support::Fails(fault)
    })
}
