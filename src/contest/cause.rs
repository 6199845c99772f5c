//! The sentences that the referee writes into a fault's `detail`.
//!
//! A journal keeps only the English sentence. A report reads the cause back from it, in order to say it
//! in the reader's language. So a sentence that has been released must not change.

use super::{Fault, Reason};
use std::fmt::Display;

/// Stands before the sentence of a fault that has happened before the first move.
pub const AT_HELLO: &str = "at 'hello', ";
/// Marks the place of a sentence's value.
const GAP: &str = "{}";

/// What exactly a player did wrong. It is finer than a [`Reason`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    NoProgram,
    NoKnownLanguage,
    NoEntryPoint,
    NotBuilt,
    NotRunning,
    NotRestarted,
    Ended,
    Late,
    LateDespiteReserve,
    NotFlushed,
    NoReplyLine,
    NotReading,
    Unasked,
    ErrorReply,
    NoMove,
    NoRulesReply,
    UsedUp,
    NoSuchMove,
    AfterTheEnd,
    Flood,
    LongLine,
    Memory,
    MemoryAndFiles,
    Files,
    Processes,
}

/// Each cause with its reason and its sentence, which has one [`GAP`] at most.
#[rustfmt::skip]
const SENTENCES: [(Cause, Reason, &str); 25] = [
    (Cause::NoProgram, Reason::CannotStart, "there is no program among the files"),
    (Cause::NoKnownLanguage, Reason::CannotStart, "there is no program in a known language among these files: {}"),
    (Cause::NoEntryPoint, Reason::CannotStart, "the plan names {} as the entry point, and there is no such file"),
    (Cause::NotBuilt, Reason::CannotStart, "it does not compile or load"),
    (Cause::NotRunning, Reason::CannotStart, "it is not running"),
    (Cause::NotRestarted, Reason::CannotStart, "it has not started again"),
    (Cause::Ended, Reason::Exited, "it ended with {}"),
    (Cause::Late, Reason::Timeout, "it did not answer within {} ms"),
    (Cause::LateDespiteReserve, Reason::Timeout, "it did not answer within {} ms, which included the rest of its reserve"),
    (Cause::NotFlushed, Reason::Timeout, "it did not answer within {} ms; the reply is slow, or not flushed"),
    (Cause::NoReplyLine, Reason::Timeout, "no line that starts with '=' came"),
    (Cause::NotReading, Reason::NotReading, "it did not read its request within {} ms"),
    (Cause::Unasked, Reason::AnsweredTwice, "a reply was waiting before it had read its request"),
    (Cause::ErrorReply, Reason::Refused, "it answered with an error"),
    (Cause::NoMove, Reason::Refused, "it gave no move"),
    (Cause::NoRulesReply, Reason::Refused, "its reply is not '= BOARD MOVE MESSAGE'"),
    (Cause::UsedUp, Reason::IllegalMove, "the move {} is used up or blocked (message 4)"),
    (Cause::NoSuchMove, Reason::IllegalMove, "there is no move {} now (message 5)"),
    (Cause::AfterTheEnd, Reason::IllegalMove, "the move {} comes after the end of the game"),
    (Cause::Flood, Reason::Flood, "it wrote more than {} MiB of debug output for one move"),
    (Cause::LongLine, Reason::EndlessLine, "it wrote a line of more than {} KiB"),
    (Cause::Memory, Reason::Memory, "it used more than {} MiB of memory"),
    (Cause::MemoryAndFiles, Reason::Memory, "it used more than {} MiB of memory and scratch files"),
    (Cause::Files, Reason::Memory, "it made more than {} files, or nested its folders too deeply"),
    (Cause::Processes, Reason::Processes, "it had more than {} processes and threads"),
];

impl Cause {
    /// The fault, for a cause whose sentence has no gap.
    pub fn fault(self) -> Fault {
        self.fault_with("")
    }

    /// The fault, with `value` in the gap of its sentence.
    pub fn fault_with(self, value: impl Display) -> Fault {
        let &(_, reason, sentence) = SENTENCES
            .iter()
            .find(|(cause, ..)| *cause == self)
            .expect("each cause has a sentence");
        Fault::new(reason, sentence.replace(GAP, &value.to_string()))
    }

    /// The cause that a `detail` names, with the value in its gap. `None` for any other sentence, such
    /// as one from the operating system.
    pub fn read(detail: &str) -> Option<(Cause, &str)> {
        SENTENCES.iter().find_map(|&(cause, _, sentence)| {
            let value = match sentence.split_once(GAP) {
                Some((before, after)) => detail.strip_prefix(before)?.strip_suffix(after)?,
                None => (detail == sentence).then_some("")?,
            };
            Some((cause, value))
        })
    }

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Cause> {
        SENTENCES.into_iter().map(|(cause, ..)| cause)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_sentence_is_taken_for_another() {
        for (cause, _, sentence) in SENTENCES {
            let value = if sentence.contains(GAP) { "250" } else { "" };
            let detail = cause.fault_with(value).detail;
            assert_eq!(Cause::read(&detail), Some((cause, value)));
        }
        assert_eq!(Cause::read("it gave no move at all"), None);
    }
}
