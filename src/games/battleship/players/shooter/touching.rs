//! What a shot gains and costs where ships may touch. The game then lasts until the last ship is found.

use super::knowledge::{CellMap, Knowledge, Place};

/// Hitting the shortest ship gains so many times as much, since the game is likely to end with it.
const SHORTEST_SHIP: f64 = 2.3;
/// Hitting a ship again gains as much as finding one that has so many places to hide in.
const PLACES_OF_A_HIT_SHIP: usize = 30;
/// What a sure hit costs. It is above zero only so that it can be divided by.
const SURE_HIT: f64 = 0.001;

/// For each cell, the odds of a hit, in which a ship counts for more the harder it is to find.
pub fn gain(knowledge: &Knowledge, odds: &[f64], shortest: u8) -> CellMap {
    let is_hit = |place: &Place| place.cells.intersects(knowledge.open_hits);
    let mut hiding_places = vec![0; knowledge.kinds.len()];
    for place in knowledge.places.iter().filter(|place| !is_hit(place)) {
        hiding_places[place.kind] += 1;
    }

    let gain = |(place, odds): (&Place, &f64)| {
        let places = if is_hit(place) {
            PLACES_OF_A_HIT_SHIP
        } else {
            hiding_places[place.kind]
        };
        let urgency = if place.ship.length() == shortest {
            SHORTEST_SHIP
        } else {
            1.0
        };
        odds * urgency * (places as f64).sqrt()
    };
    let gains = Vec::from_iter(knowledge.places.iter().zip(odds).map(gain));
    knowledge.sum_by_cell(&gains)
}

/// For each cell, the odds of a miss. Every cell of a ship has to be shot anyway, so only misses cost.
pub fn cost(knowledge: &Knowledge, odds: &[f64]) -> CellMap {
    let hits = knowledge.sum_by_cell(odds);
    hits.map(|hit| (1.0 - hit).max(SURE_HIT))
}
