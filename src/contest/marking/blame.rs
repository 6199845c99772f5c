//! Which topic each failure counts against. One fault makes calls of many topics fail, and should cost only its own.

use super::call::{Failure, Symptom, Topic};
use crate::game::Message;

/// A failure, with the topic of its call.
pub struct FailureInTopic {
    pub failure: Failure,
    pub asked: Topic,
}

/// The cause of each of `all` the failures of one program.
pub fn causes(all: &[FailureInTopic]) -> Vec<Topic> {
    all.iter().map(|failed| failed.cause(all)).collect()
}

impl FailureInTopic {
    fn cause(&self, all: &[FailureInTopic]) -> Topic {
        let is_of_move = |other: &FailureInTopic, symptom| {
            other.asked == Topic::Move && other.failure.symptom == symptom
        };
        let ordinary_moves_have = |symptom| all.iter().any(|other| is_of_move(other, symptom));
        let has_wrong_board = matches!(self.failure.symptom, Symptom::Board | Symptom::Unchanged);
        if self.is_a_move() && has_wrong_board && ordinary_moves_have(self.failure.symptom) {
            return Topic::Move;
        }
        // On a board with the wrong stones, the message may well be right.
        if self.is_a_move() && self.failure.has_third_board() && ordinary_moves_have(Symptom::Board)
        {
            return Topic::Move;
        }
        let Some(claimed) = self.claimed() else {
            return self.asked.clone();
        };
        let is_missed_elsewhere = |other: &FailureInTopic| {
            other.asked == self.asked && other.failure.message() == Some(Message::None)
        };
        let is_claimed_for_legal_move = |other: &FailureInTopic| {
            other.is_named_move() && other.claimed().as_ref() == Some(&claimed)
        };
        match self.asked {
            // Whoever misses a line takes a win with the last stone for a draw.
            Topic::Win(_) if claimed == Topic::Draw && all.iter().any(is_missed_elsewhere) => {
                self.asked.clone()
            }
            _ if all.iter().any(is_claimed_for_legal_move) => claimed,
            _ => self.asked.clone(),
        }
    }

    fn is_named_move(&self) -> bool {
        matches!(self.asked, Topic::Move | Topic::Win(_) | Topic::Draw)
    }

    fn is_a_move(&self) -> bool {
        self.is_named_move() || self.asked == Topic::Computer
    }

    /// The topic of the wrong message that has come. If a legal move gets that, the test for this message is at fault.
    fn claimed(&self) -> Option<Topic> {
        let is_wrong = matches!(
            self.failure.symptom,
            Symptom::Message | Symptom::IllegalChoice
        );
        let is_a_win = matches!(self.asked, Topic::Win(_) | Topic::Lost);
        match self.failure.message().filter(|_| is_wrong)? {
            Message::Won | Message::Lost if !is_a_win => Some(Topic::NoFalseWin),
            Message::Lost if self.is_named_move() && self.failure.has_same_board() => {
                Some(Topic::NoFalseWin)
            }
            Message::Draw => Some(Topic::Draw),
            Message::UsedUp => Some(Topic::UsedUp),
            Message::NoSuchMove => Some(Topic::NoSuchMove),
            Message::NotYourTurn => Some(Topic::OutOfTurn),
            _ => None,
        }
    }
}
