//! A ship.

use super::{Cell, Direction, Touching, cell::Cells};

/// A ship, and which of its segments are hit.
///
/// ```
/// use spielzug::battleship::{Direction, Ship, Touching};
/// let ship = Ship::new("B3".parse()?, 2, Direction::Vertical);
/// assert!(ship.hit("B3".parse()?).hit("B4".parse()?).is_sunk());
/// assert!(ship.collides(Ship::new("C5".parse()?, 1, Direction::Horizontal), Touching::Never));
/// # Ok::<(), spielzug::WordError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ship {
    start: Cell,
    length: u8,
    direction: Direction,
    /// A bit for each segment, from the start.
    hits: u16,
}

impl Ship {
    /// An undamaged ship. Its length is kept within 1 to 15, and one of a single cell is horizontal.
    pub fn new(start: Cell, length: u8, direction: Direction) -> Ship {
        Ship {
            start,
            length: length.clamp(1, 15),
            direction: if length <= 1 {
                Direction::Horizontal
            } else {
                direction
            },
            hits: 0,
        }
    }

    /// The top-left cell.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The number of segments.
    pub fn length(self) -> u8 {
        self.length
    }

    /// The way in which it runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// Its cells, from the start.
    pub fn segments(self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.length).map(move |steps| self.start.step(self.direction, steps))
    }

    /// Those of its cells that are hit.
    pub fn hit_segments(self) -> impl Iterator<Item = Cell> {
        self.segments()
            .enumerate()
            .filter(move |(index, _)| self.hits >> index & 1 == 1)
            .map(|(_, cell)| cell)
    }

    /// The ship after a shot at `cell`, which may miss it.
    #[must_use]
    pub fn hit(self, cell: Cell) -> Ship {
        self.segments()
            .position(|segment| segment == cell)
            .map_or(self, |index| Ship {
                hits: self.hits | 1 << index,
                ..self
            })
    }

    /// Whether every segment is hit.
    pub fn is_sunk(self) -> bool {
        self.hits.count_ones() == u32::from(self.length)
    }

    /// Whether the two lie closer together than `touching` allows.
    pub fn collides(self, other: Ship, touching: Touching) -> bool {
        let too_close =
            |a: Cell, b: Cell| match (a.column.abs_diff(b.column), a.row.abs_diff(b.row)) {
                (0, 0) => true,
                (0, 1) | (1, 0) => touching != Touching::Allowed,
                (1, 1) => touching == Touching::Never,
                _ => false,
            };
        self.segments()
            .any(|a| other.segments().any(|b| too_close(a, b)))
    }

    /// For a ship on the field.
    pub(crate) fn cells(self) -> Cells {
        (1..self.length).fold(Cells::of(self.start), |cells, _| {
            cells | cells.forward(self.direction)
        })
    }
}
