//! The rules of a game.

use super::{
    Cell,
    Direction::{Horizontal, Vertical},
    Ship,
    cell::Cells,
    room,
};
use crate::{
    game::{OptionError, Options, notation, options::within},
    text::word::names,
};
use nom::{character::complete::char, multi::separated_list1};
use std::ops::RangeInclusive;

const SIZES: RangeInclusive<usize> = 5..=15;
/// As many single cells as fit on the largest field without touching.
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

names!(
    Touching,
    "never, corners or allowed",
    Never = "never",
    Corners = "corners",
    Allowed = "allowed"
);

/// By default those of the course: 10×10, ships of 5, 3, 3, 3, 1, 1, 1, 1 and 1 that never touch,
/// and another shot after each hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    size: u8,
    /// Longest first, then zeros.
    fleet: [u8; MAX_SHIPS],
    ships: u8,
    touching: Touching,
    extra_shot: bool,
    area: Cells,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules::unchecked(10, &[5, 3, 3, 3, 1, 1, 1, 1, 1], Touching::Never, true)
    }
}

impl Rules {
    /// Other rules. The lengths of the `fleet` may come in any order.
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
        let refusal = |expected: String| {
            Err(OptionError::value(
                "fleet",
                crate::text::joined(fleet, ","),
                expected,
            ))
        };
        if !(1..=MAX_SHIPS).contains(&fleet.len())
            || !fleet.iter().all(|length| (1..=size).contains(length))
        {
            return refusal(format!(
                "a list of 1 to {MAX_SHIPS} lengths from 1 to {size}"
            ));
        }
        let rules = Rules::unchecked(size, fleet, touching, extra_shot);
        match room::find(&rules, rules.area, rules.fleet()) {
            Ok(_) => Ok(rules),
            Err(room::Failure::NoRoom) => refusal(format!(
                "a fleet that fits on {size}x{size} with touching={touching}"
            )),
            Err(room::Failure::GaveUp) => refusal(format!(
                "a fleet for which room can be found on {size}x{size}: it is too crowded"
            )),
        }
    }

    fn unchecked(size: u8, lengths: &[u8], touching: Touching, extra_shot: bool) -> Rules {
        let mut fleet = std::array::from_fn(|index| lengths.get(index).copied().unwrap_or(0));
        fleet.sort_by(|a, b| b.cmp(a));
        Rules {
            size,
            fleet,
            ships: lengths.len() as u8,
            touching,
            extra_shot,
            area: Cells::square(size),
        }
    }

    pub(crate) fn from_options(options: &Options) -> Result<Rules, OptionError> {
        options.only(&["size", "fleet", "touching", "extra-shot"])?;
        let usual = Rules::default();
        let fleet = options.read("fleet", |word| {
            notation::word(word, lengths(), "a list of lengths like 5,4,3,3,2")
        })?;
        Rules::new(
            options.number("size", SIZES)?.unwrap_or(usual.size()),
            fleet.as_deref().unwrap_or(usual.fleet()),
            options
                .read("touching", str::parse)?
                .unwrap_or(usual.touching),
            options.flag("extra-shot")?.unwrap_or(usual.extra_shot),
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

    pub(crate) fn area(&self) -> Cells {
        self.area
    }

    /// Where no other ship may be, if ships are on `cells`.
    pub(crate) fn halo(&self, cells: Cells) -> Cells {
        self.area
            & match self.touching {
                Touching::Never => (cells.widened(Horizontal) & self.area).widened(Vertical),
                Touching::Corners => cells.widened(Horizontal) | cells.widened(Vertical),
                Touching::Allowed => cells,
            }
    }

    /// The cells that are left for other ships.
    pub(crate) fn free(&self, ships: impl Iterator<Item = Ship>) -> Cells {
        ships.fold(self.area, |free, ship| free - self.halo(ship.cells()))
    }
}

pub(crate) fn lengths<'a>() -> impl notation::Grammar<'a, Vec<u8>> {
    separated_list1(char(','), notation::byte())
}
