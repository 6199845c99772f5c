//! Boards, views, stones and codes as text.

use super::{Board, Code, Feedback, Row, Rules, Stone, View, rules::Secret};
use crate::{
    game::{
        BoardError, Status,
        list::List,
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
use std::{fmt, str::FromStr};

names!(
    Stone,
    "a stone (maker or breaker)",
    Maker = "maker",
    Breaker = "breaker"
);

fn code<'a>() -> impl Grammar<'a, Code> {
    digit1.map(|digits: &str| Code::new(digits.bytes().map(|digit| digit - b'0')))
}

fn size<'a>() -> impl Grammar<'a, [usize; 3]> {
    let next = || preceded(tag_no_case("x"), number());
    (number(), next(), next())
        .map(|(pins, colors, guesses)| [pins, colors, guesses].map(|number| number as usize))
}

fn secret<'a>() -> impl Grammar<'a, Secret> {
    part(
        "code",
        alt((
            value(Secret::Hidden, tag_no_case("hidden")),
            value(Secret::Unset, tag_no_case("none")),
            code().map(Secret::Known),
        )),
    )
}

fn rows<'a>() -> impl Grammar<'a, Vec<Row>> {
    let count = || preceded(char(':'), byte());
    let row = (code(), count(), count()).map(|(guess, exact, misplaced)| Row {
        guess,
        feedback: Feedback { exact, misplaced },
    });
    many0(preceded(char('/'), cut(row)))
}

/// Judges what was read.
fn checked(
    [pins, colors, guesses]: [usize; 3],
    secret: Secret,
    rows: Vec<Row>,
) -> Result<View, BoardError> {
    let rules = Rules::new(pins, colors, guesses)
        .map_err(|_| BoardError::impossible("rules-out-of-range"))?;
    let view = rows.into_iter().try_fold(
        View {
            rules,
            secret,
            rows: List::new(),
        },
        |view, Row { guess, feedback }| {
            BoardError::require(secret != Secret::Unset, "guess-before-the-code-is-set")?;
            BoardError::require(
                view.status() == Status::Turn(Stone::Breaker),
                "guess-after-the-end-of-the-game",
            )?;
            BoardError::require(rules.allows(guess), "guess-of-wrong-length-or-colour")?;
            Ok(view.with_row(guess, feedback))
        },
    )?;
    if let Secret::Known(code) = secret {
        BoardError::require(rules.allows(code), "code-of-wrong-length-or-colour")?;
        BoardError::require(
            view.rows()
                .all(|row| code.feedback(row.guess) == row.feedback),
            "feedback-contradicts-the-code",
        )?;
    } else {
        BoardError::require(
            view.possible_codes().next().is_some(),
            "no-code-fits-the-feedback",
        )?;
    }
    Ok(view)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let grammar = (size(), part("seed", u64), secret(), rows());
        let (size, seed, secret, rows) = notation::board(
            text,
            grammar,
            "a board like 4x6x12/seed:7/code:2453/1325:0:3",
        )?;
        BoardError::require(secret != Secret::Hidden, "only-a-view-hides-the-code")?;
        Ok(Board {
            seed,
            whole: checked(size, secret, rows)?,
        })
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<View, BoardError> {
        let (size, secret, rows) = notation::board(
            text,
            (size(), secret(), rows()),
            "a view like 4x6x12/code:hidden/1325:0:3",
        )?;
        checked(size, secret, rows)
    }
}

fn write(f: &mut fmt::Formatter, view: &View, seed: Option<u64>) -> fmt::Result {
    write!(
        f,
        "{}x{}x{}",
        view.rules.pins(),
        view.rules.colors(),
        view.rules.guesses()
    )?;
    seed.into_iter()
        .try_for_each(|seed| write!(f, "/seed:{seed}"))?;
    match view.secret {
        Secret::Unset => write!(f, "/code:none"),
        Secret::Hidden => write!(f, "/code:hidden"),
        Secret::Known(code) => write!(f, "/code:{code}"),
    }?;
    view.rows().try_for_each(|Row { guess, feedback }| {
        write!(f, "/{guess}:{}:{}", feedback.exact, feedback.misplaced)
    })
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, &self.whole, Some(self.seed))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, self, None)
    }
}

impl FromStr for Code {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Code, WordError> {
        notation::word(word, code(), "a code like 1325")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.pins()
            .iter()
            .try_for_each(|&color| fmt::Write::write_char(f, (b'0' + color).into()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Code({self})")
    }
}
