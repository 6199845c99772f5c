//! A set of cells as one number, with a bit for each cell.
//!
//! A column takes ten bits, from the bottom up. A board has at most nine rows, so the tenth bit is
//! always empty, and no line runs from one column into the next.
//!
//! ```text
//!  9 19 29 39 …    always empty
//!  8 18 28 38 …
//!  ⋮  ⋮  ⋮  ⋮
//!  1 11 21 31 …
//!  0 10 20 30 …    bottom row
//! ```
//!
//! So `cells << 1` moves every cell up a row, and `cells << STRIDE` moves it one column to the right.

use std::iter;

/// A set of cells: `|` is the union, `&` the intersection, and `!` the complement.
pub type Bitboard = u128;

/// The number of bits from a cell to its right-hand neighbour.
pub const STRIDE: usize = 10;

/// The bits from a cell to the next one of a line: up, down to the right, right, up to the right.
pub const STEPS: [usize; 4] = [1, STRIDE - 1, STRIDE, STRIDE + 1];

/// The bottom cells of twelve columns. This is the sum of the series 1 + 2¹⁰ + 2²⁰ + … + 2¹¹⁰.
pub const BOTTOM_ROW: Bitboard = ((1 << (12 * STRIDE)) - 1) / ((1 << STRIDE) - 1);

/// A single cell. Columns and rows count from 0, and rows from the bottom.
pub const fn cell(column: usize, row: usize) -> Bitboard {
    1 << (column * STRIDE + row)
}

/// The cells of a row, from the left.
pub fn row(row: usize) -> impl Iterator<Item = Bitboard> {
    iter::successors(Some(cell(0, row)), |cell| Some(cell << STRIDE))
}

/// The cells for which `has(column, row)` holds.
pub fn from_fn(columns: usize, rows: usize, has: impl Fn(usize, usize) -> bool) -> Bitboard {
    // Each column is put together as a small number, which is faster than shifting 128 bits.
    let column_bits = |column| {
        let from_the_top = (0..rows).rev();
        from_the_top.fold(0, |above, row| above << 1 | u16::from(has(column, row)))
    };
    let from_the_right = (0..columns).rev();
    from_the_right.fold(0, |right, column| {
        right << STRIDE | Bitboard::from(column_bits(column))
    })
}

/// The column and the row of a single `cell`.
pub const fn coordinates(cell: Bitboard) -> (usize, usize) {
    let bit = cell.trailing_zeros() as usize;
    (bit / STRIDE, bit % STRIDE)
}

/// The first cell of each four in `stones` that runs along `step`.
///
/// ```text
/// stones    . x x x x . x x
/// pairs     . x x x . . x .    the next cell has a stone too
/// fours     . x . . . . . .    another pair begins two cells on
/// ```
pub const fn fours(stones: Bitboard, step: usize) -> Bitboard {
    let pairs = stones & (stones >> step);
    pairs & (pairs >> (2 * step))
}

/// Whether four of `stones` lie in a line.
pub fn has_four(stones: Bitboard) -> bool {
    STEPS.iter().any(|&step| fours(stones, step) != 0)
}

/// Every cell of every four in `stones`.
pub fn cells_of_fours(stones: Bitboard) -> Bitboard {
    let along = |step: usize| {
        let first = fours(stones, step);
        first | (first << step) | (first << (2 * step)) | (first << (3 * step))
    };
    STEPS.into_iter().fold(0, |cells, step| cells | along(step))
}

/// Each of `cells` on its own: column by column, from the bottom up.
pub fn each_cell(cells: Bitboard) -> impl Iterator<Item = Bitboard> {
    let mut rest = cells;
    std::iter::from_fn(move || {
        if rest == 0 {
            return None;
        }
        let lowest = 1 << rest.trailing_zeros();
        rest -= lowest;
        Some(lowest)
    })
}
