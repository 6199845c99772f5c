//! Puts the calls of the examination to a program.

use super::subject::{Greeted, Subject};
use crate::{
    contest::{
        Fault, Reason,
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
            None => match self.subject.greet()? {
                Ok(Greeted { bot, .. }) => bot,
                Err(_) => {
                    return Ok(Err(Fault::new(
                        Reason::CannotStart,
                        "it has not started again",
                    )));
                }
            },
        };
        let reply = match bot.ask(&request(self.subject, question)) {
            Ok(reply) => answer_in(&reply),
            Err(failure) => Err(failure.own_fault()?),
        };
        match reply {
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
        _ => Err(Fault {
            line: bot::start_of(reply),
            ..Fault::new(Reason::Refused, "its reply is not '= BOARD MOVE MESSAGE'")
        }),
    }
}

/// Whether it has rules of its own. A `hello` follows the call, so that a bot that passes over what it
/// does not know is not waited for.
pub fn answers_calls(subject: Subject) -> Result<bool, GameError> {
    let Ok(Greeted { mut bot, greeting }) = subject.greet()? else {
        return Ok(false);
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
    Ok(reply.is_some_and(|reply| {
        reply != greeting && reply.starts_with('=') && answer_in(&reply).is_ok_and(has_message)
    }))
}
