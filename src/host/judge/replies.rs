//! Reads a judge's replies. Each function takes the line, and says what was expected if it is wrong.

use crate::game::{Message, Options, Status};
use std::collections::HashSet;

/// The longest view, in bytes. A request to a bot has 64 KiB, and some other words.
const MAX_VIEW: usize = 60 * 1024;

/// What a reply should have been, such as "one word".
pub type Expected = &'static str;

/// Whether `text` can stand as one argument of a request.
pub fn is_word(text: &str) -> bool {
    !text.is_empty() && !text.contains(|c: char| c == '=' || c.is_whitespace() || c.is_control())
}

/// The plain words after the `=`, and the `key=value` pairs.
fn split(reply: &str) -> (Vec<&str>, Options) {
    let words = || reply.split_whitespace().skip(1);
    let fields = words().filter(|word| !word.contains('='));
    (
        fields.collect(),
        words().filter_map(|word| word.split_once('=')).collect(),
    )
}

/// The games that the reply to `hello` names, if it names any.
pub fn games(reply: &str) -> Option<Vec<String>> {
    let (_, pairs) = split(reply);
    Some(pairs.get("games")?.split(',').map(String::from).collect())
}

/// The reply to `view`.
pub fn view(reply: &str) -> Result<String, Expected> {
    let view = word(reply)?;
    if view.len() > MAX_VIEW {
        return Err("a view of at most 60 KiB, so that it fits into a request to a bot");
    }
    Ok(view)
}

/// The reply to `new`.
pub fn word(reply: &str) -> Result<String, Expected> {
    let words: Vec<&str> = reply.split_whitespace().skip(1).collect();
    match words[..] {
        [word] if is_word(word) => Ok(word.into()),
        _ => Err("one word, without spaces and without '='"),
    }
}

pub struct StatusReply {
    pub status: Status<String>,
    pub figures: Options,
}

pub fn status(reply: &str) -> Result<StatusReply, Expected> {
    let (fields, figures) = split(reply);
    let status = match fields[..] {
        ["turn", stone] if is_word(stone) => Status::Turn(stone.into()),
        ["won", stone] if is_word(stone) => Status::Won(stone.into()),
        ["draw"] => Status::Draw,
        _ => return Err("'turn STONE', 'won STONE' or 'draw'"),
    };
    Ok(StatusReply { status, figures })
}

/// The reply to `moves`, in a game that is not over.
pub fn moves(reply: &str) -> Result<Vec<String>, Expected> {
    let (moves, pairs) = split(reply);
    if pairs.iter().next().is_some() {
        Err("moves without '=' in them, since that makes a word an option")
    } else if moves.is_empty() {
        Err(
            "at least one move, since the game is not over; a side that cannot move needs a move such as 'pass'",
        )
    } else if moves.contains(&"0") {
        Err("moves other than 0, which in the protocol asks the computer; count from 1")
    } else if moves
        .iter()
        .any(|chosen| !is_word(chosen) || chosen.contains(','))
    {
        Err(
            "moves with spaces between them, and no comma in them, since legal= is separated by commas",
        )
    } else if HashSet::<_>::from_iter(&moves).len() < moves.len() {
        Err("each move once, and as one word")
    } else {
        Ok(moves.into_iter().map(String::from).collect())
    }
}

pub struct TurnReply {
    pub board: String,
    pub message: Message,
    pub details: Options,
}

/// The reply to `spielzug` with a move that the judge has listed.
pub fn turn(reply: &str) -> Result<TurnReply, Expected> {
    const FORM: Expected = "'BOARD MOVE MESSAGE', with a message from 0 to 7";
    let (fields, details) = split(reply);
    let [board, _played, message] = fields[..] else {
        return Err(FORM);
    };
    match message.parse() {
        Ok(message @ (Message::None | Message::Won | Message::Lost | Message::Draw))
            if is_word(board) =>
        {
            Ok(TurnReply {
                board: board.into(),
                message,
                details,
            })
        }
        Ok(_) => Err("that the move is made, since it is one of those that 'moves' lists"),
        Err(_) => Err(FORM),
    }
}
