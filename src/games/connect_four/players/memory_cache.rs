//! The solver's tables that last from one call to the next.

use super::engine::memory::Memory;
use crate::{game::lock, games::connect_four::rules::Grid};
use std::sync::{Arc, Mutex, atomic::AtomicUsize};

/// The tables for the board size that was asked about last. Another size takes their place. They are
/// freed as soon as the searches that still use them have ended.
#[derive(Debug)]
pub struct MemoryCache {
    mib: usize,
    latest: Mutex<Option<OfSize>>,
    /// How many callers are searching right now, on boards of any size.
    pub callers: AtomicUsize,
}

#[derive(Debug)]
struct OfSize {
    columns: usize,
    rows: usize,
    memory: Arc<Memory>,
}

impl MemoryCache {
    /// Empty tables that may grow to `mib` MiB.
    pub fn new(mib: usize) -> MemoryCache {
        MemoryCache {
            mib,
            latest: Mutex::new(None),
            callers: AtomicUsize::new(0),
        }
    }

    /// The tables of the latest solver if they have so many `mib`, and otherwise new ones.
    pub fn shared(mib: usize) -> Arc<MemoryCache> {
        static LATEST: Mutex<Option<Arc<MemoryCache>>> = Mutex::new(None);
        let mut latest = lock(&LATEST);
        latest.take_if(|cache| cache.mib != mib);
        Arc::clone(latest.get_or_insert_with(|| Arc::new(MemoryCache::new(mib))))
    }

    /// The memory for boards of the size of `grid`.
    pub fn for_size(&self, grid: Grid) -> Arc<Memory> {
        let Grid { columns, rows, .. } = grid;
        let mut latest = lock(&self.latest);
        latest.take_if(|kept| (kept.columns, kept.rows) != (columns, rows));
        let kept = latest.get_or_insert_with(|| OfSize {
            columns,
            rows,
            memory: Arc::new(Memory::new(self.mib)),
        });
        Arc::clone(&kept.memory)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn latest(&self) -> Option<Arc<Memory>> {
        let latest = lock(&self.latest);
        latest.as_ref().map(|kept| Arc::clone(&kept.memory))
    }
}
