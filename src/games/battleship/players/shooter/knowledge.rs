//! What the shots at a field say about the places where a ship could lie.

use crate::games::battleship::rules::{Cell, Cells, Field, Outcome, Rules, Ship, room};

/// A place is this much more plausible for each hit that it explains.
const PER_HIT: f64 = 50.0;

/// A number for each cell, by [`Cell::index`].
pub type CellMap = [f64; Cell::INDICES];

/// The ships of one length.
#[derive(Clone, Copy)]
pub struct Kind {
    pub length: u8,
    /// How many of these ships have a place that is still unknown.
    pub ships: usize,
}

/// A place where a ship could lie.
#[derive(Clone, Copy)]
pub struct Place {
    pub ship: Ship,
    pub cells: Cells,
    /// The cells that no other ship could then use, its own among them.
    pub halo: Cells,
    /// The index of the ship's kind in [`Knowledge::kinds`].
    pub kind: usize,
}

/// What a shooter knows about a field. A sunk ship whose place is certain is left out altogether.
pub struct Knowledge<'a> {
    pub rules: &'a Rules,
    /// The cells that have not been shot at.
    pub unshot: Cells,
    /// The hits on ships whose place is still unknown.
    pub open_hits: Cells,
    /// The ships by their length, longest first.
    pub kinds: Vec<Kind>,
    /// Every place that no shot rules out.
    pub places: Vec<Place>,
    /// The lengths of the ships that are not sunk, longest first.
    pub afloat: Vec<u8>,
}

impl<'a> Knowledge<'a> {
    /// What follows from the shots at `field`. Its ships are not looked at, so they may be hidden.
    pub fn new(rules: &'a Rules, field: &Field) -> Knowledge<'a> {
        let shots = Shots::at(rules, field);
        let kinds = kinds_in(rules.fleet());
        let mut knowledge = Knowledge {
            rules,
            unshot: shots.unshot,
            open_hits: shots.hits,
            places: places_that_agree(rules, &kinds, &shots),
            kinds,
            afloat: field.afloat(rules),
        };
        // Where ships may touch, finding one wreck may leave only one place for the next.
        while let Some(wreck) = knowledge.certain_wreck(shots.sinkings) {
            knowledge.remove_wreck(wreck);
        }
        // If all ships of a length are sunk, only the places of wrecks remain for that length.
        knowledge.places.retain(|place| {
            let is_wreck = place.cells.intersects(shots.sinkings);
            is_wreck || knowledge.afloat.contains(&place.ship.length())
        });
        knowledge
    }

    /// The cells that some place covers.
    pub fn covered(&self) -> Cells {
        self.places
            .iter()
            .fold(Cells::NONE, |cells, place| cells | place.cells)
    }

    /// For each cell, the sum of the `weights` of the places that cover it.
    pub fn sum_by_cell(&self, weights: &[f64]) -> CellMap {
        let mut sums = [0.0; Cell::INDICES];
        for (place, weight) in self.places.iter().zip(weights) {
            for cell in place.ship.segments() {
                sums[cell.index()] += weight;
            }
        }
        sums
    }

    /// A rough weight for each place, which takes no account of the other ships. A place counts once
    /// for each ship that could lie there, and far more for each hit that it explains.
    pub fn plausibilities(&self) -> Vec<f64> {
        let plausibility = |place: &Place| {
            let ships = self.kinds[place.kind].ships as f64;
            let explained = (place.cells & self.open_hits).len();
            (0..explained).fold(ships, |weight, _| PER_HIT * weight)
        };
        self.places.iter().map(plausibility).collect()
    }

    /// A place that is the only one to explain one of the shots that sank a ship.
    fn certain_wreck(&self, sinkings: Cells) -> Option<Place> {
        let wrecks: Vec<&Place> = self
            .places
            .iter()
            .filter(|place| place.cells.intersects(sinkings))
            .collect();
        for &wreck in &wrecks {
            let sinking = wreck.cells & sinkings;
            let explanations = wrecks
                .iter()
                .filter(|other| other.cells.intersects(sinking));
            if explanations.count() == 1 {
                return Some(*wreck);
            }
        }
        None
    }

    /// Takes out a ship whose place is certain, with its hits and the places that it rules out.
    fn remove_wreck(&mut self, wreck: Place) {
        self.kinds[wreck.kind].ships -= 1;
        self.open_hits = self.open_hits - wreck.cells;
        self.places.retain(|place| {
            !place.cells.intersects(wreck.halo) && self.kinds[place.kind].ships > 0
        });
    }
}

/// The kinds of ships in a `fleet` that is sorted by length.
fn kinds_in(fleet: &[u8]) -> Vec<Kind> {
    let kind = |alike: &[u8]| Kind {
        length: alike[0],
        ships: alike.len(),
    };
    fleet.chunk_by(u8::eq).map(kind).collect()
}

fn places_that_agree(rules: &Rules, kinds: &[Kind], shots: &Shots) -> Vec<Place> {
    let all_but_misses = shots.unshot | shots.hits;
    let mut places = Vec::new();
    for (kind, &Kind { length, .. }) in kinds.iter().enumerate() {
        for ship in room::places(all_but_misses, length) {
            let cells = ship.cells();
            let place = Place {
                ship,
                cells,
                halo: rules.halo(cells),
                kind,
            };
            if shots.agree_with(&place) {
                places.push(place);
            }
        }
    }
    places
}

/// The shots at a field, arranged for quick look-ups.
struct Shots {
    unshot: Cells,
    /// The shots that hit a ship, the `sinkings` among them.
    hits: Cells,
    sinkings: Cells,
    /// For each cell, the number of the shot at it, and what that shot did.
    by_cell: [Option<(usize, Outcome)>; Cell::INDICES],
}

impl Shots {
    fn at(rules: &Rules, field: &Field) -> Shots {
        let mut by_cell = [None; Cell::INDICES];
        for (number, shot) in field.shots().enumerate() {
            by_cell[shot.cell.index()] = Some((number, shot.outcome));
        }
        Shots {
            unshot: rules.area() - field.shot_cells(),
            hits: field.hit_cells(),
            sinkings: field.sinking_cells(),
            by_cell,
        }
    }

    /// Whether a ship could lie at `place`, which covers no miss.
    fn agree_with(&self, place: &Place) -> bool {
        let surroundings = place.halo - place.cells;
        if surroundings.intersects(self.hits) {
            return false;
        }
        let sinkings = (place.cells & self.sinkings).len();
        let is_afloat = place.cells.intersects(self.unshot);
        if is_afloat {
            sinkings == 0
        } else {
            // A ship that is hit all over was reported sunk by the last of those shots, and no other.
            let sunk = Outcome::Sunk(place.ship.length());
            sinkings == 1 && self.last_outcome(place.ship) == Some(sunk)
        }
    }

    /// What the last shot at one of the cells of `ship` did.
    fn last_outcome(&self, ship: Ship) -> Option<Outcome> {
        let (_, outcome) = ship
            .segments()
            .filter_map(|cell| self.by_cell[cell.index()])
            .max_by_key(|&(number, _)| number)?;
        Some(outcome)
    }
}
