//! The small `nom` parsers that the notations of all games are made of.

use super::BoardError;
use crate::text::WordError;
use nom::{
    Parser,
    bytes::complete::tag_no_case,
    character::complete::{char, digit1, one_of},
    combinator::{all_consuming, opt},
    sequence::preceded,
};
use std::fmt::{self, Display};

/// A `nom` parser that reads a `T` from text. The trait only gives that long bound a short name.
pub trait Grammar<'a, T>: Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>> {}
impl<'a, T, P: Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>> Grammar<'a, T>
    for P
{
}

/// Reads all of `text`, or gives the number of the character at which that fails, from 1.
pub fn whole<'a, T>(text: &'a str, grammar: impl Grammar<'a, T>) -> Result<T, usize> {
    let unread = match all_consuming(grammar).parse_complete(text) {
        Ok((_, value)) => return Ok(value),
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => error.input,
        Err(nom::Err::Incomplete(_)) => "",
    };
    let read = &text[..text.len() - unread.len()];
    Err(read.chars().count() + 1)
}

/// Reads all of a board's `text`.
pub fn board<'a, T>(
    text: &'a str,
    grammar: impl Grammar<'a, T>,
    expected: &'static str,
) -> Result<T, BoardError> {
    whole(text.trim(), grammar).map_err(|at| BoardError::unreadable(at, expected))
}

/// Reads all of a `word`.
pub fn word<'a, T>(
    word: &'a str,
    grammar: impl Grammar<'a, T>,
    expected: &'static str,
) -> Result<T, WordError> {
    whole(word.trim(), grammar).map_err(|_| WordError::new(word, expected))
}

/// Digits. A number that is too large reads as the largest `u32`, which the rules then refuse.
pub fn number<'a>() -> impl Grammar<'a, u32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX))
}

/// Like [`number`], for what is never more than a byte.
pub fn byte<'a>() -> impl Grammar<'a, u8> {
    number().map(|number| u8::try_from(number).unwrap_or(u8::MAX))
}

/// A whole number with an optional sign, which may be Standard ML's `~`.
pub fn integer<'a>() -> impl Grammar<'a, i32> {
    (opt(one_of("+-~")), number()).map(|(sign, number)| {
        let size = i32::try_from(number).unwrap_or(i32::MAX);
        if matches!(sign, Some('-' | '~')) {
            -size
        } else {
            size
        }
    })
}

/// `/name:` and a value: one part of a board.
pub fn part<'a, T>(name: &'static str, value: impl Grammar<'a, T>) -> impl Grammar<'a, T> {
    preceded((char('/'), tag_no_case(name), char(':')), value)
}

/// Writes `items` with commas between them.
pub fn list(f: &mut fmt::Formatter, items: impl IntoIterator<Item: Display>) -> fmt::Result {
    for (index, item) in items.into_iter().enumerate() {
        if index > 0 {
            f.write_str(",")?;
        }
        item.fmt(f)?;
    }
    Ok(())
}
