//! `request = command {argument} {key=value}`, without regard to what the words mean.

use super::Error;
use crate::game::{
    Options,
    notation::{self, Grammar},
};
use nom::{
    IResult, Parser,
    bytes::complete::{take_while, take_while1},
    character::complete::char,
    combinator::not,
    multi::{fold_many0, many0},
    sequence::{separated_pair, terminated},
};

/// A line taken apart.
#[derive(Debug, PartialEq, Eq)]
pub struct Words<'a> {
    pub command: &'a str,
    pub arguments: Vec<&'a str>,
    pub options: Options,
}

/// Any space: also a no-break one, as pasted from a web page, and one of no width, as is left
/// where two files were joined.
pub fn is_blank(c: char) -> bool {
    // Nearly every character is settled by the first, quick test.
    !c.is_ascii_graphic() && (c.is_whitespace() || c == '\u{feff}')
}

pub fn trimmed(line: &str) -> &str {
    line.trim_matches(is_blank)
}

pub fn is_comment(line: &str) -> bool {
    trimmed(line).starts_with('#')
}

/// Whether a line is to be skipped.
pub fn is_blank_or_comment(line: &str) -> bool {
    matches!(trimmed(line).as_bytes(), [] | [b'#', ..])
}

/// The key and the value of a word like `columns=9`.
pub fn read_option(word: &str) -> Option<(&str, &str)> {
    notation::whole(word, option()).ok()
}

pub fn blanks<'a>() -> impl Grammar<'a, &'a str> {
    take_while(is_blank)
}

fn word(text: &str) -> IResult<&str, &str> {
    terminated(take_while1(|c| !is_blank(c)), blanks()).parse_complete(text)
}

/// A word up to its first `=`.
fn name<'a>() -> impl Grammar<'a, &'a str> {
    take_while1(|c| c != '=' && !is_blank(c))
}

/// A word without a `=`.
fn argument<'a>() -> impl Grammar<'a, &'a str> {
    terminated(name(), not(char('=')))
}

/// `key=value`.
fn option<'a>() -> impl Grammar<'a, (&'a str, &'a str)> {
    separated_pair(name(), char('='), take_while(|c| !is_blank(c)))
}

pub fn words(line: &str) -> Result<Words<'_>, Error> {
    let arguments = many0(terminated(argument(), blanks()));
    let options = fold_many0(
        terminated(option(), blanks()),
        Options::new,
        |options, (key, value)| options.with(key, value),
    );
    let request =
        (blanks(), word, arguments, options).map(|(_, command, arguments, options)| Words {
            command,
            arguments,
            options,
        });
    notation::whole(line, request).map_err(|at| {
        Error::syntax(format!(
            "at character {at}, expected key=value: options come last, with no space around '='"
        ))
    })
}
