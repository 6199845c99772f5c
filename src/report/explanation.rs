//! A player's fault in the reader's language.

use super::wording::WORDING;
use crate::{
    contest::{
        Fault, Reason,
        cause::{AT_HELLO, Cause},
    },
    game::registry::Position,
    text::{Style, Translated},
};

/// What happened, as a clause such as "it did not answer within 100 ms".
pub fn what_happened(fault: &Fault, style: Style) -> String {
    match fault.detail.strip_prefix(AT_HELLO) {
        Some(detail) => {
            let cause = clause(fault.reason, detail, style);
            WORDING.say_with(style, "cause-at-hello", &[("cause", &cause)])
        }
        None => clause(fault.reason, &fault.detail, style),
    }
}

/// The game's own sentence on why it has refused the move on this `board`, if that is the fault.
pub fn refusal(fault: &Fault, board: &Position, style: Style) -> Option<String> {
    let (Cause::UsedUp | Cause::NoSuchMove, quoted_move) = Cause::read(&fault.detail)? else {
        return None;
    };
    let chosen = quoted_move.trim_matches('\'');
    let screen = board.erased().screen()?;
    screen.explain(chosen, board.play(chosen).ok()?.message, style)
}

fn clause(reason: Reason, detail: &str, style: Style) -> String {
    if let Some((cause, value)) = Cause::read(detail) {
        return say_cause(cause, value, style);
    }
    // A word that cannot be read as a move gets the sentence of a `WordError`.
    if reason == Reason::IllegalMove
        && let Some((word, _expected)) = detail.rsplit_once(" is not ")
    {
        return WORDING.say_with(style, "cause-unreadable", &[("value", &word)]);
    }
    WORDING.say_with(style, "cause-other", &[("value", &detail)])
}

fn say_cause(cause: Cause, value: &str, style: Style) -> String {
    let id = match cause {
        Cause::Ended => return say_end(value, style),
        Cause::NoProgram => "cause-no-program",
        Cause::NoKnownLanguage => "cause-no-known-language",
        Cause::NoEntryPoint => "cause-no-entry-point",
        Cause::NotBuilt => "cause-not-built",
        Cause::NotRunning => "cause-not-running",
        Cause::NotRestarted => "cause-not-restarted",
        Cause::Late => "cause-late",
        Cause::LateDespiteReserve => "cause-late-despite-reserve",
        Cause::NotFlushed => "cause-not-flushed",
        Cause::NoReplyLine => "cause-no-reply-line",
        Cause::NotReading => "cause-not-reading",
        Cause::Unasked => "cause-unasked",
        Cause::ErrorReply => "cause-error-reply",
        Cause::NoMove => "cause-no-move",
        Cause::NoRulesReply => "cause-no-rules-reply",
        Cause::UsedUp | Cause::NoSuchMove | Cause::AfterTheEnd => "cause-refused-move",
        Cause::Flood => "cause-flood",
        Cause::LongLine => "cause-long-line",
        Cause::Memory => "cause-memory",
        Cause::MemoryAndFiles => "cause-memory-and-files",
        Cause::Files => "cause-files",
        Cause::Processes => "cause-processes",
    };
    WORDING.say_with(style, id, &[("value", &value)])
}

/// `status` is the text of a `std::process::ExitStatus`, such as `exit status: 3` or `signal: 11 (SIGSEGV)`.
fn say_end(status: &str, style: Style) -> String {
    match status.split_once(": ") {
        Some(("signal", signal)) => {
            let signal = signal.trim_end_matches(" (core dumped)");
            WORDING.say_with(style, "cause-signal", &[("value", &signal)])
        }
        Some((_, code)) => WORDING.say_with(style, "cause-exit-code", &[("value", &code)]),
        None => WORDING.say_with(style, "cause-exit-code", &[("value", &status)]),
    }
}

/// Something that a program wrote before its fault.
#[derive(Clone)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub struct Output {
    /// Where it wrote it.
    pub label: Translated,
    pub text: String,
}

/// What the program wrote last, as far as it wrote anything.
pub fn last_words(fault: &Fault) -> impl Iterator<Item = Output> {
    let streams = [
        ("output-line", &fault.line),
        ("output-debug", &fault.debug),
        ("output-stderr", &fault.stderr),
    ];
    let written = streams
        .into_iter()
        .filter(|(_, text)| !text.trim().is_empty());
    written.map(|(id, text)| Output {
        label: Translated::new(|style| WORDING.say(style, id)),
        text: text.trim_end().into(),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        contest::ruling::{self, Ruling},
        games::connect_four::Board,
    };

    fn german() -> Style {
        Style::plain("de".parse().unwrap())
    }

    #[test]
    fn each_cause_has_a_german_sentence_without_a_message_number() {
        for fault in Cause::all().map(|cause| cause.fault_with("250")) {
            let [english, german] =
                [Style::default(), german()].map(|style| what_happened(&fault, style));
            assert!(!german.contains(&fault.detail), "{german}");
            assert!(!english.contains("(message"), "{english}");
            assert_eq!(german.contains("250"), fault.detail.contains("250"));
        }
    }

    #[test]
    fn the_sentences_in_a_journal_are_translated() {
        let said = |reason, detail| what_happened(&Fault::new(reason, detail), german());
        assert_eq!(
            said(
                Reason::CannotStart,
                "at 'hello', it ended with exit status: 3"
            ),
            "beim Start: das Programm hat sich mit dem Exit-Code 3 beendet"
        );
        assert_eq!(
            said(
                Reason::Exited,
                "it ended with signal: 11 (SIGSEGV) (core dumped)"
            ),
            "das Programm wurde durch das Signal 11 (SIGSEGV) beendet"
        );
        assert_eq!(
            said(Reason::CannotStart, "./bot: Exec format error"),
            "die Meldung lautet: ./bot: Exec format error"
        );
    }

    #[test]
    fn an_illegal_move_is_explained_by_its_game() {
        let board = Position::new("444444".parse::<Board>().unwrap());
        let said = |word| {
            let Ok(Ruling::Illegal(fault)) = ruling::on_move(&board, word) else {
                panic!("{word} is legal");
            };
            (
                what_happened(&fault, german()),
                refusal(&fault, &board, german()),
            )
        };
        assert_eq!(
            said("4"),
            (
                "die Regeln erlauben den Zug '4' hier nicht".into(),
                Some("Spalte 4 ist voll.".into())
            )
        );
        assert_eq!(
            said("left"),
            ("'left' ist in diesem Spiel kein Zug".into(), None)
        );
    }
}
