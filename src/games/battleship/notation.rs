//! Boards, views, stones and moves as text. A board is one word, here broken at its slashes:
//!
//! ```text
//! size:5/fleet:2,1/touching:never/extra-shot:yes/seed:7
//! /first:A1h,A3h/second:B2v,E5h
//! /first-shots:B2-hit,B3-sunk2,A1-miss/second-shots:
//! ```
//!
//! A view has no seed, and has `hidden` for each of the other side's ships. This module only reads
//! the text into a [`Record`], which the rules then judge.

use super::rules::{
    Board, Cell, Direction, Field, Move, Outcome, Rules, Shot, Stone, Touching, View,
    record::{ListedRules, ListedShip, ListedSide, Record},
};
use crate::{
    game::{
        BoardError, Game,
        notation::{self, Grammar, byte, list, part},
    },
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::tag_no_case,
    character::complete::{alpha1, char, satisfy, u64},
    combinator::{opt, value},
    multi::{separated_list0, separated_list1},
    sequence::{preceded, separated_pair},
};
use std::{
    fmt::{self, Write},
    iter,
    str::FromStr,
};

names!(
    Stone,
    "a stone (first or second)",
    First = "first",
    Second = "second"
);
names!(Direction, "h or v", Horizontal = "h", Vertical = "v");
names!(
    Touching,
    "never, corners or allowed",
    Never = "never",
    Corners = "corners",
    Allowed = "allowed"
);

/// `B3`
fn cell<'a>() -> impl Grammar<'a, Cell> {
    let letter = satisfy(|c| c.is_ascii_alphabetic());
    let column = letter.map(|letter| letter.to_ascii_uppercase() as u8 - b'A' + 1);
    (column, byte()).map(|(column, row)| Cell { column, row })
}

/// `h` or `v`
fn direction<'a>() -> impl Grammar<'a, Direction> {
    alpha1.map_res(str::parse)
}

/// `5,4,3`
fn fleet<'a>() -> impl Grammar<'a, Vec<u8>> {
    separated_list1(char(','), byte())
}

/// `size:5/fleet:2,1/touching:never/extra-shot:yes`
fn rules<'a>() -> impl Grammar<'a, ListedRules> {
    let yes = value(true, tag_no_case("yes"));
    let no = value(false, tag_no_case("no"));
    let parts = (
        preceded(tag_no_case("size:"), byte()),
        part("fleet", fleet()),
        part("touching", alpha1.map_res(str::parse)),
        part("extra-shot", alt((yes, no))),
    );
    parts.map(|(size, fleet, touching, extra_shot)| ListedRules {
        size,
        fleet,
        touching,
        extra_shot,
    })
}

/// `A1h,B3v` or `hidden,hidden`
fn ships<'a>() -> impl Grammar<'a, Vec<ListedShip>> {
    let seen = (cell(), direction()).map(|(start, direction)| ListedShip::At(start, direction));
    let hidden = value(ListedShip::Hidden, tag_no_case("hidden"));
    separated_list0(char(','), alt((seen, hidden)))
}

/// `B2-hit,B3-sunk2,A1-miss`
fn shots<'a>() -> impl Grammar<'a, Vec<Shot>> {
    let outcome = alt((
        value(Outcome::Miss, tag_no_case("miss")),
        value(Outcome::Hit, tag_no_case("hit")),
        preceded(tag_no_case("sunk"), byte()).map(Outcome::Sunk),
    ));
    let shot = separated_pair(cell(), char('-'), outcome);
    let shot = shot.map(|(cell, outcome)| Shot { cell, outcome });
    separated_list0(char(','), shot)
}

/// `/first:…/second:…/first-shots:…/second-shots:…`
fn sides<'a>() -> impl Grammar<'a, [ListedSide; 2]> {
    let side = |ships, shots| ListedSide { ships, shots };
    let parts = (
        part("first", ships()),
        part("second", ships()),
        part("first-shots", shots()),
        part("second-shots", shots()),
    );
    parts.map(move |(first, second, first_shots, second_shots)| {
        [side(first, first_shots), side(second, second_shots)]
    })
}

/// Reads the value of the rule `fleet`.
pub(super) fn read_fleet(word: &str) -> Result<Vec<u8>, WordError> {
    notation::word(word, fleet(), "a list of lengths like 5,4,3,3,2")
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Board, BoardError> {
        let grammar = (rules(), part("seed", u64), sides());
        let expected = "a board as 'new battleship' writes it";
        let (rules, seed, [first, second]) = notation::board(text, grammar, expected)?;
        let record = Record {
            rules,
            first,
            second,
        };
        record.to_board(seed)
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<View, BoardError> {
        let expected = "a view as 'view battleship' writes it";
        let (rules, [first, second]) = notation::board(text, (rules(), sides()), expected)?;
        let record = Record {
            rules,
            first,
            second,
        };
        record.to_view()
    }
}

impl FromStr for Cell {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Cell, WordError> {
        notation::word(word, cell(), "a cell like B3")
    }
}

impl FromStr for Move {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Move, WordError> {
        let expected = "a shot like B3, or a place like B3h or B3v";
        match notation::word(word, (cell(), opt(direction())), expected)? {
            (start, Some(direction)) => Ok(Move::Place(start, direction)),
            (cell, None) => Ok(Move::Shoot(cell)),
        }
    }
}

fn write_rules(f: &mut fmt::Formatter, rules: &Rules) -> fmt::Result {
    write!(f, "size:{}/fleet:", rules.size())?;
    list(f, rules.fleet())?;
    let extra_shot = if rules.extra_shot() { "yes" } else { "no" };
    write!(f, "/touching:{}/extra-shot:{extra_shot}", rules.touching())
}

fn write_ships(f: &mut fmt::Formatter, field: &Field) -> fmt::Result {
    if field.is_hidden() {
        list(f, iter::repeat_n("hidden", field.placed()))
    } else {
        list(f, field.ships().map(Move::placing))
    }
}

fn write_sides(f: &mut fmt::Formatter, view: &View) -> fmt::Result {
    for stone in Board::STONES {
        write!(f, "/{stone}:")?;
        write_ships(f, view.field(stone))?;
    }
    for stone in Board::STONES {
        write!(f, "/{stone}-shots:")?;
        list(f, view.field(stone.other()).shots())?;
    }
    Ok(())
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_rules(f, &self.rules())?;
        write!(f, "/seed:{}", self.seed)?;
        write_sides(f, &self.whole)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write_rules(f, &self.rules())?;
        write_sides(f, self)
    }
}

/// A column that has no letter is written `?`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let letter = match self.column {
            1..=26 => char::from(b'A' + self.column - 1),
            _ => '?',
        };
        f.write_char(letter)?;
        self.row.fmt(f)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Place(cell, direction) => write!(f, "{cell}{direction}"),
            Move::Shoot(cell) => cell.fmt(f),
        }
    }
}

impl fmt::Display for Shot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.cell.fmt(f)?;
        match self.outcome {
            Outcome::Miss => f.write_str("-miss"),
            Outcome::Hit => f.write_str("-hit"),
            Outcome::Sunk(length) => write!(f, "-sunk{length}"),
        }
    }
}
