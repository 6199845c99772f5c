//! From a bot's fault to its usual cause.

use crate::{
    contest::{Fault, Reason},
    host::bot::{self, Bot},
    report::fault::{advice_on_confinement, with_evidence},
};

/// What the bot was asked when it failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Hello,
    Move,
}

/// For a program that could not be started at all.
pub fn explain_start(fault: &Fault) -> String {
    let advice = "Is the program installed, the path right, and a script executable, \
                  with a #! line and Unix line ends?";
    format!("{}\n    {advice}", with_evidence(fault))
}

/// Ends the bot, and gives its fault with the evidence and with advice.
pub fn explain(mut bot: Bot, fault: Fault, stage: Stage) -> String {
    let was_held_back = fault.reason == Reason::Timeout && bot.replies_at_end_of_input();
    let is_confined = bot.is_confined();
    let fault = bot.dismiss(fault);
    let advice = match advice_on_confinement(&fault) {
        Some(advice) if is_confined => advice,
        _ => usual_cause(&fault, was_held_back),
    };
    let counted = if stage == Stage::Hello {
        bot::at_hello(fault)
    } else {
        fault
    };
    format!("{}\n    {advice}", with_evidence(&counted))
}

/// `was_held_back` says that the missing reply came once the bot's input was closed.
fn usual_cause(fault: &Fault, was_held_back: bool) -> &'static str {
    match fault.reason {
        Reason::Timeout if fault.line.starts_with('=') => {
            "The reply has no line end. End it with a newline."
        }
        Reason::Timeout if was_held_back => {
            "The reply came only when its input ended: output is never flushed, or it reads all \
             input before it answers. Flush after each reply (Python: print(..., flush=True); \
             C: fflush(stdout)). If it is only slow, keep to ms=."
        }
        Reason::Timeout if !fault.debug.is_empty() => {
            "It wrote something, but a reply must start with '=' and a space. \
             Any other line is debug output."
        }
        Reason::Timeout => {
            "It may be stuck in a loop, think for too long, wait for more input, \
             or never flush its output."
        }
        Reason::IllegalMove if bot::move_in(&fault.line) == "0" => {
            "Moves are counted from 1, not from 0. And a bot may not ask the computer with 0."
        }
        Reason::IllegalMove => {
            "The move is the first word after '='. Each word in legal= is allowed. \
             Columns and rows count from 1."
        }
        Reason::AnsweredTwice => {
            "Write exactly one line that starts with '= ' for each request, \
             and only after reading it."
        }
        Reason::Exited | Reason::CannotStart => {
            "It has to keep reading requests in a loop until 'quit'. \
             If it crashed, see its stderr above."
        }
        Reason::NotReading => "It has to read its requests from stdin, one line at a time.",
        Reason::Refused => "A reply that starts with '?' forfeits the game.",
        Reason::Flood | Reason::EndlessLine => "Send less to stdout; stderr has no limit.",
        Reason::Memory | Reason::Processes => "It needs more than the contest allows.",
    }
}
