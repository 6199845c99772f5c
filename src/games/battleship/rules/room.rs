//! Finds out whether ships still fit, by backtracking.
//!
//! A ship may be placed only if this search then finds room for the rest. So the order of the search
//! and its limit are part of the rules, and must not change.

use super::{
    Cells,
    Direction::{self, Horizontal, Vertical},
    Rules, Ship, Touching,
};

/// How many places the search tries before it gives up.
const TRIES: u32 = 20_000;

/// Why the search found no room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// It is certain that the ships do not fit.
    NoRoom,
    /// The search has used up its tries.
    GaveUp,
}

/// Every place within `free` for a ship of `length`: the horizontal ones in reading order, and then
/// the vertical ones.
pub fn places(free: Cells, length: u8) -> impl Iterator<Item = Ship> {
    let along = move |direction| {
        let starts = free.starts(length, direction).iter();
        starts.map(move |start| Ship::new(start, length, direction))
    };
    Direction::BOTH.into_iter().flat_map(along)
}

/// A ship for each of `lengths`, all within `free` and clear of one another.
///
/// If the search succeeds, it also succeeds for the rest once its own first ship is placed, since it
/// then needs no more tries than before. So a side that could place one ship can always place the next.
pub fn find(rules: &Rules, free: Cells, lengths: &[u8]) -> Result<Vec<Ship>, Failure> {
    let mut search = Search {
        rules,
        tries_left: TRIES,
        ships: Vec::new(),
    };
    search.place_all(free, lengths)?;
    Ok(search.ships)
}

struct Search<'a> {
    rules: &'a Rules,
    tries_left: u32,
    /// The ships that are placed so far.
    ships: Vec<Ship>,
}

impl Search<'_> {
    /// Adds a ship for each of `lengths`. If there is no room, the ships are left as they were.
    fn place_all(&mut self, free: Cells, lengths: &[u8]) -> Result<(), Failure> {
        let Some((&length, rest)) = lengths.split_first() else {
            return Ok(());
        };
        if !has_enough_cells(self.rules, free, lengths) {
            return Err(Failure::NoRoom);
        }
        for ship in places(free, length) {
            if self.is_reordering(ship) {
                continue;
            }
            if self.tries_left == 0 {
                return Err(Failure::GaveUp);
            }
            self.tries_left -= 1;

            self.ships.push(ship);
            let result = self.place_all(free - self.rules.halo(ship.cells()), rest);
            if result != Err(Failure::NoRoom) {
                return result;
            }
            self.ships.pop();
        }
        Err(Failure::NoRoom)
    }

    /// Whether placing `ship` next would repeat an earlier try in another order. Ships of one length
    /// are alike, so they are tried only in the order in which [`places`] lists them.
    fn is_reordering(&self, ship: Ship) -> bool {
        let rank = |ship: Ship| (ship.direction() == Vertical, ship.start().index());
        match self.ships.last() {
            Some(&last) => last.length() == ship.length() && rank(ship) <= rank(last),
            None => false,
        }
    }
}

/// A quick test that rules out many hopeless cases: the ships need more cells than are free.
///
/// Ships that never touch need more than their own cells. Give each the cells to its right and below
/// it as a margin, and they still do not overlap. A ship of length `n` then takes `2 × (n + 1)` cells:
///
/// ```text
///  # # # +
///  + + + +
/// ```
fn has_enough_cells(rules: &Rules, free: Cells, lengths: &[u8]) -> bool {
    let segments: u32 = lengths.iter().copied().map(u32::from).sum();
    if segments > free.len() {
        return false;
    }
    if rules.touching() != Touching::Never {
        return true;
    }
    let with_right_margin = free | free.forward(Horizontal);
    let with_margins = with_right_margin | with_right_margin.forward(Vertical);
    let ships = lengths.len() as u32;
    2 * (segments + ships) <= with_margins.len()
}
