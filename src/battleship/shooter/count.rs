//! Counts all fleets that agree with a chart, row by row.
//!
//! The cells that a ship could cover are numbered in reading order. A state is the next free cell, and
//! which of the 64 cells from there on are kept clear by ships placed earlier. At each state a ship
//! begins or none does. Fleets that reach the same state have the same future, so they are counted
//! together, with one count for each combination of ships used so far. Counting forwards and then
//! backwards gives the number of fleets through each step.
//!
//! The counts are whole numbers in `f64`: exact up to 2⁵³, and the course's fleet has fewer than 2⁴³.

use super::chart::Chart;
use crate::Stop;
use multiversion::multiversion;
use rustc_hash::FxHashMap;

/// A step without a ship.
const WATER: u32 = u32::MAX;

pub struct Count {
    pub fleets: f64,
    /// For each place, the number of fleets with a ship there.
    pub through: Vec<f64>,
}

/// How a ship of one kind moves a count from one combination to another. A combination is a number
/// with a digit for each kind.
struct Kind {
    stride: usize,
    /// A bit for each combination that has such a ship left; and the same as ones and zeros.
    spare: u128,
    factors: Vec<f64>,
}

#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    place: u32,
}

/// The steps, ordered so that all into a state come before all out of it. State 0 is the start, and 1 the end.
struct Graph {
    states: usize,
    steps: Vec<Step>,
}

/// `None` if it would take more than `limit` states, if it is stopped, or if no fleet agrees with the chart.
pub fn count(chart: &Chart, limit: usize, stop: &Stop) -> Option<Count> {
    let width =
        chart.kinds.iter().try_fold(1, |width, (_, ships)| Some(width * (ships + 1)).filter(|&width| width <= 128))?;
    let kinds: Vec<Kind> = chart
        .kinds
        .iter()
        .scan(1, |stride, &(_, ships)| {
            let own = std::mem::replace(stride, *stride * (ships + 1));
            let has_spare = |combination: usize| combination / own % (ships + 1) < ships;
            let spare = (0..width).map(|combination| u128::from(has_spare(combination)) << combination).sum();
            Some(Kind {
                stride: own.min(width),
                spare,
                factors: (0..width).map(|combination| f64::from(has_spare(combination))).collect(),
            })
        })
        .collect();
    // 128 MiB of counts at most.
    let graph = graph(chart, &kinds, limit.min((16 << 20) / width), stop)?;
    let of_place: Vec<&Kind> = chart.places.iter().map(|place| &kinds[place.kind]).collect();
    sum(&graph, &of_place, width, stop).filter(|count| count.fleets > 0.0)
}

fn graph(chart: &Chart, kinds: &[Kind], limit: usize, stop: &Stop) -> Option<Graph> {
    let live = chart.covered() | chart.hits;
    let cells: Vec<_> = live.iter().collect();
    let mut numbers = [0; 256];
    cells.iter().enumerate().for_each(|(number, cell)| numbers[cell.index()] = number);
    // For each cell, the places that begin there: their cells and their halo, as bits from there on.
    let mut beginning = vec![Vec::new(); cells.len()];
    for (index, place) in chart.places.iter().enumerate() {
        let first = numbers[place.ship.start().index()];
        let [own, halo] = [place.cells, place.halo & live].map(|set| {
            let mut ahead = set.iter().filter_map(|cell| numbers[cell.index()].checked_sub(first));
            ahead.try_fold(0_u64, |bits, offset| (offset < 63).then(|| bits | 1 << offset))
        });
        beginning[first].push((own?, halo?, &kinds[place.kind], index as u32));
    }

    let mut layers: Vec<FxHashMap<u64, u32>> = vec![FxHashMap::default(); cells.len() + 1];
    layers[cells.len()].insert(0, 1);
    layers[0].insert(0, 0);
    // For each state, a bit for each combination with which it is reached.
    let (mut reached, mut steps) = (vec![1_u128, 0], Vec::new());
    for (number, &cell) in cells.iter().enumerate() {
        // In the order of their making, since that of a hash table may differ between machines.
        let mut states: Vec<(u32, u64)> =
            std::mem::take(&mut layers[number]).into_iter().map(|(clear, state)| (state, clear)).collect();
        states.sort_unstable();
        for (from, clear) in states {
            let combinations = reached[from as usize];
            let mut step = |clear: u64, combinations: u128, place: u32| {
                let skip = clear.trailing_ones();
                let to = *layers[number + skip as usize].entry(clear >> skip).or_insert_with(|| {
                    reached.push(0);
                    reached.len() as u32 - 1
                });
                reached[to as usize] |= combinations;
                steps.push(Step { from, to, place });
            };
            if !chart.hits.has(cell) {
                step(clear | 1, combinations, WATER);
            }
            for &(own, halo, kind, place) in &beginning[number] {
                if own & clear == 0 && combinations & kind.spare != 0 {
                    step(clear | halo, (combinations & kind.spare) << kind.stride, place);
                }
            }
        }
        if reached.len() > limit || stop.is_raised() {
            return None;
        }
    }
    Some(Graph { states: reached.len(), steps })
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn sum(graph: &Graph, kinds: &[&Kind], width: usize, stop: &Stop) -> Option<Count> {
    let water = Kind { stride: 0, spare: 0, factors: vec![1.0; width] };
    let kind = |step: &Step| kinds.get(step.place as usize).copied().unwrap_or(&water);
    let row = |state: u32| state as usize * width..(state as usize + 1) * width;
    let (mut counts, mut own) = (vec![0.0; graph.states * width], vec![0.0; width]);
    counts[0] = 1.0;
    for steps in graph.steps.chunk_by(|a, b| a.from == b.from).take_while(|_| !stop.is_raised()) {
        own.copy_from_slice(&counts[row(steps[0].from)]);
        for step in steps {
            let Kind { stride, factors, .. } = kind(step);
            for ((to, from), factor) in counts[row(step.to)][*stride..].iter_mut().zip(&own).zip(factors) {
                *to += from * factor;
            }
        }
    }
    let fleets = counts[row(1)][width - 1];

    // Backwards, each state's counts are replaced by the number of ways to finish from there.
    let (mut through, mut finishes) = (vec![0.0; kinds.len()], vec![false; graph.states]);
    let mut products = vec![0.0; kinds.len() * width];
    counts[row(1)].fill(0.0);
    (counts[2 * width - 1], finishes[1]) = (1.0, true);
    for steps in graph.steps.chunk_by(|a, b| a.from == b.from).rev().take_while(|_| !stop.is_raised()) {
        own.fill(0.0);
        for step in steps.iter().filter(|step| finishes[step.to as usize]) {
            let Kind { stride, factors, .. } = kind(step);
            let onward = &counts[row(step.to)][*stride..];
            for ((own, onward), factor) in own.iter_mut().zip(onward).zip(factors) {
                *own += onward * factor;
            }
            if step.place != WATER {
                for ((product, onward), before) in
                    products[row(step.place)].iter_mut().zip(onward).zip(&counts[row(step.from)])
                {
                    *product += onward * before;
                }
            }
        }
        counts[row(steps[0].from)].copy_from_slice(&own);
        finishes[steps[0].from as usize] = true;
    }
    for ((through, products), kind) in through.iter_mut().zip(products.chunks(width)).zip(kinds) {
        *through = products.iter().zip(&kind.factors).map(|(product, factor)| product * factor).sum();
    }
    (!stop.is_raised()).then_some(Count { fleets, through })
}
