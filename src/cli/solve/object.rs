//! Where the position is in an object of JSON or Python, such as `{"id": 7, "moves": [4, 4]}`.

use super::{cell_list, dialect::Dialect, token::Token, unreadable::Unreadable};

/// What an object has under the key of its position.
pub enum Value<'t, 'a> {
    NoMoves,
    /// The position begins with these tokens.
    Tokens(&'t [Token<'a>]),
}

/// An object may have several of the keys. Then `moves` may be a count or the legal moves, and `board`
/// the number of a table. So `moves` counts only if no other key has a whole position.
pub fn position<'t, 'a>(
    tokens: &'t [Token<'a>],
    dialect: &Dialect,
) -> Result<Value<'t, 'a>, Unreadable> {
    let from_key = |key| {
        let is_key = |token: &Token| token.word == key && token.separator.contains(':');
        Some(&tokens[tokens.iter().position(is_key)?..])
    };
    let is_whole = |entry: &&[Token]| match entry {
        [key, value, ..] if !key.has_empty_value() => {
            value.word.len() > 2 || cell_list::read(&entry[1..], dialect).is_some()
        }
        _ => false,
    };
    let [board, position, moves] = ["board", "position", "moves"].map(from_key);
    let whole = board.filter(is_whole).or(position.filter(is_whole));
    match whole.or(moves).or(position).or(board) {
        Some([key, value @ ..]) if !key.has_empty_value() => Ok(Value::Tokens(value)),
        Some([key, ..]) if key.word != "board" => Ok(Value::NoMoves),
        Some(_) => Err(Unreadable::NoPosition),
        None => Err(Unreadable::NoKey),
    }
}
