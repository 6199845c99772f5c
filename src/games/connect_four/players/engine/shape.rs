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

/// The tuned board.
pub const STANDARD: &Shape = &Shape::new(7, 6).unwrap();

/// The masks of one board size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    pub columns: usize,
    pub rows: u32,
    /// Bits from a cell to its right-hand neighbour.
    pub stride: u32,
    pub bottom: u64,
    pub board: u64,
    /// The top row, and every second row below it.
    pub upper: u64,
    /// The cells of each column; zero beyond the last.
    pub column: [u64; MAX_COLUMNS],
}

impl Shape {
    /// `None` if the board and its guard row need more than 64 bits.
    pub const fn new(columns: usize, rows: u32) -> Option<Shape> {
        let stride = rows + 1;
        if columns as u32 * stride > 64 {
            return None;
        }
        let cells = (1 << rows) - 1;
        let (mut bottom, mut column, mut index) = (0, [0; MAX_COLUMNS], 0);
        while index < columns {
            bottom |= 1 << (index as u32 * stride);
            column[index] = cells << (index as u32 * stride);
            index += 1;
        }
        let upper = bottom * ((0x5555 << ((rows + 1) % 2)) & cells);
        Some(Shape {
            columns,
            rows,
            stride,
            bottom,
            board: bottom * cells,
            upper,
            column,
        })
    }

    #[inline(always)]
    pub const fn cells(&self) -> i32 {
        self.columns as i32 * self.rows as i32
    }

    /// The score of winning with a stone that is dropped when `stones` are on the board,
    /// or 0 if the board is full by then.
    #[inline(always)]
    pub const fn win(&self, stones: i32) -> i32 {
        if stones < self.cells() {
            (self.cells() + 1) / 2 - stones / 2
        } else {
            0
        }
    }

    /// The steps along a row and the two diagonals.
    #[inline(always)]
    pub const fn slants(&self) -> [u32; 3] {
        [self.stride - 1, self.stride, self.stride + 1]
    }

    /// The column of a single `cell`.
    #[inline(always)]
    pub const fn column_of(&self, cell: u64) -> usize {
        (cell.trailing_zeros() / self.stride) as usize
    }

    /// `cells` with the columns in reverse order.
    pub fn mirror(&self, cells: u64) -> u64 {
        let place = |column: usize| column as u32 * self.stride;
        (0..self.columns)
            .map(|c| (cells & self.column[c]) >> place(c) << place(self.columns - 1 - c))
            .sum()
    }

    /// The cells on which a stone would land, given `all` the stones.
    #[inline(always)]
    pub const fn playable(&self, all: u64) -> u64 {
        (all + self.bottom) & self.board
    }
}
