//! The assignment of 1997/98, to the letter:
//!
//! ```sml
//! datatype Farbe = leer | gelb | rot;
//! xxxSpielzug (Spielfeld: Farbe list, Stein: Farbe, Schacht: int) : Farbe list * int * int
//! ```
//!
//! The assignment leaves open who starts and which row comes first. Here red starts, and the 42 cells
//! run row by row from the top left.

use super::{
    Board, Column, Computer, Stone,
    rules::{Grid, STANDARD_COLUMNS, STANDARD_ROWS},
};
use crate::game::{self, Limits, Message, Strategy};

/// A cell, or the stone to drop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Farbe {
    /// Empty. As the stone, it gives message 6.
    Leer,
    /// Yellow.
    Gelb,
    /// Red.
    Rot,
}

impl Farbe {
    const fn stone(self) -> Option<Stone> {
        match self {
            Farbe::Leer => None,
            Farbe::Gelb => Some(Stone::Yellow),
            Farbe::Rot => Some(Stone::Red),
        }
    }

    const fn of_cell(cell: Option<Stone>) -> Farbe {
        match cell {
            None => Farbe::Leer,
            Some(Stone::Yellow) => Farbe::Gelb,
            Some(Stone::Red) => Farbe::Rot,
        }
    }
}

/// Drops `stein` into `schacht`, or into the best column if that is 0. Returns the new cells, the
/// column played (0 if none was) and the message's code. It never panics.
///
/// ```
/// use spielzug::connect_four::sml::{Farbe, spielzug};
/// let (spielfeld, schacht, meldung) = spielzug(&[Farbe::Leer; 42], Farbe::Rot, 1);
/// assert_eq!((spielfeld[35], schacht, meldung), (Farbe::Rot, 1, 0));
/// ```
pub fn spielzug(spielfeld: &[Farbe], stein: Farbe, schacht: i32) -> (Vec<Farbe>, i32, i32) {
    with_player(spielfeld, stein, schacht, |board, stone| {
        Computer::Best.choose(board, stone, 0, &Limits::default())
    })
}

/// Like [`spielzug`], but `choose` makes the move if `schacht` is 0.
pub(crate) fn with_player(
    spielfeld: &[Farbe],
    stein: Farbe,
    schacht: i32,
    choose: impl FnOnce(&Board, Stone) -> Option<Column>,
) -> (Vec<Farbe>, i32, i32) {
    let Some(board) = read_board(spielfeld) else {
        return (spielfeld.to_vec(), 0, Message::Impossible.code());
    };
    let (next, played, message) = game::turn(&board, stein.stone(), |stone| match schacht {
        0 => choose(&board, stone),
        number => Some(Column(number)),
    });
    let cells = next.grid.cells().map(Farbe::of_cell).collect();
    (cells, played.map_or(0, |column| column.0), message.code())
}

/// The board with these cells, if there are 42 of them and the rules allow it.
fn read_board(spielfeld: &[Farbe]) -> Option<Board> {
    if spielfeld.len() != STANDARD_COLUMNS * STANDARD_ROWS {
        return None;
    }
    // The list begins with the top row.
    let index = |column, row| (STANDARD_ROWS - 1 - row) * STANDARD_COLUMNS + column;
    let content = |column: usize, row: usize| spielfeld[index(column, row)].stone();
    let grid = Grid::from_fn(STANDARD_COLUMNS, STANDARD_ROWS, |column, row, stone| {
        content(column, row) == Some(stone)
    })
    .ok()?;
    Some(Board::from_grid(grid))
}
