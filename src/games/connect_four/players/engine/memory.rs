//! The tables that outlive a search. Nothing is allocated before the first search, and the large table
//! grows with the work done, since clearing its pages takes longer than most searches.

use super::{
    pages::{Bucket, Pages},
    table::{Late, Shared},
};
use crate::game::Stop;
use std::sync::{
    Mutex, OnceLock, PoisonError,
    atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
};

const BUCKETS_PER_MIB: usize = (1 << 20) / size_of::<Bucket>();
/// After this many nodes for each bucket in use, more buckets save more time than clearing them takes.
const NODES_PER_BUCKET: u64 = 160;

#[derive(Debug)]
pub struct Memory {
    buckets: usize,
    pages: OnceLock<Pages>,
    /// How many buckets are in use. An entry holds its whole key, so a search that still works with
    /// an earlier number reads nothing false.
    used: AtomicUsize,
    nodes: AtomicU64,
    spare: Mutex<Vec<Late>>,
    /// How many callers are searching right now.
    pub callers: AtomicUsize,
}

impl Memory {
    pub fn new(mib: usize) -> Memory {
        let buckets = mib * BUCKETS_PER_MIB;
        Memory {
            buckets,
            pages: OnceLock::new(),
            used: buckets.min(2 * BUCKETS_PER_MIB).into(),
            nodes: 0.into(),
            spare: Mutex::default(),
            callers: 0.into(),
        }
    }

    pub fn mib(&self) -> usize {
        self.buckets / BUCKETS_PER_MIB
    }

    /// How many nodes have been searched with these tables.
    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count(&self, nodes: u64) {
        self.nodes.fetch_add(nodes, Relaxed);
    }

    /// The large table, and for how many more nodes it is large enough.
    pub fn shared(&self, stop: &Stop) -> (Shared<'_>, u64) {
        let pages = self.pages.get_or_init(|| Pages::new(self.buckets));
        let used = self.used.load(Relaxed);
        let room = (used as u64 * NODES_PER_BUCKET).saturating_sub(self.nodes());
        if used == self.buckets {
            return (Shared(pages), u64::MAX);
        }
        if room > 0 {
            return (Shared(&pages[..used]), room);
        }
        // The first touch of a page can take milliseconds, so it happens here, where `stop` is heard.
        let grown = self.buckets.min(4 * used);
        for bucket in pages[used..grown].iter().step_by(BUCKETS_PER_MIB) {
            if stop.is_raised() {
                return (Shared(&pages[..used]), 0);
            }
            bucket.0[0][0].store(0, Relaxed);
        }
        if self
            .used
            .compare_exchange(used, grown, Relaxed, Relaxed)
            .is_ok()
        {
            let parts = pages[..used]
                .chunks(BUCKETS_PER_MIB / 16)
                .take_while(|_| !stop.is_raised());
            parts.for_each(|part| Shared(&pages[..grown]).inherit(part));
        }
        self.shared(stop)
    }

    /// Lends a late table for the length of `work`.
    pub fn with_late<T>(&self, work: impl FnOnce(&mut Late) -> T) -> T {
        let spare = || self.spare.lock().unwrap_or_else(PoisonError::into_inner);
        let lent = spare().pop();
        let mut late = lent.unwrap_or_default();
        let result = work(&mut late);
        spare().push(late);
        result
    }
}
