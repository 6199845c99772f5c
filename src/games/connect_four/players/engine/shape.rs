//! Where the cells of a board lie in its bits. This is the 7×6 board:
//!
//! ```text
//!  6 13 20 27 34 41 48    guard: always empty, so that no line runs into the next column
//!  5 12 19 26 33 40 47    top row
//!  4 11 18 25 32 39 46
//!  3 10 17 24 31 38 45
//!  2  9 16 23 30 37 44
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42    bottom row
//! ```
//!
//! A board in two words begins a few bits late, so that the second word begins with a column.

use super::{
    cells::Cells,
    feature::{ROW_CLASSES, row_class},
    lanes::{ByMove, MAX_MOVES},
};

/// The most columns that a board has.
pub const MAX_COLUMNS: usize = 12;
/// The most rows that a board has.
pub const MAX_ROWS: usize = 9;

/// The usual board.
pub const STANDARD: &Shape<1> = &Shape::new(7, 6).unwrap();

/// Tells a search the shape of its board.
pub trait Size<const W: usize>: Copy + Send + Sync {
    fn shape(&self) -> &Shape<W>;
}

/// The size 7×6. Its shape is a constant, which the compiler works into the search.
#[derive(Clone, Copy, Debug)]
pub struct Standard;

impl Size<1> for Standard {
    #[inline(always)]
    fn shape(&self) -> &Shape<1> {
        STANDARD
    }
}

/// Any size. Its shape is read while the search runs.
impl<const W: usize> Size<W> for &Shape<W> {
    #[inline(always)]
    fn shape(&self) -> &Shape<W> {
        self
    }
}

/// The masks of one board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape<const W: usize> {
    pub columns: usize,
    pub rows: u32,
    /// The number of bits from a cell to its right-hand neighbour.
    pub stride: u32,
    /// The number of the first cell's bit.
    start: u32,
    /// The cells of the bottom row.
    pub bottom: Cells<W>,
    /// The guard bits, one above each column.
    pub guards: Cells<W>,
    /// All cells.
    pub board: Cells<W>,
    /// The top row, and every second row below it.
    pub top_parity: Cells<W>,
    /// The cells of each `row_class`.
    pub row_classes: [Cells<W>; ROW_CLASSES],
    /// For each word, the cells of each column; zero beyond the last.
    pub by_column: [ByMove; W],
}

impl<const W: usize> Shape<W> {
    /// `None` if the board and its guard row need more than `W` words.
    pub const fn new(columns: usize, rows: u32) -> Option<Self> {
        // A constant is worked out by the compiler, which has `while`, but neither `for` nor `map`.
        let stride = rows + 1;
        let start = if W == 1 { 0 } else { u64::BITS % stride };
        if start + columns as u32 * stride > W as u32 * u64::BITS {
            return None;
        }
        let first_column: u128 = (1 << rows) - 1;
        let mut bottom: u128 = 0;
        let mut by_column = [[0; MAX_MOVES]; W];
        let mut column = 0;
        while column < columns {
            let bit = start + column as u32 * stride;
            bottom |= 1 << bit;
            let word = (bit / u64::BITS) as usize;
            by_column[word][column] = (first_column as u64) << (bit % u64::BITS);
            column += 1;
        }
        let mut row_classes = [Cells::NONE; ROW_CLASSES];
        let mut class_bits = [0; ROW_CLASSES];
        let mut row = 0;
        while row < rows {
            let class = row_class(row, rows);
            class_bits[class] |= bottom << row;
            row_classes[class] = Cells::from_bits(class_bits[class]);
            row += 1;
        }
        let every_second_row = 0b1_0101_0101 << ((rows - 1) % 2);
        // A product with `bottom` repeats the first column in every other.
        Some(Shape {
            columns,
            rows,
            stride,
            start,
            bottom: Cells::from_bits(bottom),
            guards: Cells::from_bits(bottom << rows),
            board: Cells::from_bits(bottom * first_column),
            top_parity: Cells::from_bits(bottom * (every_second_row & first_column)),
            row_classes,
            by_column,
        })
    }

    /// How many cells there are.
    #[inline(always)]
    pub const fn cells(&self) -> i32 {
        self.columns as i32 * self.rows as i32
    }

    /// The score of winning with a stone that is dropped when `stones` are on the board,
    /// or 0 if the board is full by then.
    #[inline(always)]
    pub const fn win_score(&self, stones: i32) -> i32 {
        if stones < self.cells() {
            let supply = (self.cells() + 1) / 2;
            let used_before = stones / 2;
            supply - used_before
        } else {
            0
        }
    }

    /// The bits from a cell to the next one of a line: down to the right, right, up to the right.
    #[inline(always)]
    pub const fn sideways_steps(&self) -> [u32; 3] {
        [self.stride - 1, self.stride, self.stride + 1]
    }

    /// The cells of a column. One beyond the last has none.
    #[inline(always)]
    pub fn column(&self, column: usize) -> Cells<W> {
        Cells::load(&self.by_column, column)
    }

    /// The column of a single `cell`.
    #[inline(always)]
    pub fn column_of(&self, cell: Cells<W>) -> usize {
        ((cell.bits().trailing_zeros() - self.start) / self.stride) as usize
    }

    /// The number of the bit at the bottom of `column`.
    pub const fn first_bit(&self, column: usize) -> u32 {
        self.start + column as u32 * self.stride
    }

    /// The cells that `rows_of` names for each column, with a bit for each row from the bottom.
    pub fn join_columns(&self, rows_of: impl Fn(usize) -> u128) -> Cells<W> {
        let placed = |column: usize| (rows_of(column) % (1 << self.rows)) << self.first_bit(column);
        Cells::from_bits((0..self.columns).map(placed).sum())
    }

    /// `cells` with the columns in reverse order.
    pub fn mirror(&self, cells: Cells<W>) -> Cells<W> {
        self.join_columns(|column| cells.bits() >> self.first_bit(self.columns - 1 - column))
    }

    /// The cells on which a stone would land, given `all` the stones.
    ///
    /// ```text
    /// one column, bottom on the left
    /// all            x x x . . .
    /// plus bottom    . . . x . .    the carry runs up to the first empty cell
    /// ```
    #[inline(always)]
    pub fn playable(&self, all: Cells<W>) -> Cells<W> {
        all.plus(self.bottom) & self.board
    }

    /// Each of `moves` on its own, from the left. They have at most one cell in each column.
    pub fn each_move(&self, moves: Cells<W>) -> impl Iterator<Item = Cells<W>> {
        (0..self.columns)
            .map(move |column| self.column(column) & moves)
            .filter(|cell| !cell.is_empty())
    }
}
