//! The first line of a table, which may tell where the positions are.

use super::{dialect::Dialect, row};
use std::ops::RangeInclusive;

/// A field with one of these heads holds a whole position.
const POSITION_HEADS: [&str; 3] = ["moves", "position", "board"];
/// So many numbered heads in a row stand over a list of moves or cells.
const MIN_NUMBERED_HEADS: usize = 3;

pub struct Header {
    /// The fields that hold the position, from 1.
    pub fields: RangeInclusive<usize>,
    /// How many heads there are.
    pub width: usize,
}

impl Header {
    /// `None` if `line` does not tell where the positions are.
    pub fn read(line: &str, dialect: &Dialect) -> Option<Header> {
        let heads = Vec::from_iter(row::fields(line).into_iter().map(str::to_lowercase));
        let list_from = |first: usize| {
            let uci = uci_heads(&heads[first..], dialect);
            let count = uci.or(numbered_heads(&heads, first, dialect))?;
            Some(first + 1..=first + count)
        };
        let fields = named_field(line, &heads).or_else(|| (0..heads.len()).find_map(list_from))?;
        Some(Header {
            fields,
            width: heads.len(),
        })
    }
}

/// The field with one of the `POSITION_HEADS`. If it is the last, it takes in the rest of each line.
fn named_field(line: &str, heads: &[String]) -> Option<RangeInclusive<usize>> {
    let names_position = |head: &String| POSITION_HEADS.contains(&head.as_str());
    let number = 1 + heads.iter().position(names_position)?;
    // "Some good moves" is a title, and `4453,moves` is a position with a note.
    let is_title = number > 1 && row::delimiter(line).is_none();
    let has_position =
        heads[0].contains(|c: char| c.is_ascii_digit() || c == '/') || heads[0] == "start";
    let last = if number == heads.len() {
        usize::MAX
    } else {
        number
    };
    (!is_title && !has_position).then_some(number..=last)
}

/// How many cells there are, if the `heads` begin with those of the UCI data set: `a1`, `a2`, and so on.
fn uci_heads(heads: &[String], dialect: &Dialect) -> Option<usize> {
    let letters = ('a'..).take(dialect.columns());
    let cells_of = |letter| (1..=dialect.rows()).map(move |row| format!("{letter}{row}"));
    let expected = Vec::from_iter(letters.flat_map(cells_of));
    heads.starts_with(&expected).then_some(expected.len())
}

/// How many `heads` from the one at `first` on are numbered in order, as in `move1,move2,move3` or `0,1,2`.
fn numbered_heads(heads: &[String], first: usize, dialect: &Dialect) -> Option<usize> {
    let (stem, start) = stem_and_number(&heads[first])?;
    let follows =
        |(head, number): &(&String, usize)| stem_and_number(head) == Some((stem, *number));
    let count = heads[first..]
        .iter()
        .zip(start..)
        .take_while(follows)
        .count();
    let could_be_position = match stem.as_bytes() {
        // Over an index, pandas leaves the head empty.
        [] if first == 1 && heads[0].is_empty() => start != 0,
        [] => first != 0 || start != 0 || dialect.from_zero || count < heads.len(),
        [b'a'..=b'l'] => true,
        _ => false,
    };
    (count >= MIN_NUMBERED_HEADS && !could_be_position).then_some(count)
}

/// `("pos_", 7)` for `pos_07`.
fn stem_and_number(head: &str) -> Option<(&str, usize)> {
    let stem = head.trim_end_matches(|c: char| c.is_ascii_digit());
    let number: u16 = head[stem.len()..].parse().ok()?;
    Some((stem, number.into()))
}
