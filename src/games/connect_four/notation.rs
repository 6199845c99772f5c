//! Boards, stones and columns as text.

use super::{Board, Column, Stone, rules::grid::Grid};
use crate::{
    game::{
        BoardError, Game, Message,
        notation::{self, Grammar},
    },
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_while1},
    character::complete::{char, digit1},
    combinator::{cut, recognize},
    multi::many0_count,
};
use std::{fmt, str::FromStr};

names!(
    Stone,
    "a stone (red or yellow)",
    Red = "red" | "rot",
    Yellow = "yellow" | "gelb"
);

enum Text<'a> {
    Moves(&'a str),
    Rows(&'a str),
}

fn text<'a>() -> impl Grammar<'a, Text<'a>> {
    let row = || take_while1(|c| matches!(c, '.' | 'r' | 'y' | 'R' | 'Y'));
    let rows = recognize((
        row(),
        char('/'),
        cut(row()),
        many0_count((char('/'), cut(row()))),
    ));
    alt((
        tag_no_case("start").map(|_| Text::Moves("")),
        digit1.map(Text::Moves),
        rows.map(Text::Rows),
    ))
}

fn from_moves(digits: &str) -> Result<Board, BoardError> {
    digits.bytes().try_fold(Board::new(), |board, digit| {
        match board.play(Column((digit - b'0').into())) {
            Ok(next) => Ok(next),
            Err(Message::UsedUp) => Err(BoardError::impossible("move-into-a-full-column")),
            Err(Message::NoSuchMove) => Err(BoardError::impossible("move-outside-columns-1-to-7")),
            Err(_) => Err(BoardError::impossible("move-after-the-end-of-the-game")),
        }
    })
}

fn from_rows(text: &str) -> Result<Board, BoardError> {
    let rows = || text.as_bytes().split(|&letter| letter == b'/');
    let columns = rows().next().map_or(0, <[u8]>::len);
    BoardError::require(rows().all(|row| row.len() == columns), "ragged-rows")?;
    let cells = text
        .bytes()
        .filter(|&letter| letter != b'/')
        .map(|letter| match letter {
            b'r' | b'R' => Some(Stone::Red),
            b'y' | b'Y' => Some(Stone::Yellow),
            _ => None,
        });
    Grid::from_cells(columns, (text.len() + 1) / (columns + 1), cells).map(Board::of)
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        match notation::board(
            word,
            text(),
            "rows of '.', 'r' and 'y' with '/' between them, 'start', or columns like 4453",
        )? {
            Text::Moves(digits) => from_moves(digits),
            Text::Rows(rows) => from_rows(rows),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::with_capacity(self.rows() * (self.columns() + 1));
        for row in (0..self.rows()).rev() {
            text.extend(
                (0..self.columns()).map(|column| match self.grid.at(column, row) {
                    Some(Stone::Red) => 'r',
                    Some(Stone::Yellow) => 'y',
                    None => '.',
                }),
            );
            text.extend((row > 0).then_some('/'));
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

impl FromStr for Column {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Column, WordError> {
        notation::word(word, notation::integer().map(Column), "a column number")
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
