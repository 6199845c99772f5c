//! The settings of a game: the size of the field, the fleet, and how close ships may lie.

use super::{
    Cell, Cells,
    Direction::{Horizontal, Vertical},
    Ship, room,
};
use crate::{
    game::{OptionError, Options, options::within},
    games::battleship::notation::read_fleet,
    text::joined,
};
use std::{cmp::Reverse, ops::RangeInclusive};

pub(super) const MAX_SIZE: u8 = 15;
const SIZES: RangeInclusive<usize> = 5..=MAX_SIZE as usize;
/// So many ships of a single cell fit on the largest field without touching.
const MAX_SHIPS: usize = 64;

/// How close two ships may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Touching {
    /// Not even at a corner.
    Never,
    /// At a corner, but not along an edge.
    Corners,
    /// In any way, as long as they do not overlap.
    Allowed,
}

/// The rules of a game.
///
/// The default is the course's game: a field of 10×10, ships of 5, 3, 3, 3, 1, 1, 1, 1 and 1 that
/// never touch, and another shot after each hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    /// The lengths of the ships, longest first, and then zeros. An array keeps the rules `Copy`.
    fleet: [u8; MAX_SHIPS],
    /// How many ships the fleet has.
    ships: u8,
    touching: Touching,
    extra_shot: bool,
    /// All cells of the field.
    area: Cells,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::unchecked(10, &[5, 3, 3, 3, 1, 1, 1, 1, 1], Touching::Never, true)
    }
}

impl Rules {
    /// Rules other than the default. The lengths of the `fleet` may come in any order.
    ///
    /// # Errors
    /// Unless `size` is 5 to 15, and there are 1 to 64 ships, for which a bounded search finds room.
    pub fn new(
        size: usize,
        fleet: &[u8],
        touching: Touching,
        extra_shot: bool,
    ) -> Result<Rules, OptionError> {
        let size = within("size", size, SIZES)?;
        let bad_fleet = |expected| OptionError::value("fleet", joined(fleet, ","), expected);

        let count_is_in_range = (1..=MAX_SHIPS).contains(&fleet.len());
        let lengths_are_in_range = fleet.iter().all(|length| (1..=size).contains(length));
        if !count_is_in_range || !lengths_are_in_range {
            return Err(bad_fleet(format!(
                "a list of 1 to {MAX_SHIPS} lengths from 1 to {size}"
            )));
        }

        let rules = Rules::unchecked(size, fleet, touching, extra_shot);
        match room::find(&rules, rules.area, rules.fleet()) {
            Ok(_) => Ok(rules),
            Err(room::Failure::NoRoom) => Err(bad_fleet(format!(
                "a fleet that fits on {size}x{size} with touching={touching}"
            ))),
            Err(room::Failure::GaveUp) => Err(bad_fleet(format!(
                "a fleet for which room can be found on {size}x{size}: it is too crowded"
            ))),
        }
    }

    fn unchecked(size: u8, lengths: &[u8], touching: Touching, extra_shot: bool) -> Rules {
        let mut fleet = [0; MAX_SHIPS];
        fleet[..lengths.len()].copy_from_slice(lengths);
        fleet.sort_by_key(|&length| Reverse(length));
        Rules {
            size,
            fleet,
            ships: lengths.len() as u8,
            touching,
            extra_shot,
            area: Cells::square(size),
        }
    }

    /// The rules that `options` name, with the default for each one that they leave out.
    pub(crate) fn from_options(options: &Options) -> Result<Rules, OptionError> {
        options.only(&["size", "fleet", "touching", "extra-shot"])?;
        let fleet = options.read("fleet", read_fleet)?;
        let size = options.number("size", SIZES)?;
        let touching = options.read("touching", str::parse)?;
        let extra_shot = options.flag("extra-shot")?;
        let default = Rules::default();
        Rules::new(
            size.unwrap_or(default.size()),
            fleet.as_deref().unwrap_or(default.fleet()),
            touching.unwrap_or(default.touching),
            extra_shot.unwrap_or(default.extra_shot),
        )
    }

    /// The number of columns, and of rows.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// The lengths of the ships, in the order in which they are placed: longest first.
    pub fn fleet(&self) -> &[u8] {
        &self.fleet[..self.ships.into()]
    }

    /// How close two ships may lie.
    pub fn touching(&self) -> Touching {
        self.touching
    }

    /// Whether a side shoots again after a hit.
    pub fn extra_shot(&self) -> bool {
        self.extra_shot
    }

    /// Whether `cell` is on the field.
    pub fn contains(&self, cell: Cell) -> bool {
        (1..=self.size).contains(&cell.column) && (1..=self.size).contains(&cell.row)
    }

    /// All cells of the field.
    pub(crate) fn area(&self) -> Cells {
        self.area
    }

    /// The halo of a ship that lies on `cells`: those cells, and the ones around them that no other
    /// ship may use.
    ///
    /// ```text
    ///  never       corners     allowed
    ///  - - - -     . - - .     . . . .
    ///  - # # -     - # # -     . # # .
    ///  - - - -     . - - .     . . . .
    /// ```
    pub(crate) fn halo(&self, cells: Cells) -> Cells {
        let halo = match self.touching {
            Touching::Never => cells.widened(Horizontal).widened(Vertical),
            Touching::Corners => cells.widened(Horizontal) | cells.widened(Vertical),
            Touching::Allowed => cells,
        };
        halo & self.area
    }

    /// The cells that `ships` leave for other ships.
    pub(crate) fn free(&self, ships: impl Iterator<Item = Ship>) -> Cells {
        ships.fold(self.area, |free, ship| free - self.halo(ship.cells()))
    }
}
