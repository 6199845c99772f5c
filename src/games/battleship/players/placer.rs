//! Where the players put their ships.
//!
//! A move places one ship, and a player has no memory. So each move draws a whole fleet that goes on
//! from the ships placed so far, and plays its next ship. The fleets come out as if drawn at once.

use crate::game::chance::{self, Chance};
use crate::games::battleship::rules::{
    Field, Rules, Ship,
    cell::{Cells, DIRECTIONS},
    room,
};
use rand::RngExt;

/// How often `uniform` starts again before it settles for nearly uniform.
const TRIES: usize = 100_000;
/// How many fleets are drawn, of which one is chosen by weight.
const CANDIDATES: usize = 400;
/// How much likelier `cunning` makes a fleet for each cell less that its long ships clear when they sink,
const PER_CELL_KEPT: f64 = 1.25;
/// and for each long ship that lies along the edge, where few fleets have one.
const PER_EDGE_SHIP: f64 = 2.0;

/// The next ship of a fleet that is uniform over all legal ones. Each ship is drawn on its own, and if
/// two collide, all are drawn again: drawing the second only again would favour cramped fleets.
pub fn uniform(rules: &Rules, field: &Field, chance: &mut Chance) -> Option<Ship> {
    let free = rules.free(field.ships());
    let places = |length| {
        room::places(free, length)
            .map(|ship| (ship, ship.cells(), rules.halo(ship.cells())))
            .collect()
    };
    let choices: Vec<Vec<(Ship, Cells, Cells)>> =
        field.waiting(rules).iter().copied().map(places).collect();
    let mut attempt = || {
        choices
            .iter()
            .try_fold((None, Cells::NONE), |(first, taken), places| {
                let (ship, cells, halo) = chance::pick(chance, places)?;
                (!cells.meets(taken)).then(|| (first.or(Some(ship)), taken | halo))
            })?
            .0
    };
    let drawn = (0..TRIES).find_map(|_| attempt());
    drawn
        .filter(|&ship| is_legal(rules, field, ship))
        .or_else(|| weighted(rules, field, chance, |_| 1.0))
}

/// The next ship of a fleet that takes long to find. Every legal fleet stays possible, and the bias is
/// mild, so that little is gained by learning it.
pub fn cunning(rules: &Rules, field: &Field, chance: &mut Chance) -> Option<Ship> {
    let inner = DIRECTIONS
        .into_iter()
        .fold(rules.area(), |inner, direction| {
            inner & inner.forward(direction) & inner.back(direction)
        });
    weighted(rules, field, chance, |rest| {
        let long = || {
            field
                .ships()
                .chain(rest.iter().copied())
                .filter(|ship| ship.length() > 1)
        };
        let at_edge = long().filter(|ship| !ship.cells().meets(inner));
        (0..rules.free(long()).len())
            .map(|_| PER_CELL_KEPT)
            .chain(at_edge.map(|_| PER_EDGE_SHIP))
            .product()
    })
}

/// The next ship of a fleet whose likelihood is nearly in proportion to its `worth`.
fn weighted(
    rules: &Rules,
    field: &Field,
    chance: &mut Chance,
    worth: impl Fn(&[Ship]) -> f64,
) -> Option<Ship> {
    let (free, lengths) = (rules.free(field.ships()), field.waiting(rules));
    let (mut total, mut chosen) = (0.0, None);
    for _ in 0..CANDIDATES {
        let mut ships = Vec::new();
        let Some(ways) = scatter(rules, free, lengths.iter().copied(), chance, &mut ships) else {
            continue;
        };
        let weight = ways * worth(&ships);
        total += weight;
        chosen = if chance.random::<f64>() * total < weight {
            ships.first().copied()
        } else {
            chosen
        };
    }
    chosen
        .filter(|&ship| is_legal(rules, field, ship))
        .or_else(|| room::find(rules, free, lengths).ok()?.pop())
}

/// Adds one ship after another to `ships`, each anywhere in what is still free. The result is the
/// number of ways that there were, by which the fleet must be weighted to count as uniform.
pub fn scatter(
    rules: &Rules,
    free: Cells,
    mut lengths: impl Iterator<Item = u8>,
    chance: &mut Chance,
    ships: &mut Vec<Ship>,
) -> Option<f64> {
    let add = |(free, ways): (Cells, f64), length| {
        let [across, down] = DIRECTIONS.map(|direction| free.starts(length, direction));
        let (wide, count) = (across.len(), across.len() + down.len());
        let index = (count > 0).then(|| chance.random_range(0..count))?;
        let (start, direction) = if index < wide {
            (across.nth(index)?, DIRECTIONS[0])
        } else {
            (down.nth(index - wide)?, DIRECTIONS[1])
        };
        let ship = *ships.push_mut(Ship::new(start, length, direction));
        Some((free - rules.halo(ship.cells()), ways * f64::from(count)))
    };
    lengths.try_fold((free, 1.0), add).map(|(_, ways)| ways)
}

/// In a very crowded field, the rules' own search may not find the room that a drawn fleet shows.
fn is_legal(rules: &Rules, field: &Field, ship: Ship) -> bool {
    field
        .with_ship(rules, ship.start(), ship.direction())
        .is_ok_and(|field| field.has_room(rules))
}
