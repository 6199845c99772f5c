//! The referee's decisions, which a replay makes again.

use crate::{
    contest::{Fault, Fixture, Forfeit, Reason, Seat, cause::Cause},
    game::{
        Message, Options, Side, Status,
        registry::{GameError, Position, Turn},
    },
    text::quoted,
};
use std::cmp::Ordering;

/// What the rules say about a move.
pub enum Ruling {
    Legal {
        /// The move as the game writes it.
        played: String,
        board: Position,
        /// What the move did.
        details: Options,
    },
    Illegal(Fault),
}

/// Rules on the move that `word` names, for the side that is to move.
pub fn on_move(board: &Position, word: &str) -> Result<Ruling, GameError> {
    let fault = match board.play(word) {
        Ok(Turn {
            board,
            played: Some(played),
            details,
            ..
        }) => {
            return Ok(Ruling::Legal {
                played,
                board,
                details,
            });
        }
        Ok(Turn { message, .. }) => {
            let cause = match message {
                Message::UsedUp => Cause::UsedUp,
                Message::NoSuchMove => Cause::NoSuchMove,
                _ => Cause::AfterTheEnd,
            };
            cause.fault_with(quoted(word))
        }
        Err(GameError::Word(error)) => Fault::new(Reason::IllegalMove, error.to_string()),
        Err(failure) => return Err(failure),
    };
    Ok(Ruling::Illegal(fault))
}

/// A game whose sides have different roles has two legs, so that each seat has each role once.
pub fn leg_count(start: &Position) -> usize {
    if start.erased().merit().is_some() {
        2
    } else {
        1
    }
}

/// The board's status as the protocol writes it, such as `won breaker guesses=4`.
pub fn status_line(board: &Position) -> String {
    format!(
        "{}{}",
        board.named_status(),
        board.erased().figures().as_suffix()
    )
}

/// The winner of a game, from the last board of each leg. `None` is a draw, or a loss for both.
pub fn winner(fixture: Fixture, last_boards: &[&Position], forfeits: &[&Forfeit]) -> Option<Seat> {
    match forfeits {
        [] => winner_by_rules(fixture, last_boards),
        [only] => Some(only.seat.other()),
        _ => None,
    }
}

fn winner_by_rules(fixture: Fixture, last_boards: &[&Position]) -> Option<Seat> {
    match last_boards {
        // The merit is that of the second side.
        [first_leg, second_leg] => {
            match first_leg.erased().merit().cmp(&second_leg.erased().merit()) {
                Ordering::Greater => Some(fixture.seat_of(Side::Second, 0)),
                Ordering::Less => Some(fixture.seat_of(Side::Second, 1)),
                Ordering::Equal => None,
            }
        }
        _ => match last_boards.first()?.status() {
            Status::Won(side) => Some(fixture.seat_of(side, 0)),
            Status::Turn(_) | Status::Draw => None,
        },
    }
}

/// One of the first so `many` legal moves that ends the game.
pub fn ending_move(board: &Position, many: usize) -> Result<Option<String>, GameError> {
    for chosen in board.erased().legal_moves()?.take(many) {
        if board.play(&chosen)?.board.status().is_over() {
            return Ok(Some(chosen));
        }
    }
    Ok(None)
}
