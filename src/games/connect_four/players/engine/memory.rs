//! The tables that outlive a search. Nothing is allocated before the first search, and the large table
//! grows with the work done, since clearing its pages takes longer than most searches.

use super::{
    pages::{Bucket, Pages},
    shape::Shape,
    table::{LateTable, SharedTable},
};
use crate::game::{Stop, lock};
use std::sync::{
    Mutex, OnceLock,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

const BUCKETS_PER_MIB: usize = (1 << 20) / size_of::<Bucket>();
/// The large table starts with 2 MiB, which is one huge page.
const FIRST_BUCKETS: usize = 2 * BUCKETS_PER_MIB;
/// Each time that it grows, it becomes so many times as large.
const GROWTH: usize = 4;
/// After this many nodes for each bucket in use, more buckets save more time than clearing them takes.
const NODES_PER_BUCKET: u64 = 160;
/// While entries move into a grown table, the stop signal is looked at once in so many buckets.
const BUCKETS_PER_CHECK: usize = BUCKETS_PER_MIB / 16;

#[derive(Debug)]
pub struct Memory {
    /// The number of buckets to which the large table may grow, if the system grants them.
    max_buckets: usize,
    pages: OnceLock<Pages>,
    /// How many buckets are in use. An entry holds its whole key, so a search that still works with
    /// an earlier number reads nothing false.
    used_buckets: AtomicUsize,
    nodes: AtomicU64,
    /// The late tables that no thread is using.
    spare_late_tables: Mutex<Vec<LateTable>>,
}

impl Memory {
    /// Tables of which the large one may grow to `mib` MiB.
    pub fn new(mib: usize) -> Memory {
        let max_buckets = mib * BUCKETS_PER_MIB;
        Memory {
            max_buckets,
            pages: OnceLock::new(),
            used_buckets: AtomicUsize::new(max_buckets.min(FIRST_BUCKETS)),
            nodes: AtomicU64::new(0),
            spare_late_tables: Mutex::default(),
        }
    }

    /// How many nodes have been searched with these tables.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn add_nodes(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The large table, grown if it was too small, and for how many more nodes it is large enough.
    pub fn shared_table<const W: usize>(
        &self,
        shape: &Shape<W>,
        stop: &Stop,
    ) -> (SharedTable<'_>, u64) {
        let pages = self.pages.get_or_init(|| Pages::new(self.max_buckets));
        loop {
            let used = self.used_buckets.load(Relaxed).min(pages.len());
            let table = SharedTable(&pages[..used]);
            if used == pages.len() {
                return (table, u64::MAX);
            }
            let nodes_until_full = (used as u64 * NODES_PER_BUCKET).saturating_sub(self.nodes());
            if nodes_until_full > 0 || stop.is_raised() {
                return (table, nodes_until_full);
            }
            self.grow(shape, pages, used, stop);
        }
    }

    /// Takes more than the `used` buckets into use, unless `stop` is raised first.
    fn grow<const W: usize>(&self, shape: &Shape<W>, pages: &Pages, used: usize, stop: &Stop) {
        let grown = pages.len().min(GROWTH * used);
        // The first touch of a page can take milliseconds, so it happens here, where `stop` is heard.
        for Bucket(lines) in pages[used..grown].iter().step_by(BUCKETS_PER_MIB) {
            if stop.is_raised() {
                return;
            }
            lines[0][0].store(0, Relaxed);
        }
        // Of several threads that get here together, only one moves the entries.
        let exchanged = self
            .used_buckets
            .compare_exchange(used, grown, Relaxed, Relaxed);
        if exchanged.is_err() {
            return;
        }
        for part in pages[..used].chunks(BUCKETS_PER_CHECK) {
            if stop.is_raised() {
                return;
            }
            SharedTable(&pages[..grown]).inherit(shape, part);
        }
    }

    /// Lends a late table for the length of `work`.
    pub fn with_late_table<T>(&self, work: impl FnOnce(&mut LateTable) -> T) -> T {
        let spare = lock(&self.spare_late_tables).pop();
        let mut table = spare.unwrap_or_default();
        let result = work(&mut table);
        lock(&self.spare_late_tables).push(table);
        result
    }
}
