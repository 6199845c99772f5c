//! The rows of a game, and as much of the code as one side may know.

use super::{Code, Feedback, Rules, Stone};
use crate::game::{
    Status,
    list::{List, Persistent},
};

/// A guess with its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Row {
    /// What the breaker tried.
    pub guess: Code,
    /// What the maker answered.
    pub feedback: Feedback,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Secret {
    Unset,
    Hidden,
    Known(Code),
}

/// What one side knows. The breaker's view holds neither code nor seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) rules: Rules,
    pub(crate) secret: Secret,
    pub(crate) rows: List<Row>,
}

impl View {
    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Each guess so far, with its answer.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator {
        self.rows.iter().copied()
    }

    /// Whether the last guess was the code.
    pub fn is_solved(&self) -> bool {
        self.rows
            .last()
            .is_some_and(|row| usize::from(row.feedback.exact) == self.rules.pins())
    }

    /// How many of the guesses are unused.
    pub fn guesses_left(&self) -> usize {
        self.rules.guesses() - self.rows.len()
    }

    /// The codes that agree with every row, from the lowest.
    pub fn possible_codes(&self) -> impl Iterator<Item = Code> + use<> {
        let rows: Vec<Row> = self.rows().collect();
        self.rules.codes().filter(move |code| {
            rows.iter()
                .all(|row| code.feedback(row.guess) == row.feedback)
        })
    }

    pub(crate) fn status(&self) -> Status<Stone> {
        match self.secret {
            Secret::Unset => Status::Turn(Stone::Maker),
            _ if self.is_solved() => Status::Won(Stone::Breaker),
            _ if self.guesses_left() == 0 => Status::Won(Stone::Maker),
            _ => Status::Turn(Stone::Breaker),
        }
    }

    pub(crate) fn with_row(&self, guess: Code, feedback: Feedback) -> View {
        View {
            rows: self.rows.pushed(Row { guess, feedback }),
            ..*self
        }
    }
}
