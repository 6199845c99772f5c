//! Estimates what `count` counts, from a seeded sample of fleets.
//!
//! A fleet is drawn by covering one hit after another, and then scattering the other ships. It is
//! weighted by the number of choices that there were: this is importance sampling. A scattered ship is
//! then counted at *every* place that the rest of the fleet leaves it, which takes out most of the noise.

use super::{
    knowledge::{CellMap, Kind, Knowledge},
    odds::Tally,
};
use crate::{
    game::chance::{self, Chance},
    games::battleship::{
        players::placer::scatter,
        rules::{
            Cell, Cells,
            Direction::{Horizontal, Vertical},
            Ship,
        },
    },
};
use std::iter::repeat_n;

/// The estimate from fleets of so many `ships` in all, or `None` if no attempt to draw one has succeeded.
pub fn sample(knowledge: &Knowledge, ships: usize, chance: &mut Chance) -> Option<Tally> {
    let mut sampler = Sampler::new(knowledge);
    let mut fleet = Fleet::default();
    for _ in 0..sampler.attempts(ships) {
        if let Some(weight) = sampler.draw(&mut fleet, chance) {
            sampler.add(&fleet, weight);
        }
    }
    sampler.finish()
}

/// A drawn fleet. Its lists are used again for the next one.
#[derive(Default)]
struct Fleet {
    /// The ships that cover the hits, as indices of places.
    on_hits: Vec<usize>,
    /// The halos of those ships.
    taken: Cells,
    /// The other ships.
    scattered: Vec<Ship>,
}

struct Sampler<'a> {
    knowledge: &'a Knowledge<'a>,
    /// The indices of the places that cover a hit.
    places_on_hits: Vec<usize>,
    /// The cells on which a scattered ship may lie.
    open: Cells,
    /// The places to choose from for one hit. The list is kept to save allocating it each time.
    choices: Vec<usize>,
    /// The weights of the fleets so far, and of their ships on hits.
    tally: Tally,
    /// The weights of the scattered ships: by length, then by direction, then by first cell.
    spread: Vec<[CellMap; 2]>,
}

impl<'a> Sampler<'a> {
    fn new(knowledge: &'a Knowledge) -> Sampler<'a> {
        let places = &knowledge.places;
        let covers_a_hit = |&index: &usize| places[index].cells.intersects(knowledge.open_hits);
        Sampler {
            knowledge,
            places_on_hits: (0..places.len()).filter(covers_a_hit).collect(),
            open: knowledge.covered() - knowledge.open_hits,
            choices: Vec::new(),
            tally: Tally {
                fleets: 0.0,
                by_place: vec![0.0; places.len()],
            },
            spread: vec![[[0.0; Cell::INDICES]; 2]; knowledge.rules.size() + 1],
        }
    }

    /// How many fleets to draw. Ships on hits are counted at one place only, so they need twice as many.
    fn attempts(&self, ships: usize) -> usize {
        let ships_to_draw = if self.places_on_hits.is_empty() {
            ships
        } else {
            2 * ships
        };
        let ships_in_fleet: usize = self.knowledge.kinds.iter().map(|kind| kind.ships).sum();
        ships_to_draw / ships_in_fleet.max(1)
    }

    /// Draws a new `fleet` and returns its weight, or `None` if one of the ships finds no room.
    fn draw(&mut self, fleet: &mut Fleet, chance: &mut Chance) -> Option<f64> {
        let knowledge = self.knowledge;
        let mut unused = knowledge.kinds.clone();
        let mut weight = 1.0;
        fleet.on_hits.clear();
        fleet.taken = Cells::NONE;
        while let Some(hit) = (knowledge.open_hits - fleet.taken).iter().next() {
            self.list_choices(hit, fleet.taken, &unused);
            let index = chance::pick(chance, &self.choices)?;
            let place = &knowledge.places[index];
            unused[place.kind].ships -= 1;
            weight *= self.choices.len() as f64;
            fleet.on_hits.push(index);
            fleet.taken = fleet.taken | place.halo;
        }
        let lengths = unused
            .iter()
            .flat_map(|kind| repeat_n(kind.length, kind.ships));
        let free = self.open - fleet.taken;
        let ways = scatter(knowledge.rules, free, lengths, chance, &mut fleet.scattered)?;
        Some(weight * ways)
    }

    /// Lists the places that cover `hit` and keep clear of `taken`. A place is listed once for each
    /// `unused` ship of its kind, since `scatter` also tells such ships apart.
    fn list_choices(&mut self, hit: Cell, taken: Cells, unused: &[Kind]) {
        self.choices.clear();
        for &index in &self.places_on_hits {
            let place = &self.knowledge.places[index];
            if place.cells.contains(hit) && !place.cells.intersects(taken) {
                self.choices
                    .extend(repeat_n(index, unused[place.kind].ships));
            }
        }
    }

    /// Counts `fleet` with this `weight`.
    fn add(&mut self, fleet: &Fleet, weight: f64) {
        self.tally.fleets += weight;
        for &index in &fleet.on_hits {
            self.tally.by_place[index] += weight;
        }

        let rules = self.knowledge.rules;
        let mut blocked = fleet.taken;
        // These cells stay blocked if any one of the scattered ships is taken away.
        let mut always_blocked = fleet.taken;
        for ship in &fleet.scattered {
            let halo = rules.halo(ship.cells());
            always_blocked = always_blocked | (blocked & halo);
            blocked = blocked | halo;
        }
        for ship in &fleet.scattered {
            let blocked_by_it_alone = rules.halo(ship.cells()) - always_blocked;
            let blocked_by_others = blocked - blocked_by_it_alone;
            self.spread_over(self.open - blocked_by_others, ship.length(), weight);
        }
    }

    /// Shares `weight` equally among all places within `free` for a ship of `length`.
    fn spread_over(&mut self, free: Cells, length: u8, weight: f64) {
        let across = free.starts(length, Horizontal);
        let down = free.starts(length, Vertical);
        let share = weight / f64::from(across.len() + down.len());
        let [across_weights, down_weights] = &mut self.spread[usize::from(length)];
        for start in across.iter() {
            across_weights[start.index()] += share;
        }
        for start in down.iter() {
            down_weights[start.index()] += share;
        }
    }

    fn finish(self) -> Option<Tally> {
        let mut tally = self.tally;
        if tally.fleets == 0.0 {
            return None;
        }
        for (weight, place) in tally.by_place.iter_mut().zip(&self.knowledge.places) {
            let ship = place.ship;
            let by_start = &self.spread[usize::from(ship.length())][ship.direction() as usize];
            *weight += by_start[ship.start().index()];
        }
        Some(tally)
    }
}
