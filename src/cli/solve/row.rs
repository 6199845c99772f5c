//! A line as a row of a table, whose fields `--fields` counts.
//!
//! ```text
//! 7,,"Lee, A",[4, 4, 5, 3],-2       five fields, of which the second is empty
//! ```
//!
//! A CSV reader would cut the list in brackets apart, which scripts write without quotes.

use super::{fields::Fields, unreadable::Unreadable};
use crate::text::line::{is_space, trimmed};
use std::ops::Range;

/// A line is split at the first of these that parts two fields in it, or else at spaces.
const SIGNS: [char; 4] = ['\t', ';', '|', ','];

/// What stands between the fields of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delimiter {
    Sign(char),
    Spaces,
}

impl Delimiter {
    /// The delimiter that `line` seems to have.
    pub fn of(line: &str) -> Delimiter {
        let ends_field = |c| SIGNS.contains(&c) || is_space(c);
        let spans = spans(line, ends_field);
        // A comment's comma has a space behind it, as in `Bob 44 # good, quick`.
        let comment_start = start_of_comment(line).unwrap_or(line.len());
        let is_punctuation = |end: usize| {
            end > comment_start && (line[end..].starts_with(", ") || line[end..].starts_with("; "))
        };
        let gaps = || {
            spans
                .iter()
                .map(|span| span.end)
                .filter(|&end| !is_punctuation(end))
        };
        let occurs = |sign: &char| gaps().any(|end| line[end..].starts_with(*sign));
        let sign = SIGNS.into_iter().find(occurs);
        sign.map_or(Delimiter::Spaces, Delimiter::Sign)
    }
}

pub struct Row<'a> {
    line: &'a str,
    /// Where each field lies in the line.
    spans: Vec<Range<usize>>,
}

impl<'a> Row<'a> {
    pub fn split(line: &'a str, delimiter: Delimiter) -> Row<'a> {
        let spans = match delimiter {
            Delimiter::Sign(sign) => spans(line, |c| c == sign),
            // Several spaces are one gap, while two commas have an empty field between them.
            Delimiter::Spaces => {
                let spans = spans(line, is_space).into_iter();
                let begins_comment =
                    |span: &Range<usize>| span.start > 0 && line[span.clone()].starts_with('#');
                let words = spans.filter(|span| !span.is_empty());
                words.take_while(|span| !begins_comment(span)).collect()
            }
        };
        Row { line, spans }
    }

    /// A row under no header, of which these `fields` are wanted. In `17 4,4,5,3` the second field is
    /// the list, though commas would come before spaces.
    pub fn without_header(line: &'a str, fields: Fields) -> Row<'a> {
        match end_of_line_number(line) {
            Some(end) if fields.first > 1 => Row {
                line,
                spans: vec![0..end, end..line.len()],
            },
            _ => Row::split(line, Delimiter::of(line)),
        }
    }

    pub fn width(&self) -> usize {
        self.spans.len()
    }

    /// The text of each field, without quotes and spaces around it.
    pub fn fields(&self) -> impl Iterator<Item = &'a str> {
        let bare = |span: &Range<usize>| trimmed(&self.line[span.clone()]);
        self.spans
            .iter()
            .map(bare)
            .map(|text| text.trim_matches('"'))
    }

    /// The part of the line that has these `fields`.
    pub fn part(&self, fields: Fields) -> Result<&'a str, Unreadable> {
        let last = fields.last.unwrap_or(self.width()).max(fields.first);
        match (self.spans.get(fields.first - 1), self.spans.get(last - 1)) {
            (Some(first), Some(last)) => Ok(&self.line[first.start..last.end]),
            _ => Err(Unreadable::TooFewFields(self.width())),
        }
    }

    /// The same, but a row may end among the `fields`, as that of a short game does.
    pub fn part_or_less(&self, fields: Fields) -> Result<&'a str, Unreadable> {
        let last = fields.last.map(|last| last.min(self.width()));
        self.part(Fields { last, ..fields })
    }

    /// Whether the line ends inside quotes, as it does when a field has a line break.
    pub fn has_open_quote(&self) -> bool {
        let last = self
            .spans
            .last()
            .map_or("", |span| &self.line[span.clone()]);
        let last = trimmed(last);
        last.starts_with('"') && quoted_length(last).is_none()
    }
}

/// Where a comment behind the first word begins. A `#` begins none if only digits and spaces stand
/// between it and a delimiter, as in `Game #1, 4453` and `Game #, moves`.
fn start_of_comment(line: &str) -> Option<usize> {
    let offset = line.find(" #")?;
    let after_number =
        line[offset + " #".len()..].trim_start_matches(|c: char| c == ' ' || c.is_ascii_digit());
    (!after_number.starts_with(SIGNS)).then_some(offset)
}

/// Where the first number ends, if `line` begins like `17 4,`.
fn end_of_line_number(line: &str) -> Option<usize> {
    let (numbers, _) = line.split_once(',')?;
    let (first, second) = numbers.trim_start().split_once(' ')?;
    let are_numbers = first.parse::<u32>().is_ok() && second.trim().parse::<u32>().is_ok();
    are_numbers.then_some(numbers.len() - second.len())
}

/// The fields of `line`, of which there is at least one.
fn spans(line: &str, ends_field: impl Fn(char) -> bool) -> Vec<Range<usize>> {
    let field_from = |start: usize| start..start + field_length(&line[start..], &ends_field);
    let next_field = |field: &Range<usize>| {
        let delimiter = line[field.end..].chars().next()?;
        Some(field_from(field.end + delimiter.len_utf8()))
    };
    std::iter::successors(Some(field_from(0)), next_field).collect()
}

/// The length of the field with which `text` begins. A quote or a bracket protects delimiters only
/// at the start of a field, so `5" disk` is plain text.
fn field_length(text: &str, ends_field: impl Fn(char) -> bool) -> usize {
    let content = text.trim_start_matches(|c| is_space(c) && !ends_field(c));
    let enclosed = match content.chars().next() {
        Some('"') => quoted_length(content),
        Some('(' | '[' | '{') => bracketed_length(content),
        _ => Some(0),
    };
    let rest = &content[enclosed.unwrap_or(content.len())..];
    let after_field = rest.trim_start_matches(|c| !ends_field(c));
    text.len() - after_field.len()
}

/// The length up to the quote that closes the one with which `text` begins. Inside, `""` is one quote.
fn quoted_length(text: &str) -> Option<usize> {
    let ends = text.match_indices('"').map(|(offset, _)| offset + 1);
    let mut closing = ends.skip(1).step_by(2);
    closing.find(|&end| !text[end..].starts_with('"'))
}

/// The length up to the bracket that closes the one with which `text` begins.
fn bracketed_length(text: &str) -> Option<usize> {
    let mut depth = 0;
    for (offset, character) in text.char_indices() {
        match character {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth == 1 => return Some(offset + 1),
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    None
}
