//! Finds the position in a line, or in the fields that hold it. What follows it is ignored, unless that
//! could be a position too.

use super::{
    cell_list,
    dialect::Dialect,
    listed::Listed,
    move_list,
    token::{Token, tokens},
    unreadable::Unreadable,
};
use crate::protocol::grammar;

/// Whether `line` has nothing but separators and a comment.
pub fn is_blank(line: &str) -> bool {
    !is_empty_list(line) && tokens(line).is_empty()
}

pub fn read(text: &str, dialect: &Dialect) -> Result<Listed, Unreadable> {
    if is_empty_list(text) {
        return Listed::in_word("start", dialect);
    }
    let mut tokens = tokens(text);
    tokens.retain(|token| !token.is_move_number());
    if grammar::trimmed(text).starts_with('{') {
        in_object(&tokens, dialect)
    } else {
        in_tokens(&tokens, dialect)
    }
}

fn is_empty_list(text: &str) -> bool {
    let unquoted = grammar::trimmed(text).trim_start_matches('"');
    unquoted.starts_with("[]")
}

/// The position in an object of JSON or Python: the board if that has cells, and otherwise the moves.
/// The other of the two may be a mere count or number.
fn in_object(tokens: &[Token], dialect: &Dialect) -> Result<Listed, Unreadable> {
    let from_key = |key| {
        let is_key = |token: &Token| token.word == key && token.separator.contains(':');
        Some(&tokens[tokens.iter().position(is_key)?..])
    };
    let has_cells = |entry: &&[Token]| {
        let is_drawn = entry.get(1).is_some_and(|token| token.word.contains('/'));
        is_drawn || cell_list::read(&entry[1..], dialect).is_some()
    };
    let board = from_key("board");
    match board.filter(has_cells).or(from_key("moves")).or(board) {
        Some([key, ..]) if key.word == "moves" && key.has_empty_value() => {
            Listed::in_word("start", dialect)
        }
        Some([key, ..]) if key.has_empty_value() => Err(Unreadable::NoPosition),
        Some([_, value @ ..]) => in_tokens(value, dialect),
        _ => in_tokens(tokens, dialect),
    }
}

/// The position with which the `tokens` begin.
fn in_tokens(tokens: &[Token], dialect: &Dialect) -> Result<Listed, Unreadable> {
    if tokens.is_empty() {
        return Err(Unreadable::NoPosition);
    }
    if is_rounded(tokens) {
        return Err(Unreadable::Rounded);
    }
    match cell_list::read(tokens, dialect) {
        Some(board) => board.map(|board| Listed::named(board.clone(), board.to_string())),
        None => move_list::read(tokens, dialect),
    }
}

/// Whether the `tokens` begin like `4.45E+11` or `4,45E+11`, as a spreadsheet writes a long number.
fn is_rounded(tokens: &[Token]) -> bool {
    match tokens {
        [first, ..] if first.has_exponent() => true,
        [digit, decimals, ..] => {
            let has_decimal_comma = digit.word.len() == 1 && digit.separator == ",";
            has_decimal_comma && decimals.has_exponent() && !decimals.word.contains('.')
        }
        _ => false,
    }
}
