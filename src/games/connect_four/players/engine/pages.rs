//! Zeroed memory for the table. On Linux it lies on huge pages, without which most probes would
//! wait for a page walk as well as for their cache line.
#![allow(unsafe_code)]

use std::{ops::Deref, sync::atomic::AtomicU64};

/// The entries in a cache line.
pub const SLOTS: usize = 8;

/// Two neighbouring cache lines of entries.
#[derive(Debug, Default)]
#[repr(C, align(128))]
pub struct Bucket(pub [[AtomicU64; SLOTS]; 2]);

/// The bytes in a huge page: 2 MiB.
const HUGE_PAGE: usize = 2 << 20;
/// The bytes that are left for stacks and the heap.
const RESERVE: usize = 16 << 20;

/// A slice of buckets that start out as zeros.
#[derive(Debug)]
pub enum Pages {
    /// The safe twin, for small tables.
    Heap(Box<[Bucket]>),
    /// One huge page longer than needed, so that an aligned stretch fits. A page costs nothing
    /// until it is touched.
    Mapped(memmap2::MmapRaw),
}

impl Pages {
    /// So many `buckets`. If the system refuses that, it is half as many, or a quarter, and so on.
    pub fn new(buckets: usize) -> Pages {
        // WebAssembly has no mappings.
        if cfg!(target_family = "wasm") {
            return Pages::heap(buckets);
        }
        // This is held back meanwhile, so that the table does not take all that the program may have.
        let Ok(_reserve) = memmap2::MmapMut::map_anon(RESERVE) else {
            return Pages::heap(buckets.min(HUGE_PAGE / 2 / size_of::<Bucket>()));
        };
        let mut buckets = buckets;
        while buckets * size_of::<Bucket>() >= HUGE_PAGE {
            if let Some(pages) = Pages::mapped(buckets) {
                return pages;
            }
            buckets = (buckets / 2).next_multiple_of(2);
        }
        Pages::heap(buckets)
    }

    fn heap(buckets: usize) -> Pages {
        Pages::Heap((0..buckets).map(|_| Bucket::default()).collect())
    }

    fn mapped(buckets: usize) -> Option<Pages> {
        let bytes = buckets * size_of::<Bucket>();
        let map = memmap2::MmapMut::map_anon(bytes + HUGE_PAGE).ok()?;
        // If the system refuses huge pages, the table is only slower.
        #[cfg(target_os = "linux")]
        let _ = map.advise(memmap2::Advice::HugePage);
        Some(Pages::Mapped(map.into()))
    }
}

impl Deref for Pages {
    type Target = [Bucket];

    fn deref(&self) -> &[Bucket] {
        match self {
            Pages::Heap(buckets) => buckets,
            Pages::Mapped(map) => {
                // The bytes up to the next address at which a huge page begins.
                let skip = map.as_ptr().addr().wrapping_neg() % HUGE_PAGE;
                let buckets = (map.len() - HUGE_PAGE) / size_of::<Bucket>();
                // SAFETY: `skip` is less than the spare page, so the stretch is aligned and inside the
                // mapping, which lives as long as `self`. An anonymous mapping starts as zeros, which
                // are valid atomics, and it is reached through these atomics alone.
                unsafe { std::slice::from_raw_parts(map.as_mut_ptr().add(skip).cast(), buckets) }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::atomic::Ordering::Relaxed;

    #[test]
    fn mapped_pages_behave_like_the_heap() {
        let buckets = HUGE_PAGE / size_of::<Bucket>();
        for pages in [Pages::mapped(buckets).unwrap(), Pages::heap(buckets)] {
            assert_eq!(pages.len(), buckets);
            let entries: Vec<&AtomicU64> = pages
                .iter()
                .flat_map(|Bucket(lines)| lines.as_flattened())
                .collect();
            entries.first().unwrap().store(3, Relaxed);
            entries.last().unwrap().store(4, Relaxed);
            let sum: u64 = entries.iter().map(|entry| entry.load(Relaxed)).sum();
            assert_eq!(sum, 3 + 4);
        }
    }
}
