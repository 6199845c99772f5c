//! The findings on a program's rules, each with its smallest example.

use super::{Check, RulesScore, WORDING, advice, lines, say};
use crate::{
    contest::{
        Fault,
        marking::{
            call::{COMPUTER, Failure, Symptom, Topic},
            rules::{Findings, Remark, TopicResult},
        },
    },
    game::{Message, registry::Examiner},
    text::{Style, Translated, cut_short},
};
use std::fmt::Display;

/// The space between two boards that stand side by side.
const GAP: usize = 4;
/// So many characters of what a program has given as a board or a message are shown.
const SHOWN: usize = 600;

/// How the boards of a program are shown.
#[derive(Clone, Copy)]
pub struct Painter<'a> {
    pub examiner: Option<&'a dyn Examiner>,
    /// Whether the program's first side has the colour of our second.
    pub is_swapped: bool,
}

/// The note that a bot's rules were not examined, with its `fault` if it failed at the request.
pub fn not_examined(fault: Option<&Fault>) -> Check {
    Check {
        problem: fault.map(|fault| lines(&[advice::evidence(fault), say("advice-no-rules", &[])])),
        ..Check::note("no-rules", &[])
    }
}

pub fn score(findings: &Findings) -> RulesScore {
    RulesScore {
        passed: findings
            .topics
            .values()
            .filter(|result| result.has_passed())
            .count(),
        total: findings.topics.len(),
    }
}

pub fn checks(findings: &Findings, painter: Painter) -> Vec<Check> {
    let topics = findings
        .topics
        .iter()
        .map(|(topic, result)| check(topic, result, painter));
    topics.chain(findings.remarks.iter().map(note)).collect()
}

fn check(topic: &Topic, result: &TopicResult, painter: Painter) -> Check {
    let problem = match &result.example {
        Some(failure) => Some(painter.problem(topic, failure, result.failures)),
        None => (!result.has_passed()).then(|| say("hidden-by-other", &[])),
    };
    let id = match topic {
        Topic::Move => "message-0",
        Topic::Win(_) => "message-1",
        Topic::NoFalseWin => "no-false-win",
        Topic::Lost => "message-2",
        Topic::Draw => "message-3",
        Topic::UsedUp => "message-4",
        Topic::NoSuchMove => "message-5",
        Topic::OutOfTurn => "message-6",
        Topic::Computer => "computer",
    };
    let check = Check::new(id, &[], problem);
    match topic {
        Topic::Win(Some(way)) => Check {
            what: Translated::new(|style| {
                WORDING.say_with(style, "way-of-win", &[("way", &way.get(style))])
            }),
            ..check
        },
        _ => check,
    }
}

fn note(remark: &Remark) -> Check {
    let (id, message) = match remark {
        Remark::NamedMove => return Check::note("open-named-move", &[]),
        Remark::CallByWinner(message) => ("open-winner", message),
        Remark::CallAfterDraw(message) => ("open-draw", message),
        Remark::ImpossibleBoard(message) => ("open-impossible", message),
    };
    Check::note(
        id,
        &[("given", &message.as_deref().map_or("none".into(), cut))],
    )
}

fn cut(text: &str) -> String {
    cut_short(text, SHOWN)
}

/// The sentence that names the cause.
fn headline(topic: &Topic, failure: &Failure) -> &'static str {
    let due = failure.due.as_ref().map(|(_, message)| *message);
    let is_move_due = matches!(due, Some(Message::None | Message::Won | Message::Draw));
    let has_moved = matches!(
        failure.message(),
        Some(Message::None | Message::Won | Message::Draw)
    );
    match (failure.symptom, topic) {
        (Symptom::NoAnswer, _) => "fault-no-answer",
        (Symptom::IllegalChoice, _) => "fault-illegal-choice",
        (Symptom::Unchanged, _) if failure.call.chosen == COMPUTER => "fault-unchanged-by-computer",
        (Symptom::Unchanged, _) => "fault-unchanged",
        (Symptom::Board, _) if is_move_due => "fault-board",
        (Symptom::Board, _) => "fault-board-changed",
        (_, Topic::NoFalseWin) => "fault-false-win",
        (_, Topic::Win(_)) if failure.message() == Some(Message::None) => "fault-missed-win",
        (_, Topic::OutOfTurn)
            if !is_move_due && has_moved && !failure.call.sample.history.is_empty() =>
        {
            "fault-moves-twice"
        }
        (_, Topic::UsedUp | Topic::NoSuchMove | Topic::OutOfTurn) if is_move_due => "fault-refused",
        _ => "fault-message",
    }
}

impl Painter<'_> {
    fn problem(self, topic: &Topic, failure: &Failure, count: usize) -> Translated {
        let call = &failure.call;
        let is_swapped = self.is_swapped != call.is_swapped;
        let stone = call.sample.board.erased().stone(if is_swapped {
            call.side.other()
        } else {
            call.side
        });
        let answer = failure.reply.as_ref().ok();
        let given = answer
            .map(|answer| cut(&answer.message))
            .unwrap_or_default();
        let played = answer.map(|answer| cut(&answer.played)).unwrap_or_default();
        let due = failure
            .due
            .as_ref()
            .map(|(_, message)| call.right_messages(*message).join("/"))
            .unwrap_or_default();
        let values: [(&str, &dyn Display); _] = [
            ("stone", &stone),
            ("move", &call.chosen),
            ("given", &given),
            ("played", &played),
            ("due", &due),
            ("count", &count),
        ];
        let parts = [
            Some(say(headline(topic, failure), &values)),
            failure.reply.as_ref().err().map(advice::evidence),
            self.near_win(failure)
                .filter(|_| *topic == Topic::NoFalseWin),
            Some(say("example", &values)),
            Some(Translated::new(|style| {
                self.boards(failure, is_swapped, style)
            })),
        ];
        lines(&Vec::from_iter(parts.into_iter().flatten()))
    }

    fn near_win(self, failure: &Failure) -> Option<Translated> {
        let (board, _) = failure.due.as_ref()?;
        self.examiner?.near_win(board)
    }

    /// The board of the call, what was due and what came: drawn side by side, or else as their texts.
    fn boards(self, failure: &Failure, is_swapped: bool, style: Style) -> String {
        let heading =
            |id, message: &dyn Display| WORDING.say_with(style, id, &[("message", message)]);
        let boards = [
            Some((
                WORDING.say(style, "board-given"),
                failure.call.sample.board.to_string(),
            )),
            failure.due.as_ref().map(|(board, message)| {
                let messages = failure.call.right_messages(*message).join("/");
                (heading("board-due", &messages), board.to_string())
            }),
            failure.reply.as_ref().ok().map(|answer| {
                (
                    heading("board-returned", &cut(&answer.message)),
                    cut(&answer.board),
                )
            }),
        ];
        let (mut pictures, mut texts) = (Vec::new(), Vec::new());
        for (heading, board) in boards.into_iter().flatten() {
            match self
                .examiner
                .and_then(|examiner| examiner.draw(&board, is_swapped))
            {
                Some(picture) => pictures.push([vec![heading], picture].concat()),
                None => texts.push(format!("{heading}: {board}")),
            }
        }
        [side_by_side(&pictures), texts].concat().join("\n")
    }
}

fn side_by_side(pictures: &[Vec<String>]) -> Vec<String> {
    let cell = |picture: &Vec<String>, row: usize| {
        let width = picture
            .iter()
            .map(|line| line.chars().count())
            .max()
            .unwrap_or(0)
            + GAP;
        format!("{:width$}", picture.get(row).map_or("", String::as_str))
    };
    let height = pictures.iter().map(Vec::len).max().unwrap_or(0);
    let line = |row| {
        String::from_iter(pictures.iter().map(|picture| cell(picture, row)))
            .trim_end()
            .to_owned()
    };
    (0..height).map(line).collect()
}
