//! The stones of a board of any allowed size, without its history.
//!
//! A column takes ten bits of a `u128`, from the bottom up. A board has at most nine rows, so the tenth
//! is always empty, and no line runs from one column into the next.

use super::Stone;
use crate::game::{BoardError, Status};
use std::ops::RangeInclusive;

pub const COLUMNS: RangeInclusive<usize> = 4..=12;
pub const ROWS: RangeInclusive<usize> = 4..=9;

pub const STRIDE: usize = 10;
/// From a cell to the next one of a line: up, down to the right, right, up to the right.
pub const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];
/// The bottom cells of twelve columns: 1 + 2¹⁰ + 2²⁰ + …
const BOTTOM: u128 = ((1 << (12 * STRIDE)) - 1) / ((1 << STRIDE) - 1);

/// Columns and rows count from 0 here, and rows from the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub columns: usize,
    pub rows: usize,
    red: u128,
    yellow: u128,
}

pub const fn cell(column: usize, row: usize) -> u128 {
    1 << (column * STRIDE + row)
}

/// The lowest bit of each four in `stones` that runs along `step`.
pub const fn fours(stones: u128, step: usize) -> u128 {
    let pairs = stones & stones >> step;
    pairs & pairs >> (2 * step)
}

pub fn has_four(stones: u128) -> bool {
    STEPS.iter().any(|&step| fours(stones, step) != 0)
}

/// Each set bit on its own.
pub fn each_cell(cells: u128) -> impl Iterator<Item = u128> {
    std::iter::successors(Some(cells), |rest| Some(rest & rest.wrapping_sub(1)))
        .take_while(|&rest| rest != 0)
        .map(|rest| rest & rest.wrapping_neg())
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

    /// The grid with these cells, row by row from the top, if the rules allow it.
    pub fn from_cells(
        columns: usize,
        rows: usize,
        cells: impl Iterator<Item = Option<Stone>>,
    ) -> Result<Grid, BoardError> {
        BoardError::require(
            COLUMNS.contains(&columns) && ROWS.contains(&rows),
            "size-outside-4-to-12-columns-and-4-to-9-rows",
        )?;
        let places = (0..rows)
            .rev()
            .flat_map(|row| (0..columns).map(move |column| cell(column, row)));
        let grid = places
            .zip(cells)
            .fold(Grid::empty(columns, rows), |grid, (cell, stone)| {
                stone.map_or(grid, |stone| grid.with(cell, stone))
            });
        grid.check().map(|()| grid)
    }

    fn check(self) -> Result<(), BoardError> {
        let all = self.all();
        if all & !BOTTOM & !(all << 1) != 0 {
            let hanging = all & !(BOTTOM << (self.rows - 1)) & !(all >> 1) == 0;
            return Err(BoardError::impossible(if hanging {
                "upside-down-rows-run-from-the-top"
            } else {
                "floating-stone"
            }));
        }
        let lead = self.red.count_ones().checked_sub(self.yellow.count_ones());
        BoardError::require(
            matches!(lead, Some(0 | 1)),
            "red-must-have-as-many-stones-as-yellow-or-one-more",
        )?;
        let (next, last) = (self.stones(self.mover()), self.stones(self.mover().other()));
        BoardError::require(
            !(has_four(next) && has_four(last)),
            "both-colours-have-four",
        )?;
        BoardError::require(!has_four(next), "four-by-the-side-that-did-not-move-last")?;
        let explained =
            !has_four(last) || each_cell(last & !(all >> 1)).any(|top| !has_four(last ^ top));
        BoardError::require(explained, "no-single-last-stone-explains-the-fours")
    }

    pub const fn with(self, cell: u128, stone: Stone) -> Grid {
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

    /// The grid without the top stone of `column`.
    pub const fn lift(self, column: usize) -> Grid {
        let top = cell(column, self.height(column)) >> 1;
        Grid {
            red: self.red & !top,
            yellow: self.yellow & !top,
            ..self
        }
    }

    /// The grid after the side to move has dropped a stone into `column`, which is open.
    pub const fn drop_into(self, column: usize) -> Grid {
        self.with(cell(column, self.height(column)), self.mover())
    }

    pub const fn stones(self, stone: Stone) -> u128 {
        match stone {
            Stone::Red => self.red,
            Stone::Yellow => self.yellow,
        }
    }

    pub const fn all(self) -> u128 {
        self.red | self.yellow
    }

    pub const fn bottom(self) -> u128 {
        BOTTOM & (cell(self.columns, 0) - 1)
    }

    /// Every cell of the board.
    pub const fn area(self) -> u128 {
        (self.bottom() << self.rows) - self.bottom()
    }

    pub const fn count(self) -> usize {
        self.all().count_ones() as usize
    }

    pub const fn height(self, column: usize) -> usize {
        (self.all() >> (column * STRIDE)).trailing_ones() as usize
    }

    pub const fn at(self, column: usize, row: usize) -> Option<Stone> {
        match (
            self.red & cell(column, row),
            self.yellow & cell(column, row),
        ) {
            (0, 0) => None,
            (_, 0) => Some(Stone::Red),
            _ => Some(Stone::Yellow),
        }
    }

    /// Row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Option<Stone>> {
        (0..self.rows)
            .rev()
            .flat_map(move |row| (0..self.columns).map(move |column| self.at(column, row)))
    }

    /// The side that is next, or would be if the game were not over.
    pub const fn mover(self) -> Stone {
        if self.count().is_multiple_of(2) {
            Stone::Red
        } else {
            Stone::Yellow
        }
    }

    pub fn status(self) -> Status<Stone> {
        match self.mover() {
            mover if has_four(self.stones(mover.other())) => Status::Won(mover.other()),
            _ if self.count() == self.columns * self.rows => Status::Draw,
            mover => Status::Turn(mover),
        }
    }

    /// The columns with room, from the left.
    pub fn open_columns(self) -> impl Iterator<Item = usize> {
        (0..self.columns).filter(move |&column| self.height(column) < self.rows)
    }

    /// The columns with room, from the centre outwards, and left before right.
    pub fn central_columns(self) -> Vec<usize> {
        let mut columns: Vec<usize> = self.open_columns().collect();
        columns.sort_by_key(|column| (2 * column + 1).abs_diff(self.columns));
        columns
    }

    /// The cells of every four.
    pub fn winning_cells(self) -> u128 {
        let spread = |step: usize| {
            let starts = fours(self.red, step) | fours(self.yellow, step);
            starts | starts << step | starts << (2 * step) | starts << (3 * step)
        };
        STEPS
            .into_iter()
            .map(spread)
            .fold(0, |all, cells| all | cells)
    }
}
