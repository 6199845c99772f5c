//! A ship.

use super::{Cell, Cells, Direction, Touching, settings::MAX_SIZE};
use crate::game::{OptionError, options::within};

/// The longest ship spans the largest field.
const MAX_LENGTH: u8 = MAX_SIZE;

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
    /// Bit `n` is set if the segment `n` steps from the start is hit.
    hits: u16,
}

impl Ship {
    /// An undamaged ship. A ship of a single cell is always horizontal.
    ///
    /// A length of 0 becomes 1, and one above 15 becomes 15. [`try_new`](Self::try_new) refuses such
    /// a length instead.
    pub fn new(start: Cell, length: u8, direction: Direction) -> Ship {
        let length = length.clamp(1, MAX_LENGTH);
        let direction = match length {
            1 => Direction::Horizontal,
            _ => direction,
        };
        Ship {
            start,
            length,
            direction,
            hits: 0,
        }
    }

    /// Like [`new`](Self::new), but it checks the length. Whether the ship lies on the field depends
    /// on a game's rules, and is checked when it is placed.
    ///
    /// # Errors
    /// Unless `length` is 1 to 15.
    ///
    /// ```
    /// use spielzug::battleship::{Direction, Ship};
    /// let start = "B3".parse()?;
    /// assert_eq!(Ship::try_new(start, 3, Direction::Vertical)?.length(), 3);
    /// let error = Ship::try_new(start, 16, Direction::Vertical).unwrap_err();
    /// assert_eq!(error.to_string(), "length: '16' is not a whole number from 1 to 15");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn try_new(start: Cell, length: u8, direction: Direction) -> Result<Ship, OptionError> {
        let length = within("length", length.into(), 1..=MAX_LENGTH.into())?;
        Ok(Ship::new(start, length, direction))
    }

    /// The top-left cell.
    pub fn start(self) -> Cell {
        self.start
    }

    /// The number of segments.
    pub fn length(self) -> u8 {
        self.length
    }

    /// The way in which the ship runs.
    pub fn direction(self) -> Direction {
        self.direction
    }

    /// The ship's cells, from the start.
    pub fn segments(self) -> impl ExactSizeIterator<Item = Cell> {
        (0..self.length).map(move |steps| self.start.step(self.direction, steps))
    }

    /// Those of the ship's cells that are hit.
    pub fn hit_segments(self) -> impl Iterator<Item = Cell> {
        (0..self.length)
            .filter(move |steps| self.hits & (1 << steps) != 0)
            .map(move |steps| self.start.step(self.direction, steps))
    }

    /// The ship after a shot at `cell`, which may miss it.
    #[must_use]
    pub fn hit(self, cell: Cell) -> Ship {
        match self.segments().position(|segment| segment == cell) {
            Some(steps) => Ship {
                hits: self.hits | (1 << steps),
                ..self
            },
            None => self,
        }
    }

    /// Whether every segment is hit.
    pub fn is_sunk(self) -> bool {
        self.hits.count_ones() == u32::from(self.length)
    }

    /// Whether the two ships lie closer together than `touching` allows.
    pub fn collides(self, other: Ship, touching: Touching) -> bool {
        let is_near_other = |own: Cell| {
            let mut segments = other.segments();
            segments.any(|segment| are_too_close(own, segment, touching))
        };
        self.segments().any(is_near_other)
    }

    /// Whether one of the ship's segments lies on `cell`.
    pub(crate) fn covers(self, cell: Cell) -> bool {
        self.segments().any(|segment| segment == cell)
    }

    /// The ship's cells as a set. The ship must be on the field.
    pub(crate) fn cells(self) -> Cells {
        let start = Cells::of(self.start);
        (1..self.length).fold(start, |cells, _| cells | cells.forward(self.direction))
    }
}

/// Whether two different ships may not lie on these two cells.
fn are_too_close(a: Cell, b: Cell, touching: Touching) -> bool {
    let columns_apart = a.column.abs_diff(b.column);
    let rows_apart = a.row.abs_diff(b.row);
    match (columns_apart, rows_apart) {
        (0, 0) => true,
        (0, 1) | (1, 0) => touching != Touching::Allowed,
        (1, 1) => touching == Touching::Never,
        _ => false,
    }
}
