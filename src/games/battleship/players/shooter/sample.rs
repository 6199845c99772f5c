//! Estimates what `count` counts, from a seeded sample of fleets.
//!
//! A fleet is built by covering one hit after another, and then scattering the other ships; it is
//! weighted by the number of choices that there were. A scattered ship is then counted at *every* place
//! that the rest of the fleet leaves it, which takes out most of the noise.

use super::{chart::Chart, count::Count};
use crate::game::chance::{self, Chance};
use crate::games::battleship::{
    players::placer::scatter,
    rules::{
        Ship,
        cell::{Cells, DIRECTIONS},
    },
};

/// So many ships are placed in all; twice as many if there are hits, since the ships on those are not spread.
const SHIPS: usize = 2000;

pub fn sample(chart: &Chart, chance: &mut Chance) -> Option<Count> {
    let rules = chart.rules;
    let on_hits: Vec<usize> = (0..chart.places.len())
        .filter(|&index| chart.places[index].cells.meets(chart.hits))
        .collect();
    let open = chart.covered() - chart.hits;
    let ships: usize = chart.kinds.iter().map(|&(_, ships)| ships).sum();
    let mut count = Count {
        fleets: 0.0,
        through: vec![0.0; chart.places.len()],
    };
    // By length, direction and first cell.
    let mut spread = vec![[[0.0; 256]; 2]; rules.size() + 1];
    let (mut covering, mut options, mut scattered) = (Vec::new(), Vec::new(), Vec::<Ship>::new());

    'fleets: for _ in 0..SHIPS * (1 + usize::from(!on_hits.is_empty())) / ships.max(1) {
        let (mut left, mut taken, mut weight) = (chart.kinds.clone(), Cells::NONE, 1.0);
        covering.clear();
        while let Some(hit) = (chart.hits - taken).iter().next() {
            // Each ship of a kind is a choice of its own, as it is for `scatter`.
            let fitting = on_hits.iter().filter(|&&index| {
                chart.places[index].cells.has(hit) && !chart.places[index].cells.meets(taken)
            });
            options.clear();
            fitting.for_each(|&index| {
                options.extend(std::iter::repeat_n(index, left[chart.places[index].kind].1))
            });
            let Some(index) = chance::pick(chance, &options) else {
                continue 'fleets;
            };
            left[chart.places[index].kind].1 -= 1;
            (taken, weight) = (
                taken | chart.places[index].halo,
                weight * options.len() as f64,
            );
            covering.push(index);
        }
        scattered.clear();
        let lengths = left
            .iter()
            .flat_map(|&(length, ships)| std::iter::repeat_n(length, ships));
        let Some(ways) = scatter(rules, open - taken, lengths, chance, &mut scattered) else {
            continue;
        };
        weight *= ways;
        count.fleets += weight;
        covering
            .iter()
            .for_each(|&index| count.through[index] += weight);

        let halos = scattered.iter().map(|ship| rules.halo(ship.cells()));
        let (once, twice) = halos.clone().fold((taken, taken), |(once, twice), halo| {
            (once | halo, twice | (once & halo))
        });
        for (ship, halo) in scattered.iter().zip(halos) {
            let starts = DIRECTIONS
                .map(|direction| (open - (once - (halo - twice))).starts(ship.length(), direction));
            let share = weight / f64::from(starts[0].len() + starts[1].len());
            for (starts, map) in starts
                .into_iter()
                .zip(&mut spread[usize::from(ship.length())])
            {
                starts.iter().for_each(|start| map[start.index()] += share);
            }
        }
    }
    for (through, place) in count.through.iter_mut().zip(&chart.places) {
        *through += spread[usize::from(place.ship.length())][place.ship.direction() as usize]
            [place.ship.start().index()];
    }
    (count.fleets > 0.0).then_some(count)
}
