//! What the notations of all games are made of.

use crate::{BoardError, WordError};
use nom::{
    Parser,
    bytes::complete::tag_no_case,
    character::complete::{char, digit1, one_of},
    combinator::{all_consuming, opt},
    sequence::preceded,
};
use std::fmt::{self, Display};

/// A `nom` parser on text.
pub trait Grammar<'a, T>: Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>> {}
impl<'a, T, P: Parser<&'a str, Output = T, Error = nom::error::Error<&'a str>>> Grammar<'a, T>
    for P
{
}

/// Reads all of `text`, or gives the number of the character at which that fails.
pub fn whole<'a, T>(text: &'a str, grammar: impl Grammar<'a, T>) -> Result<T, usize> {
    match all_consuming(grammar).parse_complete(text) {
        Ok((_, value)) => Ok(value),
        Err(nom::Err::Error(error) | nom::Err::Failure(error)) => Err(place(text, error.input)),
        Err(nom::Err::Incomplete(_)) => Err(place(text, "")),
    }
}

/// The number of the character of `text` at which its `rest` begins.
pub fn place(text: &str, rest: &str) -> usize {
    text[..text.len() - rest.len()].chars().count() + 1
}

/// Reads all of a board's `text`.
pub fn board<'a, T>(
    text: &'a str,
    grammar: impl Grammar<'a, T>,
    expected: &'static str,
) -> Result<T, BoardError> {
    whole(text.trim(), grammar).map_err(|at| BoardError::Unreadable { at, expected })
}

/// Reads all of a `word`.
pub fn word<'a, T>(
    word: &'a str,
    grammar: impl Grammar<'a, T>,
    expected: &'static str,
) -> Result<T, WordError> {
    whole(word.trim(), grammar).map_err(|_| WordError::new(word, expected))
}

/// The value that has this name, in any letter case.
pub fn named<T: Copy>(
    word: &str,
    names: &[(&str, T)],
    expected: &'static str,
) -> Result<T, WordError> {
    let found = names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word.trim()));
    found
        .map(|&(_, value)| value)
        .ok_or_else(|| WordError::new(word, expected))
}

/// Digits. A number too large for any rule reads as the largest there is, and is then refused by the rules.
pub fn number<'a>() -> impl Grammar<'a, u32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(u32::MAX))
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

/// Gives an enum without fields its `Display` and `FromStr`. The first name of each value is the one written.
macro_rules! names {
    ($type:ty, $expected:expr, $($value:ident = $name:literal $(| $other:literal)*),+ $(,)?) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(match self { $(Self::$value => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::WordError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                $crate::notation::named(word, &[$(($name, Self::$value) $(, ($other, Self::$value))*),+], $expected)
            }
        }
    };
}
pub(crate) use names;

/// Like `number`, for what is never more than a byte.
pub fn byte<'a>() -> impl Grammar<'a, u8> {
    number().map(|number| u8::try_from(number).unwrap_or(u8::MAX))
}

/// `/name:` and a value: one part of a board.
pub fn part<'a, T>(name: &'static str, value: impl Grammar<'a, T>) -> impl Grammar<'a, T> {
    preceded((char('/'), tag_no_case(name), char(':')), value)
}

/// Writes `items` with commas between them.
pub fn list(f: &mut fmt::Formatter, items: impl IntoIterator<Item: Display>) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        f.write_str(if index == 0 { "" } else { "," })
            .and_then(|()| item.fmt(f))
    })
}

pub fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(between)
}

/// `line`, with ` key=value` for each of `pairs`.
pub fn with_pairs(line: String, pairs: Vec<(&str, impl Display)>) -> String {
    pairs
        .into_iter()
        .fold(line, |line, (key, value)| format!("{line} {key}={value}"))
}
