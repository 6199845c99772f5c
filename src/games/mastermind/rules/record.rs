//! Judges what the text of a board or view claims, by playing the game again.

use super::{Board, Row, Rules, Secret, View};
use crate::game::BoardError;

/// A game as it was written down. Nothing in it has been checked.
pub struct Record {
    /// The numbers of pins, colours and guesses.
    pub size: [u32; 3],
    pub secret: Secret,
    pub rows: Vec<Row>,
}

impl Record {
    /// The board that the record describes, if the rules can lead to it.
    pub fn to_board(&self, seed: u64) -> Result<Board, BoardError> {
        BoardError::require(self.secret != Secret::Hidden, "only-a-view-hides-the-code")?;
        let whole = self.to_view()?;
        Ok(Board { seed, whole })
    }

    /// The view that the record describes, if the rules can lead to it.
    pub fn to_view(&self) -> Result<View, BoardError> {
        let [pins, colors, guesses] = self.size.map(|number| number as usize);
        let rules = Rules::new(pins, colors, guesses)
            .map_err(|_| BoardError::impossible("rules-out-of-range"))?;
        let empty = View::new(rules, self.secret);
        let view = self.rows.iter().try_fold(empty, add_row)?;
        check_feedback(&view)?;
        Ok(view)
    }
}

fn add_row(view: View, row: &Row) -> Result<View, BoardError> {
    BoardError::require(view.secret != Secret::Unset, "guess-before-the-code-is-set")?;
    BoardError::require(!view.status().is_over(), "guess-after-the-end-of-the-game")?;
    BoardError::require(
        view.rules.allows(row.guess),
        "guess-of-wrong-length-or-colour",
    )?;
    Ok(view.with_row(row.guess, row.feedback))
}

/// The rows must agree with the code. If the view does not show it, they must agree with some code.
fn check_feedback(view: &View) -> Result<(), BoardError> {
    match view.secret {
        Secret::Known(code) => {
            BoardError::require(view.rules.allows(code), "code-of-wrong-length-or-colour")?;
            let all_agree = view.rows().all(|row| row.agrees_with(code));
            BoardError::require(all_agree, "feedback-contradicts-the-code")
        }
        Secret::Unset | Secret::Hidden => {
            BoardError::require(view.has_possible_code(), "no-code-fits-the-feedback")
        }
    }
}
