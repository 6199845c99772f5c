//! Boards, views, stones and codes as text.
//!
//! A board reads `4x6x12/seed:7/code:2453/1325:0:3`, and a view is the same without the seed. This
//! module only reads the text into a [`Record`], which the rules then judge.

use super::rules::{Board, Code, Feedback, Record, Row, Rules, Secret, Stone, View};
use crate::{
    game::{
        BoardError,
        notation::{self, Grammar, byte, number, part},
    },
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::tag_no_case,
    character::complete::{char, digit1, u64},
    combinator::{cut, value},
    multi::many0,
    sequence::preceded,
};
use std::{
    fmt::{self, Write},
    str::FromStr,
};

names!(
    Stone,
    "a stone (maker or breaker)",
    Maker = "maker",
    Breaker = "breaker"
);

/// `1325`
fn code<'a>() -> impl Grammar<'a, Code> {
    digit1.map(|digits: &str| Code::new(digits.bytes().map(|digit| digit - b'0')))
}

/// `4x6x12`
fn size<'a>() -> impl Grammar<'a, [u32; 3]> {
    let times = || preceded(tag_no_case("x"), number());
    (number(), times(), times()).map(|(pins, colors, guesses)| [pins, colors, guesses])
}

/// `/code:2453`, `/code:hidden` or `/code:none`
fn secret<'a>() -> impl Grammar<'a, Secret> {
    let hidden = value(Secret::Hidden, tag_no_case("hidden"));
    let unset = value(Secret::Unset, tag_no_case("none"));
    let known = code().map(Secret::Known);
    part("code", alt((hidden, unset, known)))
}

/// `/1325:0:3/4325:0:4`
fn rows<'a>() -> impl Grammar<'a, Vec<Row>> {
    let count = || preceded(char(':'), byte());
    let row = (code(), count(), count()).map(|(guess, exact, misplaced)| Row {
        guess,
        feedback: Feedback { exact, misplaced },
    });
    // With `cut`, an error points into the row that is wrong, and not at the slash before it.
    many0(preceded(char('/'), cut(row)))
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let grammar = (size(), part("seed", u64), secret(), rows());
        let expected = "a board like 4x6x12/seed:7/code:2453/1325:0:3";
        let (size, seed, secret, rows) = notation::board(text, grammar, expected)?;
        Record { size, secret, rows }.to_board(seed)
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<View, BoardError> {
        let grammar = (size(), secret(), rows());
        let expected = "a view like 4x6x12/code:hidden/1325:0:3";
        let (size, secret, rows) = notation::board(text, grammar, expected)?;
        Record { size, secret, rows }.to_view()
    }
}

impl FromStr for Code {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Code, WordError> {
        notation::word(word, code(), "a code like 1325")
    }
}

fn write_size(f: &mut fmt::Formatter, rules: Rules) -> fmt::Result {
    write!(f, "{}x{}x{}", rules.pins(), rules.colors(), rules.guesses())
}

fn write_secret_and_rows(f: &mut fmt::Formatter, view: &View) -> fmt::Result {
    match view.secret {
        Secret::Unset => write!(f, "/code:none")?,
        Secret::Hidden => write!(f, "/code:hidden")?,
        Secret::Known(code) => write!(f, "/code:{code}")?,
    }
    for Row { guess, feedback } in view.rows() {
        write!(f, "/{guess}:{}:{}", feedback.exact, feedback.misplaced)?;
    }
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_size(f, self.rules())?;
        write!(f, "/seed:{}", self.seed)?;
        write_secret_and_rows(f, &self.whole)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_size(f, self.rules())?;
        write_secret_and_rows(f, self)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for &color in self.pins() {
            f.write_char(char::from(b'0' + color))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
