//! The transposition tables of the 7×6 search: proven bounds on scores.
//!
//! A search waits for memory more than for anything else, so all children of a node lie in one cache
//! line. The line is picked by the stones of the side that is *not* moving, which siblings have in
//! common. The slot within it is picked by `Node::column_sum`, in which they all differ.
//!
//! An entry is one word with the whole key, so that threads need no lock and two positions never pass
//! for each other. Its bounds are those of the move that leads to the position:
//!
//! ```text
//!  63          15 14  12 11         6 5          0
//! | key          | work | 32 - upper | 32 + lower |
//! ```
//!
//! So an entry of zero says "between -32 and 32", which is true of every move, and in both fields a
//! greater number is a tighter bound. `work` says that the search took about 4 to the power of `work`
//! nodes.

use super::{
    lanes::{Lanes, MAX_LANES},
    node::Node,
    pages::Bucket,
    shape::STANDARD,
};
use crate::games::connect_four::players::GOLDEN_RATIO;
use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

// Where the fields of an entry begin.
const UPPER_SHIFT: u32 = 6;
const WORK_SHIFT: u32 = 12;
const KEY_SHIFT: u32 = 15;

// The bits of each field.
const LOWER: u64 = 0b11_1111;
const UPPER: u64 = 0b11_1111 << UPPER_SHIFT;
const WORK: u64 = MAX_WORK << WORK_SHIFT;

/// This is added to a score, so that what is stored is never negative.
const OFFSET: i32 = 32;
const MAX_WORK: u64 = 0b111;
/// An entry of less work, under 64 nodes, is not worth moving into a grown table.
const MIN_INHERITED_WORK: u64 = 3;

/// The entries in a cache line: one for each lane.
const SLOTS: usize = MAX_LANES;
/// The lines in the table of late positions. They take 256 KiB, and so stay in a core's own cache.
const LATE_LINES: usize = 1 << 12;

/// What is known about a move in each lane: its entry, or zero if the table has none.
#[derive(Clone, Copy)]
pub struct Known<L>(pub L);

impl<L: Lanes> Known<L> {
    /// Those of `entries` that belong to the `keys`.
    #[inline(always)]
    fn matching(entries: L, keys: L) -> Self {
        let same_key = ((entries >> KEY_SHIFT) ^ keys).is_zero();
        Known(entries & same_key)
    }

    /// The lanes whose move scores at least `beta`.
    #[inline(always)]
    pub fn reaching(self, beta: i32) -> u32 {
        (self.0 & L::splat(LOWER)).lanes_at_least(OFFSET + beta)
    }

    /// The lanes whose move scores at most `beta - 1`.
    #[inline(always)]
    pub fn failing(self, beta: i32) -> u32 {
        ((self.0 & L::splat(UPPER)) >> UPPER_SHIFT).lanes_at_least(OFFSET - (beta - 1))
    }
}

impl Known<u64> {
    /// A bound that settles on which side of `beta` the move lies, if one is known.
    #[inline(always)]
    pub fn bound(self, beta: i32) -> Option<i32> {
        let lower = (self.0 & LOWER) as i32 - OFFSET;
        let upper = OFFSET - ((self.0 & UPPER) >> UPPER_SHIFT) as i32;
        if lower >= beta {
            Some(lower)
        } else if upper < beta {
            Some(upper)
        } else {
            None
        }
    }

    /// The entry for `key` that adds the `score` of a search for `beta` to what is known.
    #[inline(always)]
    fn updated(self, key: u64, score: i32, beta: i32) -> u64 {
        let as_lower = OFFSET + score;
        let as_upper = (OFFSET - score) << UPPER_SHIFT;
        // This is an `if` without a branch, which the processor would often guess wrong.
        let new = select_unpredictable(score >= beta, as_lower, as_upper) as u64;
        let lower = (self.0 & LOWER).max(new & LOWER);
        let upper = (self.0 & UPPER).max(new & UPPER);
        (key << KEY_SHIFT) | lower | upper
    }
}

/// Spreads the stones of the side that waits over the highest bits of a word. The right half of the
/// board's 49 bits is first folded onto the left, since a product carries bits only upwards.
#[inline(always)]
fn hash(waiting: u64) -> u64 {
    (waiting ^ (waiting >> 25)).wrapping_mul(GOLDEN_RATIO)
}

/// The slot of `child` within its line.
#[inline(always)]
fn slot(child: &Node) -> usize {
    child.column_sum as usize % SLOTS
}

/// The `column_sum` after the move in `column`. It gives the slot of that move, and those of the next
/// columns follow it round the line.
#[inline(always)]
fn column_sum_after(node: &Node, column: usize) -> usize {
    node.column_sum as usize + column + 1
}

/// Asks for a cache line without waiting for it, on processors that can.
#[inline(always)]
fn prefetch<T>(_line: &T) {
    #[cfg(target_arch = "x86_64")]
    super::vector::prefetch(_line);
}

/// The large table, which threads share. Each position has a slot in both lines of a bucket: one
/// keeps the entry that took the most work, and the other the latest.
#[derive(Clone, Copy)]
pub struct SharedTable<'a>(pub &'a [Bucket]);

impl<'a> SharedTable<'a> {
    #[inline(always)]
    fn lines(self, waiting: u64) -> &'a [[AtomicU64; SLOTS]; 2] {
        let SharedTable(buckets) = self;
        // Read as a fraction of 2⁶⁴, the hash says how far along the table the bucket lies.
        let index = (u128::from(hash(waiting)) * buckets.len() as u128) >> u64::BITS;
        &buckets[index as usize].0
    }

    /// Fetches the moves of the nodes in which `waiting` are the stones of the side not to move.
    #[inline(always)]
    pub fn prefetch(self, waiting: u64) {
        let [costliest, latest] = self.lines(waiting);
        prefetch(costliest);
        prefetch(latest);
    }

    /// What is known about the moves of `node` from column `first` on, whose positions have `keys`.
    #[inline(always)]
    pub fn known_moves<L: Lanes>(self, node: &Node, first: usize, keys: L) -> Known<L> {
        let start = column_sum_after(node, first);
        let [costliest, latest] = self.lines(node.other());
        let Known(costliest) = Known::matching(L::load_ring(&read_line(costliest), start), keys);
        let Known(latest) = Known::matching(L::load_ring(&read_line(latest), start), keys);
        Known(costliest | (latest & costliest.is_zero()))
    }

    #[inline(always)]
    fn slots(self, child: &Node) -> [&'a AtomicU64; 2] {
        let [costliest, latest] = self.lines(child.own);
        [&costliest[slot(child)], &latest[slot(child)]]
    }

    /// What is known about the move that leads to `child`.
    #[inline(always)]
    pub fn known(self, child: &Node) -> Known<u64> {
        let [costliest, latest] = self.slots(child);
        let Known(costliest) = Known::matching(costliest.load(Relaxed), child.key());
        let Known(latest) = Known::matching(latest.load(Relaxed), child.key());
        Known(select_unpredictable(costliest != 0, costliest, latest))
    }

    /// Notes the `score` that a search for `beta` gave the move to `child`, after so many `nodes`.
    #[inline(always)]
    pub fn record(self, child: &Node, score: i32, beta: i32, nodes: u64) {
        let known = self.known(child);
        // This is the logarithm to base 4. The `| 1` rules out zero, which has none.
        let new_work = u64::from((nodes | 1).ilog2() / 2).min(MAX_WORK);
        let work = (new_work << WORK_SHIFT).max(known.0 & WORK);
        self.put(child, known.updated(child.key(), score, beta) | work);
    }

    /// Takes over the entries of a `smaller` table that took real work. The two may share their memory.
    pub fn inherit(self, smaller: &[Bucket]) {
        for Bucket([costliest, _]) in smaller {
            for entry in read_line(costliest) {
                if entry & WORK >= MIN_INHERITED_WORK << WORK_SHIFT {
                    self.put(&Node::from_key(STANDARD, entry >> KEY_SHIFT), entry);
                }
            }
        }
    }

    #[inline(always)]
    fn put(self, child: &Node, entry: u64) {
        let [costliest, latest] = self.slots(child);
        let old = costliest.load(Relaxed);
        if old >> KEY_SHIFT == child.key() {
            costliest.store(entry, Relaxed);
        } else {
            let old_stays = (old & WORK) > (entry & WORK);
            costliest.store(select_unpredictable(old_stays, old, entry), Relaxed);
            latest.store(select_unpredictable(old_stays, entry, old), Relaxed);
        }
    }
}

#[inline(always)]
fn read_line(line: &[AtomicU64; SLOTS]) -> [u64; SLOTS] {
    std::array::from_fn(|slot| line[slot].load(Relaxed))
}

/// One cache line of entries.
#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u64; SLOTS]);

/// One thread's table of late positions, which are many, and cheap to solve again.
#[derive(Debug)]
pub struct LateTable(Box<[Line; LATE_LINES]>);

impl Default for LateTable {
    fn default() -> Self {
        // `Box::new` would first build the whole array on the stack.
        let lines = vec![Line([0; SLOTS]); LATE_LINES].into_boxed_slice();
        LateTable(lines.try_into().expect("the lengths are the same constant"))
    }
}

impl LateTable {
    /// The highest bits of the hash, as many as the table needs.
    #[inline(always)]
    fn line_index(waiting: u64) -> usize {
        (hash(waiting) >> (u64::BITS - LATE_LINES.ilog2())) as usize
    }

    /// Like `SharedTable::prefetch`.
    #[inline(always)]
    pub fn prefetch(&self, waiting: u64) {
        prefetch(&self.0[Self::line_index(waiting)]);
    }

    /// Like `SharedTable::known_moves`.
    #[inline(always)]
    pub fn known_moves<L: Lanes>(&self, node: &Node, first: usize, keys: L) -> Known<L> {
        let Line(line) = &self.0[Self::line_index(node.other())];
        Known::matching(L::load_ring(line, column_sum_after(node, first)), keys)
    }

    /// Like `SharedTable::record`, but the new entry always replaces the old one.
    #[inline(always)]
    pub fn record(&mut self, child: &Node, score: i32, beta: i32) {
        let Line(line) = &mut self.0[Self::line_index(child.own)];
        let entry = &mut line[slot(child)];
        *entry = Known::matching(*entry, child.key()).updated(child.key(), score, beta);
    }
}
