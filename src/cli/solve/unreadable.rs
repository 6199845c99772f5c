//! Why a line of a list gives no position.

use crate::{game::BoardError, protocol::MAX_LINE, text::quoted};
use std::fmt;

#[derive(Debug)]
pub enum Unreadable {
    /// With the number of the byte.
    NotUtf8(usize),
    TooLong,
    /// With how many fields the line has.
    TooFewFields(usize),
    /// The line has only words, and none of them is a head that is known.
    Title,
    /// An object has none of the keys for a position.
    NoKey,
    /// A list of objects, as a whole JSON file has it.
    SeveralObjects,
    WiderThanHeader,
    /// With the number of the line in which the row begins.
    OpenQuote(u64),
    /// The fields that should hold the position are empty.
    NoPosition,
    /// The moves have become a number with an exponent.
    Rounded,
    /// `--fields` takes in this word, which is not part of the position.
    ExtraField(String),
    /// With the word that was taken for a board.
    Board(String, BoardError),
    Move {
        /// From 1.
        number: usize,
        word: String,
        cause: BadMove,
    },
    CellCount {
        found: usize,
        columns: usize,
        rows: usize,
    },

    // The moves break off, and go on.
    EmptyField,
    MixedSeparators,
    NoMove(String),

    // The line can be read in two ways.
    /// The first field is the position, or a label for the one that begins with the second.
    TwoPositions {
        first: String,
        second: String,
        /// What picks the second.
        flag: &'static str,
    },
    /// With the numbers of two fields whose heads both name a position.
    TwoHeads {
        first: usize,
        second: usize,
    },
    /// Under a header that is not understood, the first field is a move or the number of the row.
    IndexOrMove,
    MoveOrScore {
        first: String,
        second: String,
    },
    OneMoveOrTwo(String),
    /// With the number of cells. There is one more, at the start or at the end.
    SpareCell(usize),
}

#[derive(Debug)]
pub enum BadMove {
    /// Column 0, where columns count from 1.
    Zero,
    /// With how many columns there are.
    NoSuchColumn(usize),
    FullColumn,
    /// With the row on which the stone lands.
    WrongRow(usize),
    AfterTheEnd,
}

impl fmt::Display for Unreadable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Unreadable::NotUtf8(byte) => write!(f, "byte {byte} is not valid UTF-8"),
            Unreadable::TooLong => write!(f, "it is longer than {} KiB", MAX_LINE / 1024),
            Unreadable::TooFewFields(count) => {
                write!(f, "it ends with field {count}, before the position does")
            }
            Unreadable::Title => write!(
                f,
                "this is a title, or a header that does not tell where the positions are; --fields does that"
            ),
            Unreadable::NoKey => write!(f, "it has none of the keys board, position and moves"),
            Unreadable::SeveralObjects => {
                write!(f, "it is a list of objects; write one object on each line")
            }
            Unreadable::WiderThanHeader => write!(
                f,
                "it has more fields than the header; give each field a head, and put a list of moves in quotes"
            ),
            Unreadable::OpenQuote(line) => write!(
                f,
                "a quote in line {line} is not closed, so nothing was read from there to here"
            ),
            Unreadable::NoPosition => write!(
                f,
                "the position is missing; the empty board is written start"
            ),
            Unreadable::Rounded => write!(
                f,
                "the moves are saved as a number with an exponent, and may be rounded; save them as text"
            ),
            Unreadable::ExtraField(word) => {
                let word = quoted(word);
                write!(
                    f,
                    "{word} stands in the fields of the position, and is no part of it"
                )
            }
            Unreadable::Board(word, cause) => write!(f, "{}: {cause}", quoted(word)),
            Unreadable::Move {
                number,
                word,
                cause,
            } => {
                write!(f, "move {number}, {}, {cause}", quoted(word))
            }
            Unreadable::CellCount {
                found,
                columns,
                rows,
            } => write!(
                f,
                "it lists {found} cells, but a board of {columns}x{rows} has {}; --size names another, and --fields picks the cells",
                columns * rows
            ),
            Unreadable::EmptyField => write!(f, "there is an empty field before a move"),
            Unreadable::MixedSeparators => {
                write!(f, "the moves have different separators between them")
            }
            Unreadable::NoMove(word) => {
                write!(
                    f,
                    "{} stands in a list of moves, and is no move; --fields picks the position",
                    quoted(word)
                )
            }
            Unreadable::TwoPositions {
                first,
                second,
                flag,
            } => write!(
                f,
                "the position is {} (--fields 1), or it begins with {} ({flag})",
                quoted(first),
                quoted(second)
            ),
            Unreadable::TwoHeads { first, second } => write!(
                f,
                "the header names two fields that may hold the position (--fields {first} or --fields {second})"
            ),
            Unreadable::IndexOrMove => write!(
                f,
                "the first field is a move (--fields 1-), or the number of the row (--fields 2, or 2- for a list)"
            ),
            Unreadable::MoveOrScore { first, second } => write!(
                f,
                "this is the move {first} with the score {second} (--fields 1), or two moves (--fields 1-2)"
            ),
            Unreadable::OneMoveOrTwo(word) => write!(
                f,
                "{} is one move (write its column's letter), or two (put a comma between them)",
                quoted(word)
            ),
            Unreadable::SpareCell(cells) => write!(
                f,
                "the cells are the first {cells} fields (--fields 1-{cells}), or the last (--fields 2-)"
            ),
        }
    }
}

impl fmt::Display for BadMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BadMove::Zero => write!(
                f,
                "is no column; if columns count from 0, give --from-zero, and if it is a score, --fields"
            ),
            BadMove::NoSuchColumn(count) => {
                write!(
                    f,
                    "is none of the {count} columns; --size names another board"
                )
            }
            BadMove::FullColumn => write!(f, "goes into a full column"),
            BadMove::WrongRow(row) => write!(f, "lands on row {row}"),
            BadMove::AfterTheEnd => write!(f, "comes after the end of the game"),
        }
    }
}
