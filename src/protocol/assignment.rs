//! Requests in the assignment's own form: `abcSpielzug([leer,…,leer],rot,4);`.

use super::{Fault, Settings, answer, grammar::blanks};
use crate::{
    game::{
        Options, Strategy,
        notation::{self, Grammar},
    },
    games::connect_four::{
        Board,
        sml::{self, Farbe},
    },
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_while1},
    character::complete::char,
    combinator::{cut, opt, value, verify},
    multi::many0,
    sequence::{preceded, terminated},
};

const NAMES: [(Farbe, &str); 3] = [
    (Farbe::Leer, "leer"),
    (Farbe::Gelb, "gelb"),
    (Farbe::Rot, "rot"),
];

#[derive(Debug, PartialEq, Eq)]
pub struct Call {
    cells: Vec<Farbe>,
    stone: Farbe,
    pub column: i32,
}

fn sign<'a>(sign: char) -> impl Grammar<'a, char> {
    terminated(char(sign), blanks())
}

fn farbe<'a>() -> impl Grammar<'a, Farbe> {
    terminated(
        alt(NAMES.map(|(farbe, name)| value(farbe, tag_no_case(name)))),
        blanks(),
    )
}

/// Any name that ends in `Spielzug`, and the opening bracket.
fn opening<'a>() -> impl Grammar<'a, char> {
    let name = take_while1(|c: char| c.is_alphanumeric() || matches!(c, '_' | '\'' | '.' | '-'));
    let is_ours = |name: &str| {
        name.as_bytes()
            .last_chunk::<8>()
            .is_some_and(|end| end.eq_ignore_ascii_case(b"spielzug"))
    };
    preceded((blanks(), verify(name, is_ours), blanks()), sign('('))
}

impl Call {
    /// `None` if the line does not begin like a call.
    pub fn read(line: &str) -> Option<Result<Call, Fault>> {
        opening().parse_complete(line).ok()?;
        let cells = opt((farbe(), many0(preceded(sign(','), cut(farbe())))));
        let cells = cells
            .map(|cells| cells.map_or_else(Vec::new, |(first, rest)| [vec![first], rest].concat()));
        let arguments = (
            sign('['),
            cells,
            sign(']'),
            sign(','),
            farbe(),
            sign(','),
            notation::integer(),
            blanks(),
        );
        let call = (opening(), arguments, sign(')'), opt(sign(';')));
        let call = call.map(|(_, (_, cells, _, _, stone, _, column, _), _, _)| Call {
            cells,
            stone,
            column,
        });
        let expected = "xxxSpielzug([CELL,...,CELL],STONE,COLUMN); with cells and stone out of leer, gelb and rot";
        Some(
            notation::whole(line, call)
                .map_err(|at| Fault::Syntax(format!("at character {at}, expected {expected}"))),
        )
    }

    pub fn answer(&self, settings: &Settings) -> Result<String, Fault> {
        let player = (self.column == 0)
            .then(|| answer::player::<Board>(&Options::new(), settings))
            .transpose()?;
        let choose = |board: &Board, stone| player?.choose(board, stone, 0, &settings.limits);
        let (cells, column, message) =
            sml::with_player(&self.cells, self.stone, self.column, choose);
        let names = cells
            .iter()
            .flat_map(|cell| NAMES.iter().find(|(farbe, _)| farbe == cell))
            .map(|&(_, name)| name);
        Ok(format!(
            "([{}],{column},{message})",
            names.collect::<Vec<_>>().join(",")
        ))
    }
}
