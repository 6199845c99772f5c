//! Finds the position in a line of a list. What follows it is ignored, unless that could be a position too.

use super::{
    cell_list,
    dialect::Dialect,
    field::{Field, fields},
    listed::Listed,
    move_list,
    unreadable::Unreadable,
};
use crate::{host::lines::Line, protocol::grammar};

/// In a JSON object, the position stands behind one of these keys.
const KEYS: [&str; 2] = ["board", "moves"];

/// `None` for a line that is empty, a comment or a header.
pub fn read(line: Line, dialect: &Dialect) -> Option<Result<Listed, Unreadable>> {
    match line {
        Line::Text(text) if has_no_moves(text) => Some(Listed::in_word("start", dialect)),
        Line::Text(text) => position(&fields_of(text), dialect),
        Line::Invalid { start, .. } if grammar::is_comment(start) => None,
        // What follows the position may be in any encoding, so the word that is cut short is dropped.
        Line::Invalid { start, .. } => {
            let mut whole_words = fields_of(start);
            whole_words.retain(|field| !field.separator.is_empty());
            let not_utf8 = Err(Unreadable::NotUtf8(start.len() + 1));
            Some(position(&whole_words, dialect).unwrap_or(not_utf8))
        }
        Line::TooLong { is_comment: true } => None,
        Line::TooLong { is_comment: false } => Some(Err(Unreadable::TooLong)),
    }
}

/// Whether the line's position is an empty list, which leaves no field behind.
fn has_no_moves(text: &str) -> bool {
    let is_empty_list =
        |field: &Field| KEYS.contains(&field.word) && field.bare_separator().contains(":[]");
    grammar::trimmed(text).starts_with("[]") || fields(text).iter().any(is_empty_list)
}

/// The fields in which the position can be.
fn fields_of(text: &str) -> Vec<Field<'_>> {
    let mut all = fields(text);
    all.retain(|field| !field.is_move_number());
    let is_object = grammar::trimmed(text).starts_with('{');
    match all.iter().position(|field| KEYS.contains(&field.word)) {
        Some(key) if is_object && key + 1 < all.len() => all.split_off(key + 1),
        _ => all,
    }
}

fn position(fields: &[Field], dialect: &Dialect) -> Option<Result<Listed, Unreadable>> {
    if fields.is_empty() {
        return None;
    }
    let named = match dialect.fields.clone().map(|range| range.into_inner()) {
        None => fields,
        Some((first, usize::MAX)) if first <= fields.len() => &fields[first - 1..],
        Some((first, last)) if last <= fields.len() => &fields[first - 1..last],
        Some(_) => return Some(Err(Unreadable::TooFewFields(fields.len()))),
    };
    if cell_list::is_header(named, dialect) {
        return None;
    }
    Some(match cell_list::read(named, dialect) {
        Some(board) => board.map(|board| Listed::named(board.clone(), board.to_string())),
        None => move_list::read(named, dialect),
    })
}
