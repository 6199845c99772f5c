//! The review of a move on a board whose type is not known.

use super::Position;
use crate::{
    game::{
        Limits, Status,
        review::{NoReview, Reviewable, Reviewed},
    },
    text::{Style, WORDING, quoted},
};

/// Reviews the move that a word names, on the board before it.
pub type Reviewer = fn(&Position, &str, &Limits, Style) -> Reviewed;

/// The [`Reviewer`] of the game `G`. It hands on only the mover's view.
pub fn review<G: Reviewable>(
    position: &Position,
    word: &str,
    limits: &Limits,
    style: Style,
) -> Reviewed {
    // A reversed game has boards of another type.
    let Some(board) = position.board::<G>() else {
        return Ok(None);
    };
    let Status::Turn(stone) = board.status() else {
        return Err(NoReview::Illegal("the game is over".into()));
    };
    let played = word
        .parse()
        .ok()
        .filter(|&played| board.play(played).is_ok());
    let played = played
        .ok_or_else(|| NoReview::Illegal(format!("the rules refuse the move {}", quoted(word))))?;
    if board.legal_moves().len() == 1 {
        return Ok(None);
    }
    let review = G::review(&board.view(stone), stone, played, limits, style)?;
    // A search that was cut short would misjudge the move.
    if limits.is_stopped() {
        return Err(NoReview::OutOfReach(
            WORDING.say(style, "review-out-of-time"),
        ));
    }
    Ok(review)
}
