//! Boards, stones and columns as text.

use super::{
    Board, Column, Stone,
    rules::{
        COLUMNS, Grid, ROWS,
        bitboard::{coordinates, each_cell},
    },
};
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
    combinator::{consumed, cut},
    multi::many1_count,
};
use std::{fmt, str::FromStr};

// The German names are those of the assignment. They belong to the protocol, in every language.
names!(
    Stone,
    "a stone (red or yellow)",
    Red = "red" | "rot",
    Yellow = "yellow" | "gelb"
);

/// The text of the largest board is shorter than this.
const MAX_TEXT: usize = (*COLUMNS.end() + 1) * *ROWS.end();

/// The two ways to write a board.
enum BoardText<'a> {
    /// The columns played so far on the 7×6 board, a digit for each.
    Moves(&'a str),
    /// The rows from the top, with `/` between them.
    Rows { text: &'a str, count: usize },
}

fn board_text<'a>() -> impl Grammar<'a, BoardText<'a>> {
    let row = || take_while1(|letter| matches!(letter, '.' | 'r' | 'y' | 'R' | 'Y'));
    // After a `/` nothing but a row can follow. With `cut`, an error points to that place.
    let further_row = (char('/'), cut(row()));
    let rows = consumed((row(), many1_count(further_row)));
    alt((
        tag_no_case("start").map(|_| BoardText::Moves("")),
        digit1.map(BoardText::Moves),
        rows.map(|(text, (_, further))| BoardText::Rows {
            text,
            count: 1 + further,
        }),
    ))
}

fn from_moves(digits: &str) -> Result<Board, BoardError> {
    digits
        .bytes()
        .map(|digit| Column((digit - b'0').into()))
        .try_fold(Board::new(), |board, column| board.play(column))
        .map_err(impossible_move)
}

/// Why a list of moves gives no board, if one of them meets with this `refusal`.
fn impossible_move(refusal: Message) -> BoardError {
    BoardError::impossible(match refusal {
        Message::UsedUp => "move-into-a-full-column",
        Message::NoSuchMove => "move-outside-columns-1-to-7",
        _ => "move-after-the-end-of-the-game",
    })
}

fn from_rows(text: &[u8], rows: usize) -> Result<Board, BoardError> {
    let columns = text.len() / rows;
    let has_full_length = text.len() == offset(columns, 0, columns, rows);
    let ends_in_place = |row| text[offset(columns, row, columns, rows)] == b'/';
    BoardError::require(
        has_full_length && (1..rows).all(ends_in_place),
        "ragged-rows",
    )?;
    let text = text.to_ascii_lowercase();
    let has = |column, row, stone| text[offset(column, row, columns, rows)] == letter(stone);
    Ok(Board::from_grid(Grid::from_fn(columns, rows, has)?))
}

/// Where a cell stands in the text. That begins with the top row, and each row has its `/` behind it.
fn offset(column: usize, row: usize, columns: usize, rows: usize) -> usize {
    (rows - 1 - row) * (columns + 1) + column
}

fn letter(stone: Stone) -> u8 {
    match stone {
        Stone::Red => b'r',
        Stone::Yellow => b'y',
    }
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        let expected =
            "rows of '.', 'r' and 'y' with '/' between them, 'start', or columns like 4453";
        match notation::board(word, board_text(), expected)? {
            BoardText::Moves(digits) => from_moves(digits),
            BoardText::Rows { text, count } => from_rows(text.as_bytes(), count),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Grid { columns, rows, .. } = self.grid;
        // Drawing the stones onto an empty board is much faster than a write for each cell.
        let mut text = [b'.'; MAX_TEXT];
        for row in 1..rows {
            text[offset(columns, row, columns, rows)] = b'/';
        }
        for stone in Board::STONES {
            for (column, row) in each_cell(self.grid.stones(stone)).map(coordinates) {
                text[offset(column, row, columns, rows)] = letter(stone);
            }
        }
        let length = offset(columns, 0, columns, rows);
        f.write_str(str::from_utf8(&text[..length]).map_err(|_| fmt::Error)?)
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
