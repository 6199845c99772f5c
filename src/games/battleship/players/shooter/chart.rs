//! What the shots at a field say about each place where a ship could lie.

use crate::games::battleship::rules::{Field, Outcome, Rules, Ship, cell::Cells, room};

/// A number for each cell, by `Cell::index`.
pub type Map = [f64; 256];

/// A place that no shot rules out.
#[derive(Clone, Copy)]
pub struct Place {
    pub ship: Ship,
    pub cells: Cells,
    pub halo: Cells,
    /// Its index in `Chart::kinds`.
    pub kind: usize,
}

pub struct Chart<'a> {
    pub rules: &'a Rules,
    pub unshot: Cells,
    /// The hits that ships in `places` have to explain.
    pub hits: Cells,
    /// Each length that is still to be located, longest first, with the number of its ships.
    pub kinds: Vec<(u8, usize)>,
    pub places: Vec<Place>,
    /// The lengths that are not sunk, longest first.
    pub afloat: Vec<u8>,
}

impl<'a> Chart<'a> {
    /// Uses the shots alone, so the ships may be hidden.
    pub fn new(rules: &'a Rules, field: &Field) -> Chart<'a> {
        let mut record = [None; 256];
        field
            .shots()
            .enumerate()
            .for_each(|(time, shot)| record[shot.cell.index()] = Some((time, shot.outcome)));
        let with = |test: fn(Outcome) -> bool| {
            field
                .shots()
                .filter(|shot| test(shot.outcome))
                .map(|shot| shot.cell)
                .collect::<Cells>()
        };
        let (mut hits, sinkings) = (
            with(|outcome| outcome != Outcome::Miss),
            with(|outcome| matches!(outcome, Outcome::Sunk(_))),
        );
        let unshot = rules.area() - field.shot_cells();

        // A ship that is hit all over was reported sunk by the last of those shots, and by no other.
        let agrees = |place: &Place| {
            let last = || {
                place
                    .ship
                    .segments()
                    .filter_map(|cell| record[cell.index()])
                    .max_by_key(|&(time, _)| time)
            };
            let sunk = !place.cells.meets(unshot);
            !(place.halo - place.cells).meets(hits)
                && (place.cells & sinkings).len() == u32::from(sunk)
                && (!sunk
                    || last()
                        .is_some_and(|(_, outcome)| outcome == Outcome::Sunk(place.ship.length())))
        };
        let mut kinds: Vec<(u8, usize)> = rules
            .fleet()
            .chunk_by(u8::eq)
            .map(|same| (same[0], same.len()))
            .collect();
        let of_kind = |(kind, &(length, _)): (usize, &(u8, usize))| {
            room::places(unshot | hits, length).map(move |ship| Place {
                ship,
                cells: ship.cells(),
                halo: rules.halo(ship.cells()),
                kind,
            })
        };
        let mut places: Vec<Place> = kinds
            .iter()
            .enumerate()
            .flat_map(of_kind)
            .filter(agrees)
            .collect();

        // A sunk ship with one place left is settled. Where ships may touch, that may settle the next.
        loop {
            let wrecks: Vec<Place> = places
                .iter()
                .copied()
                .filter(|place| place.cells.meets(sinkings))
                .collect();
            let is_alone = |wreck: &&Place| {
                wrecks
                    .iter()
                    .filter(|other| other.cells.meets(wreck.cells & sinkings))
                    .count()
                    == 1
            };
            let Some(wreck) = wrecks.iter().find(is_alone) else {
                break;
            };
            kinds[wreck.kind].1 -= 1;
            hits = hits - wreck.cells;
            places.retain(|place| !place.cells.meets(wreck.halo) && kinds[place.kind].1 > 0);
        }
        let afloat = field.afloat(rules);
        places.retain(|place| place.cells.meets(sinkings) || afloat.contains(&place.ship.length()));
        Chart {
            rules,
            unshot,
            hits,
            kinds,
            places,
            afloat,
        }
    }

    /// The cells that some place covers.
    pub fn covered(&self) -> Cells {
        self.places
            .iter()
            .fold(Cells::NONE, |cells, place| cells | place.cells)
    }

    /// For each cell, the sum of `shares × worth` over the places that cover it.
    pub fn per_cell(&self, shares: &[f64], worth: impl Fn(&Place) -> f64) -> Map {
        self.places
            .iter()
            .zip(shares)
            .fold([0.0; 256], |mut map, (place, share)| {
                let weight = share * worth(place);
                place
                    .ship
                    .segments()
                    .for_each(|cell| map[cell.index()] += weight);
                map
            })
    }
}
