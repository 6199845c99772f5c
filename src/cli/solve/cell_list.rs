//! A position as a list of all its cells.
//!
//! | list | red, yellow, empty | order |
//! |---|---|---|
//! | the UCI data set | `x`, `o`, `b` | column by column, each from the bottom |
//! | Kaggle's ConnectX | `1`, `2` or `-1`, `0` | row by row, from the top |

use super::{dialect::Dialect, token::Token, unreadable::Unreadable};
use crate::{games::connect_four::Board, text::joined};

/// The letters of our own notation for red, yellow and an empty cell.
const LETTERS: [char; 3] = ['r', 'y', '.'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Uci,
    Kaggle,
}

impl Kind {
    fn letter_for(self, token: &Token) -> Option<char> {
        let marks = match self {
            Kind::Uci => ["x", "o", "b"],
            Kind::Kaggle => ["1", "2", "0"],
        };
        // Some data sets write the second player as -1.
        let word = if token.word == "-1" { "2" } else { token.word };
        let index = marks
            .iter()
            .position(|mark| mark.eq_ignore_ascii_case(word))?;
        Some(LETTERS[index])
    }

    /// Where the list has this cell. Both count from 0, and the rows from the top.
    fn index(self, column: usize, row: usize, dialect: &Dialect) -> usize {
        match self {
            Kind::Uci => column * dialect.rows() + (dialect.rows() - 1 - row),
            Kind::Kaggle => row * dialect.columns() + column,
        }
    }
}

/// The board, if the `tokens` begin with a list of cells.
pub fn read(tokens: &[Token], dialect: &Dialect) -> Option<Result<Board, Unreadable>> {
    [Kind::Uci, Kind::Kaggle].into_iter().find_map(|kind| {
        let letters = Vec::from_iter(tokens.iter().map_while(|token| kind.letter_for(token)));
        // As moves, these marks name three columns at most, which are full by then.
        let is_too_long_for_moves = letters.len() > 3 * dialect.rows();
        is_too_long_for_moves.then(|| board(kind, &letters, tokens, dialect))
    })
}

fn board(
    kind: Kind,
    letters: &[char],
    tokens: &[Token],
    dialect: &Dialect,
) -> Result<Board, Unreadable> {
    let (columns, rows, cells) = (dialect.columns(), dialect.rows(), dialect.cells());
    // Behind a closing bracket, a number is a label and no cell. A list of rows has several brackets.
    let is_closed = letters.len() >= cells && tokens[cells - 1].separator.contains(']');
    let has_score = letters.len() == cells + 1 && tokens[cells].word == "-1";
    let found = if has_score || (is_closed && letters.len() < cells + columns) {
        cells
    } else {
        letters.len()
    };
    if found == cells + 1 {
        return Err(Unreadable::SpareCell(cells));
    }
    if found != cells {
        return Err(Unreadable::CellCount {
            found,
            columns,
            rows,
        });
    }
    let row_text = |row| {
        String::from_iter((0..columns).map(|column| letters[kind.index(column, row, dialect)]))
    };
    let text = joined((0..rows).map(row_text), "/");
    text.parse().map_err(|cause| Unreadable::Board(text, cause))
}
