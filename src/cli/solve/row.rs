//! A line as a row of a table, whose fields `--fields` counts.
//!
//! ```text
//! 7,,"Lee, A",[4, 4, 5, 3],-2       five fields, of which the second is empty
//! ```

use super::unreadable::Unreadable;
use crate::protocol::grammar;
use std::ops::{Range, RangeInclusive};

/// A line is split at the first of these that occurs in it, or else at spaces.
const DELIMITERS: [char; 4] = ['\t', ';', '|', ','];

/// Each character of `line` that stands outside quotes and brackets, with its offset.
fn outer_characters(line: &str) -> Vec<(usize, char)> {
    let mut outer = Vec::new();
    let mut is_quoted = false;
    let mut brackets = 0_usize;
    for (offset, character) in line.char_indices() {
        match character {
            '"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            '(' | '[' | '{' => brackets += 1,
            ')' | ']' | '}' => brackets = brackets.saturating_sub(1),
            _ if brackets == 0 => outer.push((offset, character)),
            _ => {}
        }
    }
    outer
}

/// The character between the fields of `line`, or `None` if spaces separate them.
pub fn delimiter(line: &str) -> Option<char> {
    let outer = outer_characters(line);
    let occurs = |delimiter: &char| outer.iter().any(|(_, character)| character == delimiter);
    DELIMITERS.into_iter().find(occurs)
}

/// Where each field lies in `line`.
fn spans(line: &str) -> Vec<Range<usize>> {
    let delimiter = delimiter(line);
    let ends_field = |character| match delimiter {
        Some(delimiter) => character == delimiter,
        None => grammar::is_blank(character),
    };

    let mut spans = Vec::new();
    let mut start = 0;
    for (offset, character) in outer_characters(line) {
        if ends_field(character) {
            spans.push(start..offset);
            start = offset + character.len_utf8();
        }
    }
    spans.push(start..line.len());
    // Several spaces are one gap, while two commas have an empty field between them.
    spans.retain(|span| delimiter.is_some() || !span.is_empty());
    spans
}

/// The text of each field, without quotes and spaces around it.
pub fn fields(line: &str) -> Vec<&str> {
    let bare = |span: Range<usize>| grammar::trimmed(&line[span]).trim_matches('"');
    spans(line).into_iter().map(bare).collect()
}

/// The part of `line` that has these `fields`, which count from 1. A range without an end has `usize::MAX`.
pub fn part<'a>(line: &'a str, fields: &RangeInclusive<usize>) -> Result<&'a str, Unreadable> {
    let (first, last) = (*fields.start(), *fields.end());
    let mut spans = spans(line);
    if first > 1
        && let Some(halves) = split_after_label(line, &spans)
    {
        spans = halves.into();
    }
    let last = if last == usize::MAX {
        spans.len().max(first)
    } else {
        last
    };
    if last > spans.len() {
        return Err(Unreadable::TooFewFields(spans.len()));
    }
    Ok(&line[spans[first - 1].start..spans[last - 1].end])
}

/// In `17 4,4,5,3` the space separates two fields, and the commas belong to the second.
fn split_after_label(line: &str, spans: &[Range<usize>]) -> Option<[Range<usize>; 2]> {
    let first = &line[spans.first()?.clone()];
    let (label, rest) = first.trim_start().split_once(' ')?;
    let are_numbers = [label, rest.trim()]
        .iter()
        .all(|word| word.parse::<u32>().is_ok());
    let gap = first.len() - rest.len();
    (are_numbers && line[first.len()..].starts_with(',')).then_some([0..gap, gap..line.len()])
}
