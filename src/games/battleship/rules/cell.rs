//! Coordinates and directions.

use super::settings::MAX_SIZE;

/// A coordinate, such as `B3`. It may lie off the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The column, counted from the left. Column 1 is written `A`.
    pub column: u8,
    /// The row, counted from 1 at the top.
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

impl Direction {
    /// Both directions, in the order in which moves are listed.
    pub(crate) const BOTH: [Direction; 2] = [Direction::Horizontal, Direction::Vertical];
}

impl Cell {
    /// How many indices each row has: one more than the widest field has columns.
    pub(crate) const ROW_INDICES: usize = MAX_SIZE as usize + 1;
    /// Every [`index`](Self::index) is less than this.
    pub(crate) const INDICES: usize = Cell::ROW_INDICES * Cell::ROW_INDICES;

    /// The cell that lies `steps` further along `direction`.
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

    /// The number of this cell in reading order: `A1` is 0, `B1` is 1, and `A2` is 16. The cell must
    /// be on the field.
    pub(crate) fn index(self) -> usize {
        usize::from(self.row - 1) * Cell::ROW_INDICES + usize::from(self.column - 1)
    }

    /// The cell that has this [`index`](Self::index).
    pub(crate) fn from_index(index: usize) -> Cell {
        Cell {
            column: (index % Cell::ROW_INDICES) as u8 + 1,
            row: (index / Cell::ROW_INDICES) as u8 + 1,
        }
    }
}
