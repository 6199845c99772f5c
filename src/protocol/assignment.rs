//! Requests in the form of the 1998 assignment: `abcSpielzug([leer,…,leer],rot,4);`.

use super::{Answer, Error, Settings, grammar::blanks};
use crate::{
    game::{
        OptionError, Strategy,
        notation::{self, Grammar},
    },
    games::connect_four::{
        Board, Computer,
        sml::{self, Farbe},
    },
    text::joined,
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_while1},
    character::complete::char,
    combinator::{cut, opt, value, verify},
    multi::many0,
    sequence::{delimited, preceded, terminated},
};
use std::fmt;

const FORM: &str =
    "xxxSpielzug([CELL,...,CELL],STONE,COLUMN); with cells and stone out of leer, gelb and rot";

/// The arguments of a call such as `abcSpielzug([leer,…,leer],rot,4);`. It prints in that form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    /// The board, row by row from the top left.
    pub cells: Vec<Farbe>,
    /// The stone to drop.
    pub stone: Farbe,
    /// Where to drop it. 0 lets the computer choose.
    pub column: i32,
}

const fn name(farbe: Farbe) -> &'static str {
    match farbe {
        Farbe::Leer => "leer",
        Farbe::Gelb => "gelb",
        Farbe::Rot => "rot",
    }
}

/// The names of the cells, with commas between them.
pub(super) fn cell_list(cells: &[Farbe]) -> String {
    joined(cells.iter().copied().map(name), ",")
}

/// A bracket or the like, and the spaces after it.
fn sign<'a>(sign: char) -> impl Grammar<'a, char> {
    terminated(char(sign), blanks())
}

fn farbe<'a>() -> impl Grammar<'a, Farbe> {
    let each =
        [Farbe::Leer, Farbe::Gelb, Farbe::Rot].map(|farbe| value(farbe, tag_no_case(name(farbe))));
    terminated(alt(each), blanks())
}

/// `[leer,rot,…]`. After a comma, `cut` makes a mistake count where it is.
fn cells<'a>() -> impl Grammar<'a, Vec<Farbe>> {
    let some = (farbe(), many0(preceded(sign(','), cut(farbe()))));
    let some = some.map(|(first, rest)| [vec![first], rest].concat());
    delimited(
        sign('['),
        opt(some).map(Option::unwrap_or_default),
        sign(']'),
    )
}

/// Any name that ends in `Spielzug`, and the opening bracket.
fn opening<'a>() -> impl Grammar<'a, char> {
    let name = take_while1(|c: char| c.is_alphanumeric() || matches!(c, '_' | '\'' | '.' | '-'));
    let ends_in_spielzug = |name: &str| {
        let end = name.as_bytes().last_chunk::<8>();
        end.is_some_and(|end| end.eq_ignore_ascii_case(b"spielzug"))
    };
    preceded(
        (blanks(), verify(name, ends_in_spielzug), blanks()),
        sign('('),
    )
}

fn call<'a>() -> impl Grammar<'a, Call> {
    let stone = preceded(sign(','), farbe());
    let column = delimited(sign(','), notation::integer(), blanks());
    let arguments = (cells(), stone, column).map(|(cells, stone, column)| Call {
        cells,
        stone,
        column,
    });
    delimited(opening(), arguments, (sign(')'), opt(sign(';'))))
}

impl Call {
    /// `None` if the line does not begin like a call.
    pub(super) fn read(line: &str) -> Option<Result<Call, Error>> {
        opening().parse_complete(line).ok()?;
        let call = notation::whole(line, call());
        Some(call.map_err(|at| Error::syntax(format!("at character {at}, expected {FORM}"))))
    }

    pub(super) fn asks_the_computer(&self) -> bool {
        self.column == 0
    }

    pub(super) fn answer(&self, settings: &Settings) -> Result<Answer, Error> {
        let player = match &settings.player {
            Some(name) if self.asks_the_computer() => {
                name.parse().map_err(|cause| OptionError::Value {
                    key: "player",
                    cause,
                })?
            }
            _ => Computer::Best,
        };
        let choose = |board: &Board, stone| player.choose(board, stone, 0, &settings.limits);
        let (cells, column, message) =
            sml::with_player(&self.cells, self.stone, self.column, choose);
        Ok(Answer::Assignment {
            cells,
            column,
            message,
        })
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // Standard ML writes a minus as `~`.
        let column = self.column.to_string().replace('-', "~");
        write!(
            f,
            "xxxSpielzug([{}],{},{column});",
            cell_list(&self.cells),
            name(self.stone)
        )
    }
}
