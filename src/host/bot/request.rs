//! Asking a bot for a move, and finding the move in its reply.

use crate::{
    game::{
        Side,
        registry::{GameError, Position},
    },
    protocol::{MAX_LINE, Question, Request},
};

/// The line that asks for the move of `side`. It lists the legal moves if they fit.
pub fn choose_request(
    game: &str,
    board: &Position,
    side: Side,
    ms: u64,
) -> Result<String, GameError> {
    let view = board.erased().view(side)?;
    let stone = board.erased().stone(side);
    let question = Question::Choose {
        view: &view,
        stone: &stone,
    };
    let mut line = Request::new(game, question)
        .with("ms", &ms.to_string())
        .to_string();
    let without_moves = line.len();
    for (index, chosen) in board.erased().legal_moves()?.enumerate() {
        line += if index == 0 { " legal=" } else { "," };
        line += &chosen;
        if line.len() > MAX_LINE {
            line.truncate(without_moves);
            break;
        }
    }
    Ok(line)
}

/// The first word after the `=`.
pub fn move_in(reply: &str) -> &str {
    reply.split_whitespace().nth(1).unwrap_or_default()
}
