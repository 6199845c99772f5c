//! Asking a bot for a move, and finding the move in its reply.

use crate::{
    contest::BotLimits,
    game::{
        Side,
        registry::{GameError, Position},
    },
    protocol::{MAX_LINE, Question, Request},
};
use std::time::Duration;

/// The time that a bot has for a move, in milliseconds.
#[derive(Clone, Copy)]
pub struct TimeControl {
    move_ms: u64,
    /// What is left of it. `None` where there is none to begin with.
    reserve_ms: Option<u64>,
}

impl TimeControl {
    /// At the start of a game.
    pub fn new(limits: BotLimits) -> TimeControl {
        TimeControl::with_reserve(limits, Duration::from_millis(limits.reserve_ms))
    }

    pub fn with_reserve(limits: BotLimits, left: Duration) -> TimeControl {
        TimeControl {
            move_ms: limits.move_ms,
            reserve_ms: (limits.reserve_ms > 0).then_some(left.as_millis() as u64),
        }
    }
}

/// The line that asks for the move of `side`. It lists the legal moves if they fit; and before them
/// the `history`, if that fits too and gives no secret away.
pub fn choose_request(
    game: &str,
    board: &Position,
    side: Side,
    history: Option<&[&str]>,
    time: TimeControl,
) -> Result<String, GameError> {
    let view = board.erased().view(side)?;
    let stone = board.erased().stone(side);
    let question = Question::Choose {
        view: &view,
        stone: &stone,
    };
    let request = Request::new(game, question).with("ms", &time.move_ms.to_string());
    let request = match time.reserve_ms {
        Some(ms) => request.with("reserve", &ms.to_string()).to_string(),
        None => request.to_string(),
    };
    let room = MAX_LINE.saturating_sub(request.len());
    let legal = list_within(room, "legal", board.erased().legal_moves()?);
    let history = match history {
        Some(moves) if !has_secrets(board, &view) => {
            list_within(room - legal.len(), "history", moves.iter())
        }
        _ => String::new(),
    };
    Ok(request + &history + &legal)
}

/// ` key=M,M,…`, or nothing if that takes more bytes than there is `room`.
fn list_within(room: usize, key: &str, moves: impl Iterator<Item = impl AsRef<str>>) -> String {
    let mut option = format!(" {key}=");
    for (index, chosen) in moves.enumerate() {
        if option.len() > room {
            break;
        }
        if index > 0 {
            option += ",";
        }
        option += chosen.as_ref();
    }
    if option.len() > room {
        String::new()
    } else {
        option
    }
}

/// A judge does not say whether its game has secrets. There are none while the view is the whole board.
fn has_secrets(board: &Position, view: &str) -> bool {
    match board.erased().screen() {
        Some(screen) => screen.has_secrets(),
        None => view != board.to_string(),
    }
}

/// The first word after the `=`.
pub fn move_in(reply: &str) -> &str {
    reply.split_whitespace().nth(1).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_whole_or_left_out() {
        let within = |room| list_within(room, "legal", ["1", "22"].iter());
        assert_eq!([11, 10, 0].map(within), [" legal=1,22", "", ""]);
    }
}
