//! `request = command {argument} {key=value}`, without regard to what the words mean.

use super::Error;
use crate::{
    game::{
        Options,
        notation::{self, Grammar},
    },
    text::line::is_space,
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

/// The key and the value of a word like `columns=9`.
pub fn read_option(word: &str) -> Option<(&str, &str)> {
    notation::whole(word, option()).ok()
}

pub fn blanks<'a>() -> impl Grammar<'a, &'a str> {
    take_while(is_space)
}

fn word(text: &str) -> IResult<&str, &str> {
    terminated(take_while1(|c| !is_space(c)), blanks()).parse_complete(text)
}

/// A word up to its first `=`.
fn name<'a>() -> impl Grammar<'a, &'a str> {
    take_while1(|c| c != '=' && !is_space(c))
}

/// A word without a `=`.
fn argument<'a>() -> impl Grammar<'a, &'a str> {
    terminated(name(), not(char('=')))
}

/// `key=value`.
fn option<'a>() -> impl Grammar<'a, (&'a str, &'a str)> {
    separated_pair(name(), char('='), take_while(|c| !is_space(c)))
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
