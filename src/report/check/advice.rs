//! From a program's fault to its usual cause.

use super::{Kind, lines, say};
use crate::{
    contest::{Fault, Reason},
    report::{
        explanation::{last_words, what_happened},
        fault::advice_on_confinement,
    },
    text::{Translated, harmless},
};

/// What became of a reply that was not there in time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Lateness {
    /// It came later by itself.
    Slow,
    /// It came once the program's input was closed.
    HeldBack,
    Never,
}

/// A fault, with what else is known about it.
pub struct Incident<'a> {
    pub fault: Fault,
    pub kind: &'a Kind,
    pub is_at_hello: bool,
    pub lateness: Lateness,
    pub is_confined: bool,
}

/// The fault with its evidence.
pub fn evidence(fault: &Fault) -> Translated {
    Translated::new(|style| {
        let mut text = what_happened(fault, style);
        for output in last_words(fault) {
            for line in output.text.lines().filter(|line| !line.trim().is_empty()) {
                text += &format!("\n{}: {line}", output.label.get(style));
            }
        }
        harmless(&text)
    })
}

/// For a program that could not be started at all.
pub fn on_start(fault: &Fault) -> Translated {
    lines(&[evidence(fault), say("advice-start", &[])])
}

impl Incident<'_> {
    pub fn advice(&self) -> Translated {
        let confinement = advice_on_confinement(&self.fault)
            .filter(|_| self.is_confined && !self.fault.stderr.contains("'kaggle_environments'"));
        let special = [self.on_missing_module(), confinement];
        match Vec::from_iter(special.into_iter().flatten()) {
            none if none.is_empty() => say(self.usual_cause(), &[]),
            some => lines(&some),
        }
    }

    fn on_missing_module(&self) -> Option<Translated> {
        let (_, rest) = self.fault.stderr.rsplit_once("No module named '")?;
        let module = rest.split(['\'', '.']).next()?;
        Some(match module {
            "kaggle_environments" => say("advice-kaggle-package", &[]),
            _ => say("advice-module", &[("module", &module)]),
        })
    }

    fn usual_cause(&self) -> &'static str {
        let is_late = matches!(self.fault.reason, Reason::Timeout | Reason::NotReading);
        match (self.fault.reason, self.kind) {
            _ if is_late && self.lateness == Lateness::Slow && self.is_at_hello => {
                "advice-slow-start"
            }
            _ if is_late && self.lateness == Lateness::Slow => "advice-slow",
            (Reason::Memory | Reason::Processes, _) => "advice-limits",
            (_, Kind::Bot) => self.usual_cause_in_a_bot(),
            _ if is_late && self.is_at_hello => "advice-endless-start",
            _ if is_late => "advice-endless",
            (Reason::IllegalMove, Kind::Solution(_)) if self.has_refused_call() => {
                "advice-solution-refusal"
            }
            (Reason::IllegalMove, Kind::Solution(_)) => "advice-solution-column",
            (_, Kind::Solution(_)) => "advice-solution-exception",
            (Reason::IllegalMove | Reason::Refused, Kind::Kaggle) => "advice-agent-column",
            (_, Kind::Kaggle) => "advice-agent-exception",
        }
    }

    /// The adapter adds a solution's message to its reply if that is a refusal.
    fn has_refused_call(&self) -> bool {
        self.fault.line.contains(" message=")
    }

    fn usual_cause_in_a_bot(&self) -> &'static str {
        let Fault {
            reason,
            line,
            debug,
            ..
        } = &self.fault;
        match reason {
            Reason::Timeout if line.starts_with('=') => "advice-line-end",
            Reason::Timeout if self.lateness == Lateness::HeldBack => "advice-flush",
            Reason::Timeout if !debug.is_empty() => "advice-equals-sign",
            Reason::Timeout => "advice-stuck",
            Reason::IllegalMove if line.split_whitespace().nth(1) == Some("0") => "advice-zero",
            Reason::IllegalMove => "advice-legal",
            Reason::AnsweredTwice => "advice-one-reply",
            Reason::Exited | Reason::CannotStart => "advice-loop",
            Reason::NotReading => "advice-read",
            Reason::Refused => "advice-refused",
            Reason::Flood | Reason::EndlessLine => "advice-less-output",
            Reason::Memory | Reason::Processes => "advice-limits",
        }
    }
}
