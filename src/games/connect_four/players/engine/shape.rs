//! Where the cells of a board lie in a 64-bit word.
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

/// The most columns that a board has.
pub const MAX_COLUMNS: usize = 12;

/// The usual board, for which the search is tuned.
pub const STANDARD: &Shape = &Shape::new(7, 6).unwrap();

/// The masks of one board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub columns: usize,
    pub rows: u32,
    /// The number of bits from a cell to its right-hand neighbour.
    pub stride: u32,
    /// The cells of the bottom row.
    pub bottom: u64,
    /// All cells.
    pub board: u64,
    /// The top row, and every second row below it.
    pub top_parity: u64,
    /// The cells of each column; zero beyond the last.
    pub column: [u64; MAX_COLUMNS],
}

impl Shape {
    /// `None` if the board and its guard row need more than 64 bits.
    pub const fn new(columns: usize, rows: u32) -> Option<Shape> {
        let stride = rows + 1;
        if columns as u32 * stride > u64::BITS {
            return None;
        }
        let first_column = (1 << rows) - 1;
        let mut bottom = 0;
        let mut column = [0; MAX_COLUMNS];
        let mut index = 0;
        while index < columns {
            bottom |= 1 << (index as u32 * stride);
            column[index] = first_column << (index as u32 * stride);
            index += 1;
        }
        let every_second_row = 0b1_0101_0101 << ((rows - 1) % 2);
        // A product with `bottom` repeats the first column in every other.
        Some(Shape {
            columns,
            rows,
            stride,
            bottom,
            board: bottom * first_column,
            top_parity: bottom * (every_second_row & first_column),
            column,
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

    /// The column of a single `cell`.
    #[inline(always)]
    pub const fn column_of(&self, cell: u64) -> usize {
        (cell.trailing_zeros() / self.stride) as usize
    }

    /// The number of the bit at the bottom of `column`.
    #[inline(always)]
    pub const fn first_bit(&self, column: usize) -> u32 {
        column as u32 * self.stride
    }

    /// `cells` with the columns in reverse order.
    pub fn mirror(&self, cells: u64) -> u64 {
        let mirrored_column = |column: usize| {
            let as_first_column = (cells & self.column[column]) >> self.first_bit(column);
            as_first_column << self.first_bit(self.columns - 1 - column)
        };
        (0..self.columns).map(mirrored_column).sum()
    }

    /// The cells on which a stone would land, given `all` the stones.
    ///
    /// ```text
    /// one column, bottom on the left
    /// all            x x x . . .
    /// plus bottom    . . . x . .    the carry runs up to the first empty cell
    /// ```
    #[inline(always)]
    pub const fn playable(&self, all: u64) -> u64 {
        (all + self.bottom) & self.board
    }

    /// Each of `moves` on its own, from the left. They have at most one cell in each column.
    pub fn each_move(&self, moves: u64) -> impl Iterator<Item = u64> {
        self.column
            .iter()
            .map(move |column| column & moves)
            .filter(|&cell| cell != 0)
    }
}
