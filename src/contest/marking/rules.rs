//! Compares a program's rules with ours, and traces each failure to its cause.

use super::{
    blame::{self, FailureInTopic},
    call::{COMPUTER, Call, Failure, Question, Reply, Symptom, Topic},
    calls,
    sample::Sample,
    shrink::shrink,
};
use crate::{
    contest::Reason,
    game::{
        Message, Options, Side, Status,
        registry::{AnyGame, Examiner, GameError},
    },
};
use std::collections::BTreeMap;

/// A crash or a timeout costs time, so after so many the rest of a topic is left out.
const MAX_BREAKDOWNS: usize = 2;

/// Makes a call of the student's program.
pub type Ask<'a> = dyn FnMut(&Question) -> Result<Reply, GameError> + 'a;

/// The calls for a game. They are the same for each student.
pub struct RulesTest<'a> {
    examiner: Option<&'a dyn Examiner>,
    calls: Vec<(Call, Topic)>,
}

/// How a program has done in one topic.
#[derive(Default)]
pub struct TopicResult {
    /// How many of its calls have got the right message.
    pub answered: usize,
    /// How many calls of any topic have failed for this cause, and the smallest of them.
    pub failures: usize,
    pub example: Option<Failure>,
    breakdowns: usize,
}

impl TopicResult {
    /// A topic whose calls all fail for another cause has not been shown to work.
    pub fn has_passed(&self) -> bool {
        self.failures == 0 && self.answered > 0
    }
}

/// Where the assignment leaves something open, and the program differs from our reading. Each has the
/// message that came, if any did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    /// A move that the caller has named does not come back.
    NamedMove,
    CallByWinner(Option<String>),
    CallAfterDraw(Option<String>),
    ImpossibleBoard(Option<String>),
}

pub struct Findings {
    pub topics: BTreeMap<Topic, TopicResult>,
    pub remarks: Vec<Remark>,
}

impl<'a> RulesTest<'a> {
    pub fn new(
        game: &dyn AnyGame,
        examiner: Option<&'a dyn Examiner>,
        rules: &Options,
        seed: u64,
    ) -> Result<RulesTest<'a>, GameError> {
        Ok(RulesTest {
            examiner,
            calls: calls::all(game, examiner, rules, seed)?,
        })
    }

    /// A line for each call, with what is due.
    pub fn trace(&self) -> Result<Vec<String>, GameError> {
        self.calls
            .iter()
            .map(|(call, _)| call.with_answer())
            .collect()
    }

    pub fn run(&self, either_may_start: bool, ask: &mut Ask) -> Result<Findings, GameError> {
        let (mut topics, failed) = self.make_calls(either_may_start, ask)?;
        let mut by_cause: BTreeMap<Topic, Vec<&FailureInTopic>> = BTreeMap::new();
        for (cause, failed) in blame::causes(&failed).into_iter().zip(&failed) {
            by_cause.entry(cause).or_default().push(failed);
        }
        for (cause, failed) in by_cause {
            let plainest = failed.iter().min_by_key(|failed| {
                (
                    !shows_plainly(&failed.asked, &cause),
                    failed.failure.call.sample.history.len(),
                )
            });
            let result = topics.entry(cause).or_default();
            result.failures = failed.len();
            result.example = plainest
                .map(|failed| self.shrunk(&failed.failure, ask))
                .transpose()?;
        }
        // Each ordinary move also shows that no win is seen where there is none.
        let answered = topics.get(&Topic::Move).map_or(0, |moves| moves.answered);
        topics.entry(Topic::NoFalseWin).or_default().answered = answered;
        Ok(Findings {
            topics,
            remarks: self.remarks(ask)?,
        })
    }

    /// The results so far, which blame no topic yet; and each failure.
    fn make_calls(
        &self,
        either_may_start: bool,
        ask: &mut Ask,
    ) -> Result<(BTreeMap<Topic, TopicResult>, Vec<FailureInTopic>), GameError> {
        let mut topics: BTreeMap<Topic, TopicResult> = BTreeMap::new();
        let mut failed = Vec::new();
        for (call, topic) in self.calls_for(either_may_start) {
            if topics
                .get(topic)
                .is_some_and(|result| result.breakdowns >= MAX_BREAKDOWNS)
            {
                continue;
            }
            let failure = failure_of(&call, ask)?;
            let result = topics.entry(topic.clone()).or_default();
            result.answered += usize::from(failure.as_ref().is_none_or(has_right_message));
            result.breakdowns += usize::from(failure.as_ref().is_some_and(is_breakdown));
            if let Some(failure) = failure {
                let failure = root_failure(failure, ask)?;
                let asked = failure.call.topic(self.examiner)?.unwrap_or(topic.clone());
                failed.push(FailureInTopic { failure, asked });
            }
        }
        Ok((topics, failed))
    }

    /// If either colour may start, then each call is made in both colourings; and with as many stones of
    /// each colour on the board, neither is out of turn.
    fn calls_for(&self, either_may_start: bool) -> impl Iterator<Item = (Call, &Topic)> {
        let colourings: &[bool] = if either_may_start {
            &[false, true]
        } else {
            &[false]
        };
        let is_open = move |call: &Call, topic: &Topic| {
            either_may_start && *topic == Topic::OutOfTurn && call.side == Side::Second
        };
        let calls = self
            .calls
            .iter()
            .filter(move |(call, topic)| !is_open(call, topic));
        calls.flat_map(move |(call, topic)| {
            colourings.iter().map(move |&is_swapped| {
                (
                    Call {
                        is_swapped,
                        ..call.clone()
                    },
                    topic,
                )
            })
        })
    }

    fn shrunk(&self, failure: &Failure, ask: &mut Ask) -> Result<Failure, GameError> {
        if is_breakdown(failure) {
            return Ok(failure.clone());
        }
        let topic = failure.call.topic(self.examiner)?;
        let fails_alike = |call: &Call| {
            if call.topic(self.examiner)? != topic {
                return Ok(None);
            }
            Ok(failure_of(call, ask)?.filter(|smaller| smaller.is_like(failure)))
        };
        Ok(shrink(&failure.call, fails_alike)?.unwrap_or(failure.clone()))
    }

    fn remarks(&self, ask: &mut Ask) -> Result<Vec<Remark>, GameError> {
        let first_of = |wanted: Topic| {
            self.calls
                .iter()
                .find(|(_, topic)| *topic == wanted)
                .map(|(call, _)| call)
        };
        let mut remarks = Vec::new();
        if let Some(call) = first_of(Topic::Move) {
            if ask(&call.question())?
                .is_ok_and(|answer| !answer.played.eq_ignore_ascii_case(&call.chosen))
            {
                remarks.push(Remark::NamedMove);
            }
            if let Some(examiner) = self.examiner {
                let question = Question {
                    board: examiner.impossible_board(&call.sample.start),
                    ..call.question()
                };
                remarks.extend(remark_unless(
                    Message::Impossible,
                    ask(&question)?,
                    Remark::ImpossibleBoard,
                ));
            }
        }
        if let Some(call) = first_of(Topic::Lost) {
            let question = Call {
                side: call.side.other(),
                ..call.clone()
            }
            .question();
            remarks.extend(remark_unless(
                Message::Won,
                ask(&question)?,
                Remark::CallByWinner,
            ));
        }
        let knows_other = |call: &&Call| call.sample.board.erased().knows_stone(call.side.other());
        if let Some(call) = first_of(Topic::Draw).filter(knows_other) {
            let sample = call.sample.then(
                call.chosen.clone(),
                call.sample.board.play(&call.chosen)?.board,
            );
            let question = Call {
                sample,
                side: call.side.other(),
                ..call.clone()
            }
            .question();
            remarks.extend(remark_unless(
                Message::Draw,
                ask(&question)?,
                Remark::CallAfterDraw,
            ));
        }
        Ok(remarks)
    }
}

/// Whether a call of the topic `asked` makes a good example for this `cause`.
fn shows_plainly(asked: &Topic, cause: &Topic) -> bool {
    asked == cause || *asked == Topic::Move
}

/// The `remark` on the message of a `reply`, unless that is `ours`.
fn remark_unless(
    ours: Message,
    reply: Reply,
    remark: fn(Option<String>) -> Remark,
) -> Option<Remark> {
    let message = reply.ok().map(|answer| answer.message);
    (message != Some(ours.to_string())).then(|| remark(message))
}

fn failure_of(call: &Call, ask: &mut Ask) -> Result<Option<Failure>, GameError> {
    call.judge(&ask(&call.question())?)
}

fn has_right_message(failure: &Failure) -> bool {
    matches!(failure.symptom, Symptom::Board | Symptom::Unchanged)
}

/// An error reply, as for an exception, leaves the program running. Any other fault does not.
fn is_breakdown(failure: &Failure) -> bool {
    failure
        .reply
        .as_ref()
        .is_err_and(|fault| fault.reason != Reason::Refused)
}

/// A plainer call that fails for the same reason, if there is one. A program that misses a line of four
/// also misses that the game is over, and has only one fault.
fn root_failure(failure: Failure, ask: &mut Ask) -> Result<Failure, GameError> {
    let is_after_the_end = failure.call.sample.board.status().is_over();
    let claims_a_win = matches!(failure.message(), Some(Message::Won | Message::Lost));
    let has_same_reason = |other: &Failure| match failure.symptom {
        _ if is_after_the_end => !has_right_message(other),
        _ if claims_a_win => {
            other.symptom == Symptom::Message
                && matches!(other.message(), Some(Message::Won | Message::Lost))
        }
        Symptom::IllegalChoice => other.message() == failure.message(),
        _ => other.is_like(&failure),
    };
    // A program that sees a win where there is none has seen it after the move before, too.
    let earlier = if is_after_the_end || claims_a_win {
        last_move(&failure.call)?
    } else {
        None
    };
    for plainer in earlier
        .into_iter()
        .chain(legal_and_named(&failure, claims_a_win)?)
    {
        let plainer = Call {
            is_swapped: failure.call.is_swapped,
            ..plainer
        };
        if let Some(other) = failure_of(&plainer, ask)?.filter(has_same_reason) {
            return Ok(other);
        }
    }
    Ok(failure)
}

/// The call that has led to this one's board.
fn last_move(call: &Call) -> Result<Option<Call>, GameError> {
    let Sample { start, history, .. } = &call.sample;
    let Some((last, before)) = history.split_last() else {
        return Ok(None);
    };
    Ok(Sample::replayed(start, before)?.and_then(|sample| calls::in_turn(&sample, last)))
}

/// A legal move in turn and by name, unless the failure's own call is one. If it is, and a win is claimed, another.
fn legal_and_named(
    Failure { call, reply, .. }: &Failure,
    claims_a_win: bool,
) -> Result<Option<Call>, GameError> {
    let board = &call.sample.board;
    let legal: Vec<String> = board.erased().legal_moves()?.collect();
    if board.status() == Status::Turn(call.side) && legal.contains(&call.chosen) {
        let other = legal
            .iter()
            .find(|chosen| **chosen != call.chosen)
            .filter(|_| claims_a_win);
        return Ok(other.and_then(|chosen| calls::in_turn(&call.sample, chosen)));
    }
    let own_choice = reply.as_ref().ok().map(|answer| &answer.played);
    let own_choice = own_choice.filter(|played| call.chosen == COMPUTER && legal.contains(played));
    Ok(own_choice
        .or(legal.first())
        .and_then(|chosen| calls::in_turn(&call.sample, chosen)))
}
