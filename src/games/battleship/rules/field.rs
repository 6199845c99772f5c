//! One side's field: its ships, and the shots at them.

use super::{Cell, Cells, Direction, Rules, Ship, room};
use crate::game::{
    Message,
    list::{List, Persistent},
};

/// What a shot did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// It went into the water.
    Miss,
    /// It hit a ship that is still afloat.
    Hit,
    /// It hit the last segment of a ship of this length.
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
    /// How many ships are placed, whether they are hidden or not.
    placed: usize,
    /// How many ships are sunk.
    sunk: usize,
    shots: List<Shot>,
    /// The cells of all `shots`.
    shot_cells: Cells,
}

impl Field {
    /// The ships in the order in which they were placed, or none if they are hidden.
    pub fn ships(&self) -> impl DoubleEndedIterator<Item = Ship> + ExactSizeIterator {
        self.ships.iter().copied()
    }

    /// The other side's shots at this field, in order.
    pub fn shots(&self) -> impl DoubleEndedIterator<Item = Shot> + ExactSizeIterator {
        self.shots.iter().copied()
    }

    /// Whether the field has ships, and all of them are sunk.
    pub fn has_lost(&self) -> bool {
        self.placed > 0 && self.sunk == self.placed
    }

    /// A field with `placed` hidden ships, and no shots.
    pub(crate) fn with_hidden_ships(placed: usize) -> Field {
        Field {
            placed,
            ..Field::default()
        }
    }

    /// The field as the other side sees it.
    pub(crate) fn hidden(&self) -> Field {
        Field {
            ships: List::new(),
            ..self.clone()
        }
    }

    /// Whether the field has ships that cannot be seen.
    pub(crate) fn is_hidden(&self) -> bool {
        self.ships.len() < self.placed
    }

    /// How many ships are placed, whether they are hidden or not.
    pub(crate) fn placed(&self) -> usize {
        self.placed
    }

    /// The lengths of the ships that are still to be placed, the next one first.
    pub(crate) fn unplaced<'a>(&self, rules: &'a Rules) -> &'a [u8] {
        &rules.fleet()[self.placed..]
    }

    /// The lengths of the ships that are not sunk, longest first.
    pub(crate) fn afloat(&self, rules: &Rules) -> Vec<u8> {
        let mut afloat = rules.fleet().to_vec();
        for shot in self.shots() {
            if let Outcome::Sunk(sunk) = shot.outcome
                && let Some(index) = afloat.iter().position(|&length| length == sunk)
            {
                afloat.remove(index);
            }
        }
        afloat
    }

    /// The cells that have been shot at.
    pub(crate) fn shot_cells(&self) -> Cells {
        self.shot_cells
    }

    /// The cells at which a shot has hit a ship, whether that ship is sunk or not.
    pub(crate) fn hit_cells(&self) -> Cells {
        self.shots()
            .filter(|shot| shot.outcome != Outcome::Miss)
            .map(|shot| shot.cell)
            .collect()
    }

    /// The cells at which a shot has sunk a ship.
    pub(crate) fn sinking_cells(&self) -> Cells {
        self.shots()
            .filter(|shot| matches!(shot.outcome, Outcome::Sunk(_)))
            .map(|shot| shot.cell)
            .collect()
    }

    /// The field with the next ship on it, if the ship fits and leaves room for the rest of the fleet.
    pub(crate) fn with_ship(
        &self,
        rules: &Rules,
        start: Cell,
        direction: Direction,
    ) -> Result<Field, Message> {
        let field = self.with_ship_ignoring_rest(rules, start, direction)?;
        if field.has_room_for_rest(rules) {
            Ok(field)
        } else {
            Err(Message::UsedUp)
        }
    }

    /// The field with the next ship on it, if that ship fits. The rest of the fleet may not.
    pub(crate) fn with_ship_ignoring_rest(
        &self,
        rules: &Rules,
        start: Cell,
        direction: Direction,
    ) -> Result<Field, Message> {
        let Some(&length) = self.unplaced(rules).first() else {
            return Err(Message::NoSuchMove);
        };
        let ship = Ship::new(start, length, direction);
        if !ship.segments().all(|cell| rules.contains(cell)) {
            return Err(Message::NoSuchMove);
        }
        let blocked = rules.area() - rules.free(self.ships());
        if ship.cells().intersects(blocked) {
            return Err(Message::UsedUp);
        }
        Ok(Field {
            ships: self.ships.pushed(ship),
            placed: self.placed + 1,
            ..self.clone()
        })
    }

    /// Whether the ships that are still to be placed fit on the field.
    pub(crate) fn has_room_for_rest(&self, rules: &Rules) -> bool {
        room::find(rules, rules.free(self.ships()), self.unplaced(rules)).is_ok()
    }

    /// The field after a shot at `cell`, and what that shot did. The ships must not be hidden.
    pub(crate) fn with_shot(&self, rules: &Rules, cell: Cell) -> Result<(Field, Outcome), Message> {
        self.check_target(rules, cell)?;
        let (ships, outcome) = self.ships_after_shot(cell);
        Ok((self.with_record(ships, Shot { cell, outcome }), outcome))
    }

    /// The field after a shot at its hidden ships. The shot's outcome has to be taken on trust.
    pub(crate) fn with_reported_shot(&self, rules: &Rules, shot: Shot) -> Result<Field, Message> {
        self.check_target(rules, shot.cell)?;
        Ok(self.with_record(self.ships.clone(), shot))
    }

    /// A shot must go to a cell that is on the field, and that has not been shot at.
    fn check_target(&self, rules: &Rules, cell: Cell) -> Result<(), Message> {
        if !rules.contains(cell) {
            Err(Message::NoSuchMove)
        } else if self.shot_cells.contains(cell) {
            Err(Message::UsedUp)
        } else {
            Ok(())
        }
    }

    fn ships_after_shot(&self, cell: Cell) -> (List<Ship>, Outcome) {
        let Some(index) = self.ships().position(|ship| ship.covers(cell)) else {
            return (self.ships.clone(), Outcome::Miss);
        };
        let ship = self.ships[index].hit(cell);
        let outcome = if ship.is_sunk() {
            Outcome::Sunk(ship.length())
        } else {
            Outcome::Hit
        };
        (self.ships.update(index, ship), outcome)
    }

    /// The field with one more `shot`, and with the `ships` as that shot has left them.
    fn with_record(&self, ships: List<Ship>, shot: Shot) -> Field {
        let sunk = match shot.outcome {
            Outcome::Sunk(_) => self.sunk + 1,
            Outcome::Miss | Outcome::Hit => self.sunk,
        };
        Field {
            ships,
            placed: self.placed,
            sunk,
            shots: self.shots.pushed(shot),
            shot_cells: self.shot_cells | Cells::of(shot.cell),
        }
    }
}
