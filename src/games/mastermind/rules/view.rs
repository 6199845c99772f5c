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

impl Row {
    /// Whether the guess would have got this answer if `code` were the secret.
    pub(crate) fn agrees_with(self, code: Code) -> bool {
        code.feedback(self.guess) == self.feedback
    }
}

/// What a view knows of the maker's code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Secret {
    /// The maker has not moved yet.
    Unset,
    /// The code is set, but this is the breaker's view.
    Hidden,
    Known(Code),
}

/// What one side knows. The breaker's view holds neither code nor seed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(super) rules: Rules,
    pub(crate) secret: Secret,
    pub(super) rows: List<Row>,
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
        let agrees = move |&code: &Code| rows.iter().all(|row| row.agrees_with(code));
        self.rules.codes().filter(agrees)
    }

    /// Whose turn it is, or who has won. Both sides' views give the status of the board.
    pub fn status(&self) -> Status<Stone> {
        if self.secret == Secret::Unset {
            Status::Turn(Stone::Maker)
        } else if self.is_solved() {
            Status::Won(Stone::Breaker)
        } else if self.guesses_left() == 0 {
            Status::Won(Stone::Maker)
        } else {
            Status::Turn(Stone::Breaker)
        }
    }

    /// The moves of the side whose turn it is: every code, from the lowest. There are none once the
    /// game is over.
    ///
    /// A guess is legal even if it cannot be right. [`possible_codes`](Self::possible_codes) lists
    /// those that can.
    ///
    /// ```
    /// use spielzug::mastermind::View;
    /// let view: View = "4x6x12/code:hidden/1111:0:0".parse()?;
    /// assert_eq!(view.legal_moves().len(), 6 * 6 * 6 * 6);
    /// assert_eq!(view.possible_codes().count(), 5 * 5 * 5 * 5);
    /// # Ok::<(), spielzug::BoardError>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Code> {
        if self.status().is_over() {
            Vec::new()
        } else {
            self.rules.codes().collect()
        }
    }

    /// A view without rows.
    pub(crate) fn new(rules: Rules, secret: Secret) -> View {
        View {
            rules,
            secret,
            rows: List::new(),
        }
    }

    /// Whether any code agrees with every row.
    pub(crate) fn has_possible_code(&self) -> bool {
        self.possible_codes().next().is_some()
    }

    /// The view with one more row.
    pub(crate) fn with_row(&self, guess: Code, feedback: Feedback) -> View {
        View {
            rows: self.rows.pushed(Row { guess, feedback }),
            ..*self
        }
    }
}
