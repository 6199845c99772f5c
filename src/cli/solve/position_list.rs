//! Finds the position in each line of a list: `4453`, `4,4,5,3` or `4 4 5 3`, and then anything.

use crate::{
    game::notation::Grammar,
    host::lines::{Line, Lines},
    protocol::grammar,
};
use nom::{
    Parser,
    bytes::complete::{take_till1, take_while},
    multi::many0,
    sequence::preceded,
};
use std::io::{self, Read};

#[derive(Debug, PartialEq, Eq)]
pub enum Listed {
    Position(String),
    /// A line like `7 2`, which is two moves, or else one move with its score.
    TwoDigits(String, String),
    /// With the cause.
    Unreadable(String),
}

/// A word, and what stands between it and the next.
struct Cell<'a> {
    word: &'a str,
    separator: &'a str,
}

/// The next line that is no comment and not empty, with its number.
pub fn next(lines: &mut Lines<impl Read>) -> io::Result<Option<(u64, Listed)>> {
    while let Some(line) = lines.next(|| Ok(()))? {
        if let Some(listed) = read(line) {
            return Ok(Some((lines.number(), listed)));
        }
    }
    Ok(None)
}

fn read(line: Line) -> Option<Listed> {
    match line {
        Line::Text(text) => position(&cells(text)),
        Line::Invalid { start, .. } if grammar::is_comment(start) => None,
        // What follows the position may be in any encoding, so the word that is cut short is dropped.
        Line::Invalid { start, .. } => {
            let whole_words: Vec<Cell> = cells(start)
                .into_iter()
                .filter(|cell| !cell.separator.is_empty())
                .collect();
            let cause = format!("byte {} is not valid UTF-8", start.len() + 1);
            Some(position(&whole_words).unwrap_or(Listed::Unreadable(cause)))
        }
        Line::TooLong { is_comment: true } => None,
        Line::TooLong { is_comment: false } => {
            Some(Listed::Unreadable("it is longer than 64 KiB".into()))
        }
    }
}

fn is_separator(c: char) -> bool {
    grammar::is_blank(c) || matches!(c, ',' | ';' | '"')
}

fn cell<'a>() -> impl Grammar<'a, Cell<'a>> {
    (take_till1(is_separator), take_while(is_separator))
        .map(|(word, separator)| Cell { word, separator })
}

fn cells(line: &str) -> Vec<Cell<'_>> {
    let mut all = preceded(take_while(is_separator), many0(cell()));
    all.parse_complete(line)
        .map(|(_, cells)| cells)
        .unwrap_or_default()
}

/// The first word; or, if that is one digit, all digits that follow with the same separator.
fn position(cells: &[Cell]) -> Option<Listed> {
    let first = cells.first().filter(|cell| !cell.word.starts_with('#'))?;
    let is_digit = |cell: &Cell| matches!(cell.word.as_bytes(), [b'0'..=b'9']);
    if !is_digit(first) {
        return Some(Listed::Position(first.word.into()));
    }
    // `, ` separates like `,`, but a tab differs from a space.
    let kind = |cell: &Cell| {
        cell.separator
            .replace(|c| grammar::is_blank(c) && c != '\t', "")
    };
    let further = cells
        .array_windows()
        .take_while(|[before, cell]| kind(before) == kind(first) && is_digit(cell));
    let digits: Vec<&str> = [first.word]
        .into_iter()
        .chain(further.map(|[_, cell]| cell.word))
        .collect();
    Some(match digits[..] {
        [one, other] => Listed::TwoDigits(one.into(), other.into()),
        _ => Listed::Position(digits.concat()),
    })
}
