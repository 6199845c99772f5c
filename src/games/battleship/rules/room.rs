//! Whether ships still fit. The rules depend on this search, its order and its limit, so none of them changes.

use super::{
    Direction::{Horizontal, Vertical},
    Rules, Ship, Touching,
    cell::{Cells, DIRECTIONS},
};

/// How many places the search tries before it gives up.
const TRIES: u32 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    NoRoom,
    GaveUp,
}

/// Every place within `free` for a ship of `length`: the horizontal ones, then the vertical ones.
pub fn places(free: Cells, length: u8) -> impl Iterator<Item = Ship> {
    DIRECTIONS.into_iter().flat_map(move |direction| {
        free.starts(length, direction)
            .iter()
            .map(move |start| Ship::new(start, length, direction))
    })
}

/// Places for all of `lengths` within `free`, in reverse order.
///
/// If it succeeds, it also does so after its own first ship is placed, since that search tries no more
/// than this one did. So a side that could place a ship can always place the next.
pub fn find(rules: &Rules, free: Cells, lengths: &[u8]) -> Result<Vec<Ship>, Failure> {
    extend(rules, free, lengths, None, &mut { TRIES })
}

fn extend(
    rules: &Rules,
    free: Cells,
    lengths: &[u8],
    previous: Option<Ship>,
    tries: &mut u32,
) -> Result<Vec<Ship>, Failure> {
    let Some((&length, rest)) = lengths.split_first() else {
        return Ok(Vec::new());
    };
    if !has_area(rules, free, lengths) {
        return Err(Failure::NoRoom);
    }
    // Ships of one length are alike, so they are tried in one order only.
    let rank = |ship: Ship| (ship.direction() == Vertical, ship.start().index());
    let in_order = |ship: &Ship| {
        previous.is_none_or(|previous| previous.length() != length || rank(previous) < rank(*ship))
    };
    for ship in places(free, length).filter(in_order) {
        *tries = tries.checked_sub(1).ok_or(Failure::GaveUp)?;
        match extend(
            rules,
            free - rules.halo(ship.cells()),
            rest,
            Some(ship),
            tries,
        ) {
            Ok(ships) => return Ok([ships, vec![ship]].concat()),
            Err(Failure::NoRoom) => {}
            gave_up => return gave_up,
        }
    }
    Err(Failure::NoRoom)
}

/// Ships that never touch also keep apart when each takes the cells to its right and below:
///
/// ```text
///  x x x +
///  + + + +
/// ```
fn has_area(rules: &Rules, free: Cells, lengths: &[u8]) -> bool {
    let cells: u32 = lengths.iter().copied().map(u32::from).sum();
    let wider = free | free.forward(Horizontal);
    cells <= free.len()
        && (rules.touching() != Touching::Never
            || 2 * (cells + lengths.len() as u32) <= (wider | wider.forward(Vertical)).len())
}
