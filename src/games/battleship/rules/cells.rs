//! Sets of cells, kept as bits: a bitboard.

use super::{Cell, Direction};
use std::{
    array, iter,
    ops::{BitAnd, BitOr, Sub},
};

const WORD_BITS: usize = u64::BITS as usize;
const ROW_BITS: usize = Cell::ROW_INDICES;
const WORDS: usize = Cell::INDICES / WORD_BITS;
const ROWS_PER_WORD: usize = WORD_BITS / ROW_BITS;
/// How far the last row of a word lies from its first row.
const LAST_ROW: usize = WORD_BITS - ROW_BITS;

/// A set of cells, with one bit for each. `|` is the union, `&` the intersection, and `-` the
/// difference.
///
/// Each word holds four rows:
///
/// ```text
///                 A   B   C  ...   O   spare
/// word 0  row 1   0   1   2  ...  14   15
///         row 2  16  17  18  ...  30   31
///         row 3  32  33  34  ...  46   47
///         row 4  48  49  50  ...  62   63
/// word 1  row 5   0   1   2  ...  14   15
/// ```
///
/// So a shift by 1 moves every cell to the next column, and a shift by 16 moves it to the next row.
/// A cell that is shifted off either side of the field lands in the spare column, not in the field's
/// next row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells([u64; WORDS]);

impl Cells {
    /// The empty set.
    pub const NONE: Cells = Cells([0; WORDS]);

    /// The set that holds `cell` alone.
    pub fn of(cell: Cell) -> Cells {
        let own_word = cell.index() / WORD_BITS;
        let bit = cell.index() % WORD_BITS;
        Cells(array::from_fn(|word| u64::from(word == own_word) << bit))
    }

    /// All cells of a field with `size` rows and columns.
    pub fn square(size: u8) -> Cells {
        // For a size of 5, this is 0b100000 - 1 = 0b11111.
        let full_row: u64 = (1 << size) - 1;
        let mut words = [0; WORDS];
        for row in 0..usize::from(size) {
            words[row / ROWS_PER_WORD] |= full_row << (ROW_BITS * (row % ROWS_PER_WORD));
        }
        Cells(words)
    }

    pub fn is_empty(self) -> bool {
        self == Cells::NONE
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn contains(self, cell: Cell) -> bool {
        let word = self.0[cell.index() / WORD_BITS];
        let bit = cell.index() % WORD_BITS;
        (word >> bit) & 1 == 1
    }

    /// Whether the two sets have a cell in common.
    pub fn intersects(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    /// The set with each cell moved one step to the right, or down.
    pub fn forward(self, direction: Direction) -> Cells {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Horizontal => Cells([a << 1, b << 1, c << 1, d << 1]),
            // The last row of each word becomes the first row of the next word.
            Direction::Vertical => Cells([
                a << ROW_BITS,
                (b << ROW_BITS) | (a >> LAST_ROW),
                (c << ROW_BITS) | (b >> LAST_ROW),
                (d << ROW_BITS) | (c >> LAST_ROW),
            ]),
        }
    }

    /// The set with each cell moved one step to the left, or up.
    pub fn back(self, direction: Direction) -> Cells {
        let [a, b, c, d] = self.0;
        match direction {
            Direction::Horizontal => Cells([a >> 1, b >> 1, c >> 1, d >> 1]),
            // The first row of each word becomes the last row of the word before.
            Direction::Vertical => Cells([
                (a >> ROW_BITS) | (b << LAST_ROW),
                (b >> ROW_BITS) | (c << LAST_ROW),
                (c >> ROW_BITS) | (d << LAST_ROW),
                d >> ROW_BITS,
            ]),
        }
    }

    /// The cells and their two neighbours along `direction`. Some neighbours may be off the field.
    pub fn widened(self, direction: Direction) -> Cells {
        self | self.forward(direction) | self.back(direction)
    }

    /// The cells at which a ship of `length` can start and stay within this set. A ship of one cell
    /// counts as horizontal, so it has no vertical start.
    ///
    /// A ship can start at a cell of the set if a ship that is one shorter can start at the next:
    ///
    /// ```text
    /// the set     x x x x . x x
    /// length 2    x x x . . x .
    /// length 3    x x . . . . .
    /// ```
    pub fn starts(self, length: u8, direction: Direction) -> Cells {
        if length == 1 && direction == Direction::Vertical {
            return Cells::NONE;
        }
        (1..length).fold(self, |shorter, _| self & shorter.back(direction))
    }

    /// The cells in reading order.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let mut word = 0;
        let mut bits = self.0[word];
        iter::from_fn(move || {
            while bits == 0 {
                word += 1;
                bits = *self.0.get(word)?;
            }
            let cell = lowest_cell(word, bits);
            bits = without_lowest(bits);
            Some(cell)
        })
    }

    /// The same as `iter().nth(index)`, but it skips whole words at a time.
    pub fn nth(self, index: u32) -> Option<Cell> {
        let mut to_skip = index;
        for (word, &bits) in self.0.iter().enumerate() {
            if to_skip < bits.count_ones() {
                let rest = (0..to_skip).fold(bits, |rest, _| without_lowest(rest));
                return Some(lowest_cell(word, rest));
            }
            to_skip -= bits.count_ones();
        }
        None
    }
}

/// The cell of the lowest of `bits`, which belong to the word with the number `word`.
fn lowest_cell(word: usize, bits: u64) -> Cell {
    Cell::from_index(word * WORD_BITS + bits.trailing_zeros() as usize)
}

/// Clears the lowest bit that is set. There must be one.
///
/// ```text
/// bits        1 0 1 1 0 0
/// bits - 1    1 0 1 0 1 1
/// both        1 0 1 0 0 0
/// ```
fn without_lowest(bits: u64) -> u64 {
    bits & (bits - 1)
}

impl FromIterator<Cell> for Cells {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Cells {
        cells
            .into_iter()
            .fold(Cells::NONE, |set, cell| set | Cells::of(cell))
    }
}

impl BitOr for Cells {
    type Output = Cells;

    fn bitor(self, other: Cells) -> Cells {
        Cells(array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Cells {
    type Output = Cells;

    fn bitand(self, other: Cells) -> Cells {
        Cells(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Cells;

    fn sub(self, other: Cells) -> Cells {
        Cells(array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
