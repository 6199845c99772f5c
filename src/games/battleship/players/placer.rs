//! Where the players put their ships.
//!
//! A move places one ship, and a player has no memory. So each move draws the whole rest of the
//! fleet, and plays only the first of those ships. The fleets come out as if they were drawn at once.

use crate::{
    game::chance::{self, Chance},
    games::battleship::rules::{
        Cells,
        Direction::{self, Horizontal, Vertical},
        Field, Rules, Ship, room,
    },
};
use rand::RngExt;

/// How many fleets `uniform` draws before it settles for one that is only nearly uniform.
const UNIFORM_TRIES: usize = 100_000;
/// How many fleets `weighted` draws, to choose one of them.
const WEIGHTED_TRIES: usize = 400;
/// `hard_to_find` makes a fleet this much likelier for each cell that stays unknown after all of its
/// long ships have sunk.
const PER_UNKNOWN_CELL: f64 = 1.25;
/// `hard_to_find` makes a fleet this much likelier for each long ship that lies along the edge, where
/// few fleets have one.
const PER_EDGE_SHIP: f64 = 2.0;

/// A place for a ship, with its sets of cells worked out in advance.
#[derive(Clone, Copy)]
struct Candidate {
    ship: Ship,
    cells: Cells,
    halo: Cells,
}

/// The next ship of a fleet that is as likely as any other legal fleet.
///
/// This is rejection sampling: each ship is drawn on its own, and if two collide, all are drawn again.
/// Drawing only the second one again would favour cramped fleets.
pub fn uniform(rules: &Rules, field: &Field, chance: &mut Chance) -> Option<Ship> {
    let free = rules.free(field.ships());
    let candidates_by_ship: Vec<Vec<Candidate>> = field
        .unplaced(rules)
        .iter()
        .map(|&length| candidates(rules, free, length))
        .collect();
    for _ in 0..UNIFORM_TRIES {
        match draw_independently(&candidates_by_ship, chance) {
            Some(ship) if is_legal(rules, field, ship) => return Some(ship),
            Some(_) => break,
            None => {}
        }
    }
    weighted(rules, field, chance, |_| 1.0)
}

fn candidates(rules: &Rules, free: Cells, length: u8) -> Vec<Candidate> {
    let candidate = |ship: Ship| Candidate {
        ship,
        cells: ship.cells(),
        halo: rules.halo(ship.cells()),
    };
    room::places(free, length).map(candidate).collect()
}

/// Draws a place for each ship. Returns the first ship, or `None` as soon as two ships collide.
fn draw_independently(candidates_by_ship: &[Vec<Candidate>], chance: &mut Chance) -> Option<Ship> {
    let (for_first, for_others) = candidates_by_ship.split_first()?;
    let first = chance::pick(chance, for_first)?;
    let mut taken = first.halo;
    for candidates in for_others {
        let drawn = chance::pick(chance, candidates)?;
        if drawn.cells.intersects(taken) {
            return None;
        }
        taken = taken | drawn.halo;
    }
    Some(first.ship)
}

/// The next ship of a fleet that takes long to find. Every legal fleet stays possible, and the bias is
/// mild, so that an opponent gains little by learning it.
pub fn hard_to_find(rules: &Rules, field: &Field, chance: &mut Chance) -> Option<Ship> {
    let interior = without_edge(rules.area());
    weighted(rules, field, chance, |rest| {
        let fleet = field.ships().chain(rest.iter().copied());
        let long_ships: Vec<Ship> = fleet.filter(|ship| ship.length() > 1).collect();
        preference(rules, &long_ships, interior)
    })
}

/// The cells of `area` that have a neighbour in it on all four sides.
fn without_edge(area: Cells) -> Cells {
    Direction::BOTH.into_iter().fold(area, |inner, direction| {
        inner & inner.forward(direction) & inner.back(direction)
    })
}

/// How much `hard_to_find` likes a fleet that has these `long_ships`.
fn preference(rules: &Rules, long_ships: &[Ship], interior: Cells) -> f64 {
    let unknown = rules.free(long_ships.iter().copied());
    // The power is multiplied out, since `powi` may round differently on another machine.
    let mut preference = 1.0;
    for _ in 0..unknown.len() {
        preference *= PER_UNKNOWN_CELL;
    }
    for ship in long_ships {
        if !ship.cells().intersects(interior) {
            preference *= PER_EDGE_SHIP;
        }
    }
    preference
}

/// The next ship of a fleet whose likelihood is nearly in proportion to the `preference` for it.
fn weighted(
    rules: &Rules,
    field: &Field,
    chance: &mut Chance,
    preference: impl Fn(&[Ship]) -> f64,
) -> Option<Ship> {
    let free = rules.free(field.ships());
    let lengths = field.unplaced(rules);
    let mut total_weight = 0.0;
    let mut chosen = None;
    let mut ships = Vec::new();
    for _ in 0..WEIGHTED_TRIES {
        let Some(ways) = scatter(rules, free, lengths.iter().copied(), chance, &mut ships) else {
            continue;
        };
        let weight = ways * preference(&ships);
        total_weight += weight;
        // Reservoir sampling: each fleet replaces the chosen one by its share of the weight so far.
        if chance.random::<f64>() * total_weight < weight {
            chosen = ships.first().copied();
        }
    }
    match chosen {
        Some(ship) if is_legal(rules, field, ship) => Some(ship),
        _ => room::find(rules, free, lengths).ok()?.first().copied(),
    }
}

/// Fills `ships` with a ship for each of `lengths`. Each goes anywhere in what the ones before it have
/// left of `free`, and if one finds no room, the result is `None`.
///
/// Otherwise the result is the product of the numbers of places that each ship could choose from. The
/// fleet was drawn with a probability of one over that, so with that weight all fleets count the same.
pub fn scatter(
    rules: &Rules,
    mut free: Cells,
    lengths: impl Iterator<Item = u8>,
    chance: &mut Chance,
    ships: &mut Vec<Ship>,
) -> Option<f64> {
    ships.clear();
    let mut ways = 1.0;
    for length in lengths {
        let across = free.starts(length, Horizontal);
        let down = free.starts(length, Vertical);
        let places = across.len() + down.len();
        if places == 0 {
            return None;
        }
        let index = chance.random_range(0..places);
        let ship = if index < across.len() {
            Ship::new(across.nth(index)?, length, Horizontal)
        } else {
            Ship::new(down.nth(index - across.len())?, length, Vertical)
        };
        ships.push(ship);
        free = free - rules.halo(ship.cells());
        ways *= f64::from(places);
    }
    Some(ways)
}

/// Whether the rules accept `ship`. On a very crowded field, their search may not find room for the
/// rest, although a drawn fleet shows that there is some.
fn is_legal(rules: &Rules, field: &Field, ship: Ship) -> bool {
    field
        .with_ship(rules, ship.start(), ship.direction())
        .is_ok()
}
