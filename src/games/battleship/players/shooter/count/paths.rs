//! Counts the paths through the graph: the forward–backward algorithm.
//!
//! A pass forwards finds the number of ways to reach each state with each combination. A pass backwards
//! finds the number of ways to finish from there. The number of fleets that take a step is then the
//! ways to reach its start, times the ways to finish from its end.

use super::{
    combinations::{Combinations, Effect, LANES},
    graph::{END, Graph, START, State, Step},
};
use crate::{
    game::Stop,
    games::battleship::players::shooter::{knowledge::Place, odds::Tally},
};
use multiversion::multiversion;
use std::ops::Range;

/// Counts the fleets. The result is `None` if there is none, or if `stop` is raised.
pub fn tally(
    graph: &Graph,
    combinations: &Combinations,
    places: &[Place],
    stop: &Stop,
) -> Option<Tally> {
    let whole_fleet = combinations.whole_fleet();
    if graph.reached_with[END as usize] & (1 << whole_fleet) == 0 {
        return None;
    }
    let effects = Effects::new(combinations, places);
    let (rows, mut counts) = lay_out(graph, combinations.count);
    let start = rows[START as usize];
    let end = rows[END as usize];

    counts[start.index_of(0)] = 1.0;
    count_forwards(&graph.steps, &effects, &rows, &mut counts, stop)?;
    let fleets = counts[end.index_of(whole_fleet)];

    // A path is finished only if it has used the whole fleet.
    counts[end.range()].fill(0.0);
    counts[end.index_of(whole_fleet)] = 1.0;
    let products = count_backwards(&graph.steps, &effects, &rows, &mut counts, stop)?;

    let by_place = products
        .iter()
        .zip(&effects.by_place)
        .map(|(products, effect)| dot(products, &effect.mask[combinations.count..]))
        .collect();
    Some(Tally { fleets, by_place })
}

/// What each step does to the combination.
struct Effects<'a> {
    combinations: &'a Combinations,
    by_place: Vec<&'a Effect>,
}

impl<'a> Effects<'a> {
    fn new(combinations: &'a Combinations, places: &[Place]) -> Effects<'a> {
        let effect = |place: &Place| &combinations.by_kind[place.kind];
        Effects {
            combinations,
            by_place: places.iter().map(effect).collect(),
        }
    }

    /// The `place` of a step without a ship lies beyond the end of any list.
    #[inline(always)]
    fn of(&self, step: &Step) -> &'a Effect {
        match self.by_place.get(step.place as usize) {
            Some(effect) => effect,
            None => &self.combinations.water,
        }
    }
}

/// Where the counts of one state lie in the list of all counts.
///
/// Most states are reached only with many ships used. So a row holds just the stretch from the lowest
/// combination that occurs to the highest, filled up to whole vectors.
#[derive(Clone, Copy, Default)]
struct Row {
    /// The index of the row's first count.
    start: usize,
    /// The combination to which that count belongs.
    lowest: usize,
    length: usize,
}

impl Row {
    fn range(self) -> Range<usize> {
        self.start..self.start + self.length
    }

    /// The index of the count for `combination`. For one that the row does not hold, this is an index
    /// in a neighbouring row, or in the padding.
    fn index_of(self, combination: usize) -> usize {
        self.start + combination - self.lowest
    }
}

/// A row for each state, and the list of all counts, which are zero.
fn lay_out(graph: &Graph, combinations: usize) -> (Vec<Row>, Vec<f64>) {
    // The backward pass reads a little before and after a row, so the list is padded at both ends.
    let padding_before = combinations;
    let padding_after = 2 * combinations + LANES;

    let mut rows = vec![Row::default(); graph.reached_with.len()];
    let mut start = padding_before;
    // Rows lie in the order in which they are worked on, which the processor's prefetcher can follow.
    for &state in &graph.order {
        let reached_with = graph.reached_with[state as usize];
        let lowest = reached_with.trailing_zeros() as usize;
        let highest = reached_with.ilog2() as usize;
        let length = (highest - lowest + 1).next_multiple_of(LANES);
        rows[state as usize] = Row {
            start,
            lowest,
            length,
        };
        start += length;
    }
    (rows, vec![0.0; start + padding_after])
}

/// The steps out of each state in turn.
#[inline(always)]
fn by_state(steps: &[Step]) -> impl DoubleEndedIterator<Item = (State, &[Step])> {
    let groups = steps.chunk_by(|a, b| a.from == b.from);
    groups.map(|group| (group[0].from, group))
}

/// Fills `counts` with the number of ways to reach each state. `None` means that `stop` was raised.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn count_forwards(
    steps: &[Step],
    effects: &Effects,
    rows: &[Row],
    counts: &mut [f64],
    stop: &Stop,
) -> Option<()> {
    let padding = effects.combinations.count;
    // The counts of the state that is being left, padded like a mask.
    let mut ways = Combinations::padded_zeros(padding);
    for (state, steps_out) in by_state(steps) {
        if stop.is_raised() {
            return None;
        }
        let from = rows[state as usize];
        ways[padding..].fill(0.0);
        ways[padding + from.lowest..][..from.length].copy_from_slice(&counts[from.range()]);
        for step in steps_out {
            let to = rows[step.to as usize];
            let effect = effects.of(step);
            // Each combination after the step comes from the one that is a stride lower.
            let source = padding + to.lowest - effect.stride;
            add_products(
                &mut counts[to.range()],
                &ways[source..],
                &effect.mask[source..],
            );
        }
    }
    Some(())
}

/// Replaces the ways to reach each state in `counts` by the ways to finish from there. `None` means
/// that `stop` was raised.
///
/// The result has, for each place and each combination, the ways to arrive there times the ways to
/// finish after a ship is put there. It means nothing for a combination that has no such ship left.
#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn count_backwards(
    steps: &[Step],
    effects: &Effects,
    rows: &[Row],
    counts: &mut [f64],
    stop: &Stop,
) -> Option<Vec<Vec<f64>>> {
    let combinations = effects.combinations.count;
    let mut products = vec![vec![0.0; combinations + LANES]; effects.by_place.len()];
    let mut buffer = vec![0.0; combinations + LANES];
    // A state with no step out of it is a dead end, and its counts are never replaced.
    let mut is_replaced = vec![false; rows.len()];
    is_replaced[END as usize] = true;

    for (state, steps_out) in by_state(steps).rev() {
        if stop.is_raised() {
            return None;
        }
        let from = rows[state as usize];
        let ways_to_finish = &mut buffer[..from.length];
        ways_to_finish.fill(0.0);
        for step in steps_out {
            if !is_replaced[step.to as usize] {
                continue;
            }
            let to = rows[step.to as usize];
            let effect = effects.of(step);
            // For a combination that cannot occur, this may read a neighbour's count. That does no
            // harm, since no path arrives with such a combination.
            let onward = &counts[to.index_of(from.lowest + effect.stride)..];
            let mask = &effect.mask[combinations + from.lowest..];
            add_products(ways_to_finish, onward, mask);
            // A step without a ship has no entry.
            if let Some(of_place) = products.get_mut(step.place as usize) {
                let sums = &mut of_place[from.lowest..][..from.length];
                let ways_to_arrive = &counts[from.range()];
                add_products(sums, onward, ways_to_arrive);
            }
        }
        counts[from.range()].copy_from_slice(ways_to_finish);
        is_replaced[state as usize] = true;
    }
    Some(products)
}

/// Adds `a[i] × b[i]` to each `sums[i]`. The length of `sums` is a multiple of [`LANES`], and the other
/// two are at least as long.
#[inline(always)]
fn add_products(sums: &mut [f64], a: &[f64], b: &[f64]) {
    let (sums, _) = sums.as_chunks_mut::<LANES>();
    let (a, _) = a.as_chunks::<LANES>();
    let (b, _) = b.as_chunks::<LANES>();
    for ((sums, a), b) in sums.iter_mut().zip(a).zip(b) {
        *sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
        // One chunk is one vector. This keeps the compiler from gathering lanes from several chunks,
        // which is slower.
        std::hint::black_box(());
    }
}

/// The sum of `a[i] × b[i]`.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
