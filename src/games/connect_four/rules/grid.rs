//! The stones of a board of any allowed size, without its history.

use super::{
    Stone,
    bitboard::{self, BOTTOM_ROW, Bitboard, STRIDE, cell, cells_of_fours, has_four},
    validity,
};
use crate::game::{BoardError, Status};
use std::ops::RangeInclusive;

/// How many columns a board may have.
pub const COLUMNS: RangeInclusive<usize> = 4..=12;
/// How many rows a board may have.
pub const ROWS: RangeInclusive<usize> = 4..=9;

/// The width of the usual board.
pub const STANDARD_COLUMNS: usize = 7;
/// The height of the usual board.
pub const STANDARD_ROWS: usize = 6;

/// Where the stones lie. Columns and rows count from 0 here, and rows from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    red: Bitboard,
    yellow: Bitboard,
}

impl Grid {
    pub const fn empty(columns: usize, rows: usize) -> Grid {
        Grid {
            columns,
            rows,
            red: 0,
            yellow: 0,
        }
    }

    /// The grid with a stone wherever `has(column, row, stone)` holds, if the rules allow it. That never
    /// holds for both stones in one cell.
    pub fn from_fn(
        columns: usize,
        rows: usize,
        has: impl Fn(usize, usize, Stone) -> bool,
    ) -> Result<Grid, BoardError> {
        BoardError::require(
            COLUMNS.contains(&columns) && ROWS.contains(&rows),
            "size-outside-4-to-12-columns-and-4-to-9-rows",
        )?;
        let cells_of =
            |stone| bitboard::from_fn(columns, rows, |column, row| has(column, row, stone));
        let grid = Grid {
            columns,
            rows,
            red: cells_of(Stone::Red),
            yellow: cells_of(Stone::Yellow),
        };
        validity::check(grid)?;
        Ok(grid)
    }

    /// What each cell holds, row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Option<Stone>> {
        (0..self.rows).rev().flat_map(move |row| self.row(row))
    }

    /// What each cell of a row holds, from the left.
    pub fn row(self, row: usize) -> impl Iterator<Item = Option<Stone>> {
        bitboard::row(row)
            .take(self.columns)
            .map(move |cell| self.stone_in(cell))
    }

    /// The grid with `stone` in an empty `cell`.
    pub const fn with_stone(self, cell: Bitboard, stone: Stone) -> Grid {
        match stone {
            Stone::Red => Grid {
                red: self.red | cell,
                ..self
            },
            Stone::Yellow => Grid {
                yellow: self.yellow | cell,
                ..self
            },
        }
    }

    /// The grid after the side to move has dropped a stone into `column`, which is open.
    pub const fn drop_into(self, column: usize) -> Grid {
        self.with_stone(self.landing_cell(column), self.mover())
    }

    /// The grid without the top stone of `column`, which is not empty.
    pub const fn without_top_stone(self, column: usize) -> Grid {
        let top = cell(column, self.height(column) - 1);
        Grid {
            red: self.red & !top,
            yellow: self.yellow & !top,
            ..self
        }
    }

    /// The stone in a cell, if there is one.
    pub const fn at(self, column: usize, row: usize) -> Option<Stone> {
        self.stone_in(cell(column, row))
    }

    const fn stone_in(self, cell: Bitboard) -> Option<Stone> {
        if self.red & cell != 0 {
            Some(Stone::Red)
        } else if self.yellow & cell != 0 {
            Some(Stone::Yellow)
        } else {
            None
        }
    }

    /// The cells that hold a stone of one side.
    pub const fn stones(self, stone: Stone) -> Bitboard {
        match stone {
            Stone::Red => self.red,
            Stone::Yellow => self.yellow,
        }
    }

    /// The cells that hold a stone of either side.
    pub const fn occupied(self) -> Bitboard {
        self.red | self.yellow
    }

    /// The lowest cell of each column.
    pub const fn bottom_row(self) -> Bitboard {
        let left_of_the_edge = cell(self.columns, 0) - 1;
        BOTTOM_ROW & left_of_the_edge
    }

    /// Every cell of the board.
    ///
    /// ```text
    /// one column of four rows, bottom on the left
    /// bottom << rows    . . . . x
    /// minus bottom      x x x x .
    /// ```
    pub const fn area(self) -> Bitboard {
        (self.bottom_row() << self.rows) - self.bottom_row()
    }

    /// The cell in which a stone lands if it is dropped into `column`.
    pub const fn landing_cell(self, column: usize) -> Bitboard {
        cell(column, self.height(column))
    }

    pub const fn cell_count(self) -> usize {
        self.columns * self.rows
    }

    pub const fn stone_count(self) -> usize {
        self.occupied().count_ones() as usize
    }

    /// How many stones lie in `column`.
    pub const fn height(self, column: usize) -> usize {
        (self.occupied() >> (column * STRIDE)).trailing_ones() as usize
    }

    /// Whether `column` has room for another stone.
    pub const fn is_open(self, column: usize) -> bool {
        self.height(column) < self.rows
    }

    /// The columns with room, from the left.
    pub fn open_columns(self) -> impl Iterator<Item = usize> {
        (0..self.columns).filter(move |&column| self.is_open(column))
    }

    /// The side that is next, or would be if the game were not over.
    pub const fn mover(self) -> Stone {
        if self.stone_count().is_multiple_of(2) {
            Stone::Red
        } else {
            Stone::Yellow
        }
    }

    pub fn status(self) -> Status<Stone> {
        let moved_last = self.mover().other();
        if has_four(self.stones(moved_last)) {
            Status::Won(moved_last)
        } else if self.stone_count() == self.cell_count() {
            Status::Draw
        } else {
            Status::Turn(self.mover())
        }
    }

    /// The cells of every four. Only the side that moved last can have one.
    pub fn winning_cells(self) -> Bitboard {
        cells_of_fours(self.stones(self.mover().other()))
    }
}
