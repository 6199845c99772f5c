//! Finds the position in a line, or in the fields that hold it. What follows it is ignored, unless that
//! could be a position too.

use super::{
    cell_list,
    dialect::Dialect,
    listed::{EMPTY_BOARD, Listed},
    move_list,
    object::{self, Value},
    token::{Token, before_comment, tokens, without_numbering},
    unreadable::Unreadable,
};
use crate::text::line::trimmed;

/// Whether `line` has nothing but separators and a comment.
pub fn is_blank(line: &str) -> bool {
    !is_empty_list(line) && tokens(line).is_empty()
}

/// Whether `line` is a rule under a header, such as `|:-:|---|`.
pub fn is_rule(line: &str) -> bool {
    let line = before_comment(line);
    let has_stroke = line.contains("--") || (line.contains('|') && line.contains('-'));
    let is_drawn = |c: char| "-|:+,;\"".contains(c) || c.is_whitespace();
    has_stroke && line.chars().all(is_drawn)
}

/// How many moves lead to the position in `text`; 0 if it has none.
pub fn move_count(text: &str, dialect: &Dialect) -> usize {
    read(text, dialect).map_or(0, |listed| listed.board.history().len())
}

pub fn read(text: &str, dialect: &Dialect) -> Result<Listed, Unreadable> {
    let text = without_item_mark(trimmed(text));
    let tokens = without_numbering(&tokens(text));
    if is_empty_list(text) {
        Listed::in_word(EMPTY_BOARD, dialect)
    } else if text.starts_with("[{") {
        Err(Unreadable::SeveralObjects)
    } else if text.starts_with('{') {
        match object::position(&tokens, dialect)? {
            Value::NoMoves => Listed::in_word(EMPTY_BOARD, dialect),
            Value::Tokens(value) => in_tokens(value, dialect),
        }
    } else {
        in_tokens(&tokens, dialect)
    }
}

/// `443` for `3) 443` and `- 443`.
fn without_item_mark(text: &str) -> &str {
    match text.split_once(") ") {
        Some((number, rest)) if number.parse::<u32>().is_ok() => rest,
        _ => text
            .strip_prefix("- ")
            .or(text.strip_prefix("* "))
            .unwrap_or(text),
    }
}

fn is_empty_list(text: &str) -> bool {
    let unquoted = trimmed(text).trim_start_matches('"');
    unquoted.starts_with("[]")
}

/// The position with which the `tokens` begin.
fn in_tokens(tokens: &[Token], dialect: &Dialect) -> Result<Listed, Unreadable> {
    if tokens.is_empty() {
        return Err(Unreadable::NoPosition);
    }
    if is_rounded(tokens) {
        return Err(Unreadable::Rounded);
    }
    if is_title(tokens) {
        return Err(Unreadable::Title);
    }
    match cell_list::read(tokens, dialect) {
        Some(board) => board.map(|board| Listed::named(board.clone(), board.to_string())),
        None => move_list::read(tokens, dialect),
    }
}

/// Whether the `tokens` begin like `Bad openings`, whose first word could be three moves.
fn is_title(tokens: &[Token]) -> bool {
    let [first, second, ..] = tokens else {
        return false;
    };
    let mut letters = first.word.chars();
    let is_capitalised =
        letters.next().is_some_and(char::is_uppercase) && letters.all(char::is_lowercase);
    is_capitalised
        && first.word != "Start"
        && first.is_followed_by_spaces()
        && second.has_letters(2)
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
