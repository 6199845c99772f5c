//! The transposition tables of the 7×6 search: proven bounds on scores.
//!
//! A search waits for memory more than for anything else, so all children of a node lie in one cache
//! line. The line is picked by the stones of the side that is *not* moving, which siblings have in
//! common; the place within it by `Node::tilt`, in which they all differ.
//!
//! An entry is one word with the whole key, so that threads need no lock and two positions never pass
//! for each other. Its bounds are those of the move that leads to the position:
//!
//! ```text
//!  63          15 14  12 11         6 5          0
//! | key          | work | 32 - upper | 32 + lower |
//! ```
//!
//! So data of zero says "between -32 and 32", which is true of every move.

use super::{node::Node, pages::Bucket, shape::STANDARD, word::Word};
use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

const DATA_BITS: u32 = 15;
const LOWER: u64 = 63;
const UPPER: u64 = 63 << 6;
const WORK: u64 = 7 << 12;

/// Lines in the table of late positions: 256 KiB, to stay in a core's own cache.
const LATE_LINES: usize = 1 << 12;

/// What is known about moves, one per lane.
#[derive(Clone, Copy)]
pub struct Known<W>(pub W);

impl<W: Word> Known<W> {
    #[inline(always)]
    fn of(entries: W, keys: W) -> Self {
        Known(entries & ((entries >> DATA_BITS) ^ keys).is_zero())
    }

    /// The lanes whose move scores at least `beta`.
    #[inline(always)]
    pub fn reaching(self, beta: i32) -> u32 {
        (self.0 & W::splat(LOWER)).lanes_from(32 + beta)
    }

    /// The lanes whose move scores less than `beta`.
    #[inline(always)]
    pub fn failing(self, beta: i32) -> u32 {
        ((self.0 & W::splat(UPPER)) >> 6).lanes_from(33 - beta)
    }
}

impl Known<u64> {
    /// A bound that settles on which side of `beta` the move lies.
    #[inline(always)]
    pub fn verdict(self, beta: i32) -> Option<i32> {
        let (lower, upper) = (
            (self.0 & LOWER) as i32 - 32,
            32 - ((self.0 & UPPER) >> 6) as i32,
        );
        if lower >= beta {
            Some(lower)
        } else {
            (upper < beta).then_some(upper)
        }
    }

    /// The entry for `key` that adds a search's result to this.
    #[inline(always)]
    fn entry(self, key: u64, score: i32, beta: i32) -> u64 {
        let new = select_unpredictable(score >= beta, 32 + score, (32 - score) << 6) as u64;
        key << DATA_BITS | (self.0 & LOWER).max(new & LOWER) | (self.0 & UPPER).max(new & UPPER)
    }
}

/// Spreads the stones of the side that waits over the top bits of a word.
#[inline(always)]
fn hash(waiting: u64) -> u64 {
    (waiting ^ waiting >> 25).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(always)]
fn prefetch<T>(_line: &T) {
    #[cfg(target_arch = "x86_64")]
    super::vector::prefetch(_line);
}

/// The large table, which threads share. Each position has two places: one for the entry that took
/// the most work, and one for the latest.
#[derive(Clone, Copy)]
pub struct Shared<'a>(pub &'a [Bucket]);

impl<'a> Shared<'a> {
    #[inline(always)]
    fn lines(self, waiting: u64) -> &'a [[AtomicU64; 8]; 2] {
        &self.0[((u128::from(hash(waiting)) * self.0.len() as u128) >> 64) as usize].0
    }

    /// Fetches the moves of the nodes in which `waiting` are the stones of the side not to move.
    #[inline(always)]
    pub fn prefetch(self, waiting: u64) {
        self.lines(waiting).iter().for_each(prefetch);
    }

    /// The moves of `node` from column `first` on, whose positions have `keys`.
    #[inline(always)]
    pub fn moves<W: Word>(self, node: &Node, first: usize, keys: W) -> Known<W> {
        let place = node.tilt as usize + 1 + first;
        let [kept, latest] = self.lines(node.own ^ node.all);
        let kept = Known::of(W::load_ring(&copy(kept), place), keys).0;
        let latest = Known::of(W::load_ring(&copy(latest), place), keys).0;
        Known(kept | (latest & kept.is_zero()))
    }

    #[inline(always)]
    fn places(self, child: &Node) -> [&'a AtomicU64; 2] {
        let [kept, latest] = self.lines(child.own);
        [
            &kept[child.tilt as usize % 8],
            &latest[child.tilt as usize % 8],
        ]
    }

    /// The move that leads to `child`.
    #[inline(always)]
    pub fn known(self, child: &Node) -> Known<u64> {
        let [kept, latest] = self
            .places(child)
            .map(|place| Known::of(place.load(Relaxed), child.key()).0);
        Known(select_unpredictable(kept != 0, kept, latest))
    }

    /// Notes the `score` that a search of `nodes` for `beta` gave the move to `child`.
    #[inline(always)]
    pub fn record(self, child: &Node, score: i32, beta: i32, nodes: u64) {
        let known = self.known(child);
        let work = (u64::from((nodes | 1).ilog2() / 2).min(7) << 12).max(known.0 & WORK);
        self.put(child, known.entry(child.key(), score, beta) | work);
    }

    /// Takes over the entries of a `smaller` table that took real work. The two may share their memory.
    pub fn inherit(self, smaller: &[Bucket]) {
        let entries = smaller.iter().flat_map(|bucket| copy(&bucket.0[0]));
        for entry in entries.filter(|entry| entry & WORK >= 3 << 12) {
            self.put(&Node::from_key(STANDARD, entry >> DATA_BITS), entry);
        }
    }

    #[inline(always)]
    fn put(self, child: &Node, entry: u64) {
        let [kept, latest] = self.places(child);
        let old = kept.load(Relaxed);
        if old >> DATA_BITS == child.key() {
            kept.store(entry, Relaxed);
        } else {
            let stays = old & WORK > entry & WORK;
            kept.store(select_unpredictable(stays, old, entry), Relaxed);
            latest.store(select_unpredictable(stays, entry, old), Relaxed);
        }
    }
}

#[inline(always)]
fn copy(line: &[AtomicU64; 8]) -> [u64; 8] {
    std::array::from_fn(|index| line[index].load(Relaxed))
}

#[derive(Clone, Copy, Debug)]
#[repr(align(64))]
struct Line([u64; 8]);

/// One thread's table of late positions, which are many, and cheap to solve again.
#[derive(Debug)]
pub struct Late(Box<[Line; LATE_LINES]>);

impl Default for Late {
    fn default() -> Self {
        let lines = vec![Line([0; 8]); LATE_LINES].into_boxed_slice();
        Late(lines.try_into().expect("the lengths are the same constant"))
    }
}

impl Late {
    #[inline(always)]
    fn index(waiting: u64) -> usize {
        (hash(waiting) >> (64 - LATE_LINES.ilog2())) as usize
    }

    #[inline(always)]
    pub fn prefetch(&self, waiting: u64) {
        prefetch(&self.0[Self::index(waiting)]);
    }

    /// As `Shared::moves`.
    #[inline(always)]
    pub fn moves<W: Word>(&self, node: &Node, first: usize, keys: W) -> Known<W> {
        let line = &self.0[Self::index(node.own ^ node.all)].0;
        Known::of(W::load_ring(line, node.tilt as usize + 1 + first), keys)
    }

    /// As `Shared::record`; the latest entry always wins.
    #[inline(always)]
    pub fn record(&mut self, child: &Node, score: i32, beta: i32) {
        let place = &mut self.0[Self::index(child.own)].0[child.tilt as usize % 8];
        *place = Known::of(*place, child.key()).entry(child.key(), score, beta);
    }
}
