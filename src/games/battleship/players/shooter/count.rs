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
use crate::game::Stop;
use multiversion::multiversion;
use rustc_hash::FxHashMap;
use std::ops::Range;

/// A step without a ship.
const WATER: u32 = u32::MAX;

pub struct Count {
    pub fleets: f64,
    /// For each place, the number of fleets with a ship there.
    pub through: Vec<f64>,
}

/// How a ship of one kind moves a count from one combination to another. A combination is a number
/// with a digit for each kind, the longest first.
struct Kind {
    stride: usize,
    /// A bit for each combination that has such a ship left; and the same as ones and zeros,
    /// between zeros.
    spare: u128,
    factors: Vec<f64>,
}

impl Kind {
    fn new(stride: usize, width: usize, has_spare: impl Fn(usize) -> bool) -> Kind {
        let spare = (0..width)
            .map(|combination| u128::from(has_spare(combination)) << combination)
            .sum();
        let factors = (0..width)
            .map(|_| 0.0)
            .chain((0..width).map(|combination| f64::from(has_spare(combination))))
            .chain([0.0; 8]);
        Kind {
            stride,
            spare,
            factors: factors.collect(),
        }
    }
}

#[derive(Clone, Copy)]
struct Step {
    from: u32,
    to: u32,
    place: u32,
}

/// The steps, ordered so that all into a state come before all out of it. State 0 is the start, and 1 the end.
struct Graph {
    /// For each state, a bit for each combination with which it is reached.
    reached: Vec<u128>,
    /// The states, cell by cell.
    order: Vec<u32>,
    steps: Vec<Step>,
}

/// `None` if it would take more than `limit` states, if it is stopped, or if no fleet agrees with the chart.
pub fn count(chart: &Chart, limit: usize, stop: &Stop) -> Option<Count> {
    let width = chart.kinds.iter().try_fold(1, |width, (_, ships)| {
        Some(width * (ships + 1)).filter(|&width| width <= 128)
    })?;
    let kind = |stride: &mut usize, &(_, ships): &(u8, usize)| {
        *stride /= ships + 1;
        Some(Kind::new(*stride, width, |combination| {
            combination / *stride % (ships + 1) < ships
        }))
    };
    let kinds: Vec<Kind> = chart.kinds.iter().scan(width, kind).collect();
    // 128 MiB of counts at most.
    let graph = graph(chart, &kinds, limit.min((16 << 20) / width), stop)?;
    let of_place: Vec<&Kind> = chart
        .places
        .iter()
        .map(|place| &kinds[place.kind])
        .collect();
    sum(&graph, &of_place, width, stop).filter(|count| count.fleets > 0.0)
}

fn graph(chart: &Chart, kinds: &[Kind], limit: usize, stop: &Stop) -> Option<Graph> {
    let live = chart.covered() | chart.hits;
    let cells: Vec<_> = live.iter().collect();
    let mut numbers = [0; 256];
    cells
        .iter()
        .enumerate()
        .for_each(|(number, cell)| numbers[cell.index()] = number);
    // For each cell, the places that begin there: their cells and their halo, as bits from there on.
    let mut beginning = vec![Vec::new(); cells.len()];
    for (index, place) in chart.places.iter().enumerate() {
        let first = numbers[place.ship.start().index()];
        let [own, halo] = [place.cells, place.halo & live].map(|set| {
            let mut ahead = set
                .iter()
                .filter_map(|cell| numbers[cell.index()].checked_sub(first));
            ahead.try_fold(0_u64, |bits, offset| {
                (offset < 63).then(|| bits | 1 << offset)
            })
        });
        beginning[first].push((own?, halo?, &kinds[place.kind], index as u32));
    }

    let mut layers: Vec<FxHashMap<u64, u32>> = vec![FxHashMap::default(); cells.len() + 1];
    layers[cells.len()].insert(0, 1);
    // The same states in the order of their making, since that of a hash table may differ between machines.
    let mut queues = vec![Vec::new(); cells.len() + 1];
    queues[0].push((0, 0));
    let (mut reached, mut order, mut steps) = (vec![1_u128, 0], Vec::new(), Vec::new());
    for (number, &cell) in cells.iter().enumerate() {
        layers[number] = FxHashMap::default();
        for (clear, from) in std::mem::take(&mut queues[number]) {
            order.push(from);
            let combinations = reached[from as usize];
            let mut step = |clear: u64, combinations: u128, place: u32| {
                let skip = clear.trailing_ones();
                let to = *layers[number + skip as usize]
                    .entry(clear >> skip)
                    .or_insert_with(|| {
                        queues[number + skip as usize].push((clear >> skip, reached.len() as u32));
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
                    step(
                        clear | halo,
                        (combinations & kind.spare) << kind.stride,
                        place,
                    );
                }
            }
        }
        if reached.len() > limit || stop.is_raised() {
            return None;
        }
    }
    order.push(1);
    Some(Graph {
        reached,
        order,
        steps,
    })
}

/// `sums += a × b`, in whole vectors. The length of `sums` is a multiple of 8, and the others are no shorter.
#[inline(always)]
fn add_products(sums: &mut [f64], a: &[f64], b: &[f64]) {
    for ((sums, a), b) in sums
        .as_chunks_mut::<8>()
        .0
        .iter_mut()
        .zip(a.as_chunks::<8>().0)
        .zip(b.as_chunks::<8>().0)
    {
        // One vector is the right size. Left to itself, the compiler would gather from several.
        *sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
        std::hint::black_box(());
    }
}

/// Where a state's counts lie. Most states are reached with many ships used, so only the stretch from
/// the first combination that occurs to the last is kept.
#[derive(Clone, Copy, Default)]
struct Row {
    start: usize,
    first: usize,
    length: usize,
}

impl Row {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn sum(graph: &Graph, kinds: &[&Kind], width: usize, stop: &Stop) -> Option<Count> {
    let water = Kind::new(0, width, |_| true);
    let kind = |step: &Step| kinds.get(step.place as usize).copied().unwrap_or(&water);
    let mut size = width;
    // Rows lie in the order in which they are worked on, which the processor's prefetcher can follow.
    let mut rows = vec![Row::default(); graph.reached.len()];
    for &state in &graph.order {
        let combinations = graph.reached[state as usize];
        let first = combinations.trailing_zeros() as usize % 128;
        let length = ((combinations | 1).ilog2() as usize + 1 - first).next_multiple_of(8);
        rows[state as usize] = Row {
            start: size,
            first,
            length,
        };
        size += length;
    }
    let full = (graph.reached[1] >> (width - 1) == 1)
        .then(|| rows[1].start + width - 1 - rows[1].first)?;
    let (mut counts, mut own) = (vec![0.0; size + 2 * width + 8], vec![0.0; 2 * width + 8]);
    counts[rows[0].start] = 1.0;
    for steps in graph
        .steps
        .chunk_by(|a, b| a.from == b.from)
        .take_while(|_| !stop.is_raised())
    {
        let from = rows[steps[0].from as usize];
        own[width..].fill(0.0);
        own[width + from.first..][..from.length].copy_from_slice(&counts[from.range()]);
        for step in steps {
            let to = rows[step.to as usize];
            let shift = width + to.first - kind(step).stride;
            add_products(
                &mut counts[to.range()],
                &own[shift..],
                &kind(step).factors[shift..],
            );
        }
    }
    let fleets = counts[full];

    // Backwards, each state's counts are replaced by the number of ways to finish from there. For a
    // combination that does not occur, a neighbour's number may be read, but is never used.
    let (mut products, mut finishes) = (
        vec![vec![0.0; width + 8]; kinds.len()],
        vec![false; rows.len()],
    );
    counts[rows[1].range()].fill(0.0);
    (counts[full], finishes[1]) = (1.0, true);
    for steps in graph
        .steps
        .chunk_by(|a, b| a.from == b.from)
        .rev()
        .take_while(|_| !stop.is_raised())
    {
        let from = rows[steps[0].from as usize];
        let ways = &mut own[..from.length];
        ways.fill(0.0);
        for step in steps.iter().filter(|step| finishes[step.to as usize]) {
            let to = rows[step.to as usize];
            let onward = &counts[to.start + from.first + kind(step).stride - to.first..];
            add_products(ways, onward, &kind(step).factors[width + from.first..]);
            if let Some(products) = products.get_mut(step.place as usize) {
                add_products(
                    &mut products[from.first..][..from.length],
                    onward,
                    &counts[from.range()],
                );
            }
        }
        counts[from.range()].copy_from_slice(ways);
        finishes[steps[0].from as usize] = true;
    }
    let through = products.iter().zip(kinds).map(|(products, kind)| {
        products
            .iter()
            .zip(&kind.factors[width..])
            .map(|(product, factor)| product * factor)
            .sum()
    });
    (!stop.is_raised()).then(|| Count {
        fleets,
        through: through.collect(),
    })
}
