//! Finds the position in each line of a list: `4453`, `4,4,5,3` or `4 4 5 3`, and then anything.

use crate::{
    game::notation::Grammar,
    host::lines::{Line, Lines},
    protocol::grammar,
    text::quoted,
};
use nom::{
    Parser,
    bytes::complete::{take_till1, take_while},
    multi::many0,
    sequence::preceded,
};
use std::io::{self, Read};

/// No position on 7×6 scores more.
const MAX_SCORE: u8 = 21;

#[derive(Debug, PartialEq, Eq)]
pub enum Listed {
    Position(String),
    /// A line like `1 2`. It is two moves, or one move and its score, as this command prints them.
    TwoDigits(String, String),
    /// A position, and behind it a word that looks like another, as in a list with line numbers.
    TwoPositions(String, String),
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

impl Cell<'_> {
    fn is_digit(&self) -> bool {
        matches!(self.word.as_bytes(), [b'0'..=b'9'])
    }

    /// Whether it could be columns, and is too large for a score.
    fn looks_like_moves(&self) -> bool {
        let is_score = self
            .word
            .parse()
            .is_ok_and(|number: u8| number <= MAX_SCORE);
        !is_score && self.word.bytes().all(|digit| matches!(digit, b'1'..=b'7'))
    }

    /// The separator without its spaces: `, ` separates like `,`, but a tab differs from a space.
    fn bare_separator(&self) -> String {
        self.separator
            .replace(|c| grammar::is_blank(c) && c != '\t', "")
    }
}

/// The first word; or, if that is one digit, all digits that follow with the same separator.
fn position(cells: &[Cell]) -> Option<Listed> {
    let first = cells.first().filter(|cell| !cell.word.starts_with('#'))?;
    if !first.is_digit() {
        return Some(followed_by(first.word.into(), cells.get(1)));
    }
    let separator = first.bare_separator();
    let further = cells
        .array_windows()
        .take_while(|[before, cell]| before.bare_separator() == separator && cell.is_digit())
        .count();
    let moves = &cells[..=further];
    if let Some(cause) = interruption(&cells[further..], &separator) {
        return Some(Listed::Unreadable(cause));
    }
    Some(match moves {
        [one, other] if separator.is_empty() => {
            Listed::TwoDigits(one.word.into(), other.word.into())
        }
        _ => followed_by(
            moves.iter().map(|cell| cell.word).collect(),
            cells.get(moves.len()),
        ),
    })
}

fn followed_by(position: String, next: Option<&Cell>) -> Listed {
    match next {
        Some(next) if next.looks_like_moves() => Listed::TwoPositions(position, next.word.into()),
        _ => Listed::Position(position),
    }
}

/// What is wrong if the moves break off and then go on, as in `4,4,x,3`. To solve the first part
/// would be to answer for another position. `cells` begins with the last move before the break.
fn interruption(cells: &[Cell], separator: &str) -> Option<String> {
    let [last, next, later @ ..] = cells else {
        return None;
    };
    let is_score_or_comment = next.word.starts_with(['-', '#']);
    let goes_on = later.first().is_some_and(Cell::is_digit) && next.bare_separator() == separator;
    let has_gap = !separator.is_empty() && last.bare_separator().starts_with(&separator.repeat(2));
    if has_gap && next.is_digit() {
        Some("there is an empty cell between two moves".into())
    } else if !goes_on || is_score_or_comment {
        None
    } else if next.is_digit() {
        Some("the moves have different separators between them".into())
    } else {
        let word = quoted(next.word);
        Some(format!("{word} stands between two moves, and is no move"))
    }
}
