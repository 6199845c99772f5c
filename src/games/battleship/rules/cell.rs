//! Cells, and sets of them.

use std::ops::{BitAnd, BitOr, Sub};

/// A coordinate, such as `B3`. It may lie off the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// From 1, which is written `A`, on the left.
    pub column: u8,
    /// From 1 at the top.
    pub row: u8,
}

/// The way in which a ship runs from its top-left cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// To the right: `h`.
    Horizontal,
    /// Downwards: `v`.
    Vertical,
}

pub(crate) const DIRECTIONS: [Direction; 2] = [Direction::Horizontal, Direction::Vertical];

impl Cell {
    /// The cell `steps` further on.
    pub(crate) fn step(self, direction: Direction, steps: u8) -> Cell {
        match direction {
            Direction::Horizontal => Cell {
                column: self.column.saturating_add(steps),
                ..self
            },
            Direction::Vertical => Cell {
                row: self.row.saturating_add(steps),
                ..self
            },
        }
    }

    /// The place in a `Cells`, for a cell on the field.
    pub(crate) fn index(self) -> usize {
        usize::from(self.row - 1) * 16 + usize::from(self.column - 1)
    }

    pub(crate) fn at(index: usize) -> Cell {
        Cell {
            column: (index % 16) as u8 + 1,
            row: (index / 16) as u8 + 1,
        }
    }
}

/// A set of cells: 16 bits for each row, from the top. A field has 15 columns at most, so the last bit
/// of a row is empty, and nothing runs from one row into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Cells([u64; 4]);

impl Cells {
    pub const NONE: Cells = Cells([0; 4]);

    pub fn of(cell: Cell) -> Cells {
        Cells(std::array::from_fn(|word| {
            u64::from(word == cell.index() / 64) << (cell.index() % 64)
        }))
    }

    pub fn square(size: u8) -> Cells {
        let row = |index: usize| {
            if index < size.into() {
                ((1 << size) - 1) << (16 * (index % 4))
            } else {
                0
            }
        };
        Cells(std::array::from_fn(|word| {
            (4 * word..4 * word + 4).map(row).sum()
        }))
    }

    pub fn is_empty(self) -> bool {
        self == Cells::NONE
    }

    pub fn has(self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    pub fn meets(self, other: Cells) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// Each cell moved one step along `direction`.
    pub fn forward(self, direction: Direction) -> Cells {
        let [a, b, c, d] = self.0;
        Cells(match direction {
            Direction::Horizontal => self.0.map(|word| word << 1),
            Direction::Vertical => [
                a << 16,
                b << 16 | a >> 48,
                c << 16 | b >> 48,
                d << 16 | c >> 48,
            ],
        })
    }

    /// Each cell moved one step against `direction`.
    pub fn back(self, direction: Direction) -> Cells {
        let [a, b, c, d] = self.0;
        Cells(match direction {
            Direction::Horizontal => self.0.map(|word| word >> 1),
            Direction::Vertical => [
                a >> 16 | b << 48,
                b >> 16 | c << 48,
                c >> 16 | d << 48,
                d >> 16,
            ],
        })
    }

    /// The cells with their two neighbours along `direction`, some of which may be off the field.
    pub fn widened(self, direction: Direction) -> Cells {
        self | self.forward(direction) | self.back(direction)
    }

    /// The cells from which a ship of `length` stays within this set. A single cell counts as horizontal.
    pub fn starts(self, length: u8, direction: Direction) -> Cells {
        if length == 1 && direction == Direction::Vertical {
            Cells::NONE
        } else {
            (1..length).fold(self, |starts, _| self & starts.back(direction))
        }
    }

    /// The same as `iter().nth(index)`, a word at a time.
    pub fn nth(self, mut index: u32) -> Option<Cell> {
        let word = self.0.iter().position(|word| {
            index
                .checked_sub(word.count_ones())
                .map(|rest| index = rest)
                .is_none()
        })?;
        let rest = (0..index).fold(self.0[word], |rest, _| rest & (rest - 1));
        Some(Cell::at(64 * word + rest.trailing_zeros() as usize))
    }

    /// Row by row.
    pub fn iter(self) -> impl Iterator<Item = Cell> {
        let bits = |word: u64| {
            std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
        };
        self.0
            .into_iter()
            .enumerate()
            .flat_map(move |(index, word)| {
                bits(word).map(move |rest| Cell::at(64 * index + rest.trailing_zeros() as usize))
            })
    }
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
        Cells(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }
}

impl BitAnd for Cells {
    type Output = Cells;
    fn bitand(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl Sub for Cells {
    type Output = Cells;
    fn sub(self, other: Cells) -> Cells {
        Cells(std::array::from_fn(|word| self.0[word] & !other.0[word]))
    }
}
