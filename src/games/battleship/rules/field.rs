//! One side's waters: its ships, and the record of the shots at them.

use super::{Cell, Direction, Rules, Ship, cell::Cells, room};
use crate::game::{
    Message,
    list::{List, Persistent},
};

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Water.
    Miss,
    /// A ship that is still afloat.
    Hit,
    /// The last segment of a ship of this length.
    Sunk(u8),
}

/// A shot, and what it did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Shot {
    /// Where it went.
    pub cell: Cell,
    /// What it did there.
    pub outcome: Outcome,
}

/// One side's field. In the other side's view, its ships are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Field {
    ships: List<Ship>,
    /// How many ships are placed, seen or not; and how many of them are sunk.
    placed: usize,
    sunk: usize,
    shots: List<Shot>,
    shot_cells: Cells,
}

impl Field {
    /// The ships, as they were placed; none if they are hidden.
    pub fn ships(&self) -> impl DoubleEndedIterator<Item = Ship> + ExactSizeIterator {
        self.ships.iter().copied()
    }

    /// The other side's shots at this field, in order.
    pub fn shots(&self) -> impl DoubleEndedIterator<Item = Shot> + ExactSizeIterator {
        self.shots.iter().copied()
    }

    /// Whether it had ships, and all of them are sunk.
    pub fn has_lost(&self) -> bool {
        self.placed > 0 && self.sunk == self.placed
    }

    pub(crate) fn placed(&self) -> usize {
        self.placed
    }

    pub(crate) fn is_hidden(&self) -> bool {
        self.ships.len() < self.placed
    }

    pub(crate) fn shot_cells(&self) -> Cells {
        self.shot_cells
    }

    /// The lengths of the ships that are still to be placed.
    pub(crate) fn waiting<'a>(&self, rules: &'a Rules) -> &'a [u8] {
        &rules.fleet()[self.placed..]
    }

    /// The lengths of the ships that are not sunk, longest first.
    pub(crate) fn afloat(&self, rules: &Rules) -> Vec<u8> {
        self.shots()
            .fold(rules.fleet().to_vec(), |mut afloat, shot| {
                afloat
                    .iter()
                    .position(|&length| shot.outcome == Outcome::Sunk(length))
                    .map(|index| afloat.remove(index));
                afloat
            })
    }

    pub(crate) fn unseen(placed: usize) -> Field {
        Field {
            placed,
            ..Field::default()
        }
    }

    pub(crate) fn hidden(&self) -> Field {
        Field {
            ships: List::new(),
            ..self.clone()
        }
    }

    /// The field with the next ship on it, whether or not the rest still fit.
    pub(crate) fn with_ship(
        &self,
        rules: &Rules,
        start: Cell,
        direction: Direction,
    ) -> Result<Field, Message> {
        let ship = Ship::new(
            start,
            *self.waiting(rules).first().ok_or(Message::NoSuchMove)?,
            direction,
        );
        if !ship.segments().all(|cell| rules.contains(cell)) {
            return Err(Message::NoSuchMove);
        }
        let clear = (ship.cells() - rules.free(self.ships())).is_empty();
        clear
            .then(|| Field {
                ships: self.ships.pushed(ship),
                placed: self.placed + 1,
                ..self.clone()
            })
            .ok_or(Message::UsedUp)
    }

    pub(crate) fn has_room(&self, rules: &Rules) -> bool {
        room::find(rules, rules.free(self.ships()), self.waiting(rules)).is_ok()
    }

    /// The field after a shot at `cell`. If the ships are hidden, `told` is taken for what it did.
    pub(crate) fn with_shot(
        &self,
        rules: &Rules,
        cell: Cell,
        told: Outcome,
    ) -> Result<(Field, Outcome), Message> {
        if !rules.contains(cell) {
            return Err(Message::NoSuchMove);
        }
        if self.shot_cells.has(cell) {
            return Err(Message::UsedUp);
        }
        let struck = self
            .ships()
            .position(|ship| ship.hit(cell) != ship)
            .map(|index| (index, self.ships[index].hit(cell)));
        let outcome = match struck {
            _ if self.is_hidden() => told,
            None => Outcome::Miss,
            Some((_, ship)) if ship.is_sunk() => Outcome::Sunk(ship.length()),
            Some(_) => Outcome::Hit,
        };
        let field = Field {
            ships: struck.map_or_else(
                || self.ships.clone(),
                |(index, ship)| self.ships.update(index, ship),
            ),
            placed: self.placed,
            sunk: self.sunk + usize::from(matches!(outcome, Outcome::Sunk(_))),
            shots: self.shots.pushed(Shot { cell, outcome }),
            shot_cells: self.shot_cells | Cells::of(cell),
        };
        Ok((field, outcome))
    }
}
