//! One call of a student's `spielzug`, and whether its answer is right.

use super::sample::Sample;
use crate::{
    contest::Fault,
    game::{
        Message, Side,
        registry::{Examiner, GameError, Position, Turn},
    },
    text::Translated,
};

/// The move that lets the computer choose.
pub const COMPUTER: &str = "0";

#[derive(Clone)]
pub struct Call {
    pub sample: Sample,
    pub side: Side,
    /// A move, or [`COMPUTER`].
    pub chosen: String,
    /// Whether each side has the other's colour. That is for a program that lets either colour start.
    pub is_swapped: bool,
}

/// A call in the protocol's words.
pub struct Question {
    pub board: String,
    pub stone: String,
    pub chosen: String,
    pub is_swapped: bool,
}

/// What the program has returned, in its own words.
#[derive(Clone)]
pub struct Answer {
    pub board: String,
    pub played: String,
    pub message: String,
}

pub type Reply = Result<Answer, Fault>;

/// In the order of the report.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Move,
    /// With the way in which it is won, if the game has several.
    Win(Option<Translated>),
    NoFalseWin,
    Lost,
    Draw,
    UsedUp,
    NoSuchMove,
    OutOfTurn,
    Computer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symptom {
    NoAnswer,
    /// The computer's move is none that the rules allow.
    IllegalChoice,
    Message,
    /// The board has come back without the move.
    Unchanged,
    Board,
}

#[derive(Clone)]
pub struct Failure {
    pub call: Call,
    pub reply: Reply,
    pub symptom: Symptom,
    /// What is due. `None` where that depends on a choice that was not made.
    pub due: Option<(Position, Message)>,
}

impl Call {
    pub fn question(&self) -> Question {
        Question {
            board: self.sample.board.to_string(),
            stone: self.sample.board.erased().stone(self.side),
            chosen: self.chosen.clone(),
            is_swapped: self.is_swapped,
        }
    }

    /// The same with another move.
    pub fn with_move(&self, chosen: &str) -> Call {
        Call {
            chosen: chosen.into(),
            ..self.clone()
        }
    }

    /// What our rules make of `chosen`. A word that is no move at all gets message 5.
    fn turn(&self, chosen: &str) -> Result<Turn, GameError> {
        let board = self.sample.board.erased();
        match board.spielzug(
            Some(self.side),
            Some(chosen).filter(|word| *word != COMPUTER),
        ) {
            Err(GameError::Word(_)) => board.spielzug(Some(self.side), None),
            turn => turn,
        }
    }

    /// The call and what our rules make of it, as one line.
    pub fn with_answer(&self) -> Result<String, GameError> {
        let Question {
            board,
            stone,
            chosen,
            ..
        } = self.question();
        let turn = self.turn(&chosen)?;
        Ok(format!(
            "{board} {stone} {chosen}: {} {}",
            turn.board, turn.message
        ))
    }

    fn lets_the_computer_move(&self) -> bool {
        self.chosen == COMPUTER
            && self
                .sample
                .board
                .status()
                .check_turn(Some(self.side))
                .is_ok()
    }

    /// `None` for a call after the end of the game that the assignment leaves open, and for one by a
    /// side that has no name yet.
    pub fn topic(&self, examiner: Option<&dyn Examiner>) -> Result<Option<Topic>, GameError> {
        if !self.sample.board.erased().knows_stone(self.side) {
            return Ok(None);
        }
        if self.lets_the_computer_move() {
            return Ok(Some(Topic::Computer));
        }
        let turn = self.turn(&self.chosen)?;
        Ok(match (turn.message, turn.played) {
            (Message::None, _) => Some(Topic::Move),
            (Message::Won | Message::Lost, Some(_)) => Some(Topic::Win(
                examiner.and_then(|examiner| examiner.way_of_win(&turn.board)),
            )),
            (Message::Lost, None) => Some(Topic::Lost),
            (Message::Draw, Some(_)) => Some(Topic::Draw),
            (Message::UsedUp, _) => Some(Topic::UsedUp),
            (Message::NoSuchMove, _) => Some(Topic::NoSuchMove),
            (Message::NotYourTurn, _) => Some(Topic::OutOfTurn),
            (Message::Won | Message::Draw | Message::Impossible, _) => None,
        })
    }

    /// The messages that count as right where ours is `due`.
    pub fn right_messages(&self, due: Message) -> Vec<String> {
        let knows_used_up = self.sample.board.erased().knows_used_up_moves();
        match due {
            Message::NoSuchMove if !knows_used_up => {
                vec![Message::UsedUp.to_string(), due.to_string()]
            }
            _ => vec![due.to_string()],
        }
    }

    /// `None` if the `reply` is right. The move in it counts only where the computer has chosen.
    pub fn judge(&self, reply: &Reply) -> Result<Option<Failure>, GameError> {
        let failure = |symptom, due| {
            Some(Failure {
                call: self.clone(),
                reply: reply.clone(),
                symptom,
                due,
            })
        };
        let Ok(answer) = reply else {
            return Ok(failure(Symptom::NoAnswer, None));
        };
        let is_chosen = self.lets_the_computer_move();
        let turn = self.turn(if is_chosen {
            &answer.played
        } else {
            &self.chosen
        })?;
        if is_chosen && turn.played.is_none() {
            return Ok(failure(Symptom::IllegalChoice, None));
        }
        let has_board = |board: &Position| answer.board.eq_ignore_ascii_case(&board.to_string());
        let symptom = if !self.right_messages(turn.message).contains(&answer.message) {
            Symptom::Message
        } else if has_board(&turn.board) {
            return Ok(None);
        } else if has_board(&self.sample.board) {
            Symptom::Unchanged
        } else {
            Symptom::Board
        };
        Ok(failure(symptom, Some((turn.board, turn.message))))
    }
}

impl Failure {
    pub fn message(&self) -> Option<Message> {
        self.reply.as_ref().ok()?.message.parse().ok()
    }

    /// Whether the board has come back as it was given.
    pub fn has_same_board(&self) -> bool {
        self.reply.as_ref().is_ok_and(|answer| {
            answer
                .board
                .eq_ignore_ascii_case(&self.call.sample.board.to_string())
        })
    }

    /// Whether the board that came is neither the one that was given, nor the one that is due.
    pub fn has_third_board(&self) -> bool {
        let (Ok(answer), Some((due, _))) = (&self.reply, &self.due) else {
            return false;
        };
        [due, &self.call.sample.board]
            .iter()
            .all(|board| !answer.board.eq_ignore_ascii_case(&board.to_string()))
    }

    pub fn is_like(&self, other: &Failure) -> bool {
        self.symptom == other.symptom && self.message() == other.message()
    }
}
