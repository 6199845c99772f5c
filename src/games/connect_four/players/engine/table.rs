//! The transposition tables. `entry` says what they know of a position, and `address` where.

use super::{
    address::{self, Address, Addresses, has_long_keys, hash},
    cells::Cells,
    entry::Entry,
    lanes::Lanes,
    node::Node,
    pages::{Bucket, SLOTS},
    shape::Shape,
};
use std::{
    hint::select_unpredictable,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

/// An entry of less work, under 64 nodes, is not worth moving into a grown table.
const MIN_INHERITED_WORK: u64 = 3;
/// The lines in the table of late positions. They take 256 KiB, and so stay in a core's own cache.
const LATE_LINES: usize = 1 << 12;

// The two lines of a bucket.
const COSTLIEST: usize = 0;
const LATEST: usize = 1;

/// Asks for a cache line without waiting for it, on processors that can.
#[inline(always)]
fn prefetch<T>(_line: &T) {
    #[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
    super::vector::prefetch(_line);
}

/// Where the entries of a line lie, and where their checks.
struct Place {
    entries: usize,
    checks: usize,
}

impl Place {
    /// The place for this `check` in a table of `len` items. Long keys take two neighbouring items.
    #[inline(always)]
    fn of<const W: usize>(shape: &Shape<W>, check: u64, len: usize) -> Place {
        // Read as a fraction of 2⁶⁴, the hash says how far along the table the place lies.
        let index = ((u128::from(hash(check)) * len as u128) >> u64::BITS) as usize;
        let second = usize::from(has_long_keys(shape));
        Place {
            entries: index & !second,
            checks: index | second,
        }
    }
}

/// The large table, which threads share. Each position has a slot in both lines of a bucket: one
/// keeps the entry that took the most work, and the other the latest. The number of buckets is even.
#[derive(Clone, Copy)]
pub struct SharedTable<'a>(pub &'a [Bucket]);

/// An entry together with its check. The check of a short key is never looked at.
#[derive(Clone, Copy)]
struct Checked<const W: usize> {
    entry: Entry<W>,
    check: u64,
}

impl<const W: usize> Checked<W> {
    #[inline(always)]
    fn is_at(self, shape: &Shape<W>, address: Address) -> bool {
        let has_tag = self.entry.tag_difference(address.tag) == 0;
        has_tag & (!has_long_keys(shape) | (self.check == address.check))
    }

    /// The entry if it is that of `address`, and otherwise none.
    #[inline(always)]
    fn entry_at(self, shape: &Shape<W>, address: Address) -> Entry<W> {
        select_unpredictable(self.is_at(shape, address), self.entry, Entry(0))
    }
}

/// The two slots of one position in the shared table.
struct Slots<'a, const W: usize> {
    shape: &'a Shape<W>,
    entries: &'a Bucket,
    checks: &'a Bucket,
    slot: usize,
}

impl<const W: usize> Slots<'_, W> {
    #[inline(always)]
    fn read(&self, line: usize) -> Checked<W> {
        Checked {
            entry: Entry(self.entries.0[line][self.slot].load(Relaxed)),
            check: self.checks.0[line][self.slot].load(Relaxed),
        }
    }

    #[inline(always)]
    fn write(&self, line: usize, checked: Checked<W>) {
        self.entries.0[line][self.slot].store(checked.entry.0, Relaxed);
        if has_long_keys(self.shape) {
            self.checks.0[line][self.slot].store(checked.check, Relaxed);
        }
    }

    #[inline(always)]
    fn known(&self, address: Address) -> Entry<W> {
        let costliest = self.read(COSTLIEST).entry_at(self.shape, address);
        costliest.or(self.read(LATEST).entry_at(self.shape, address))
    }

    #[inline(always)]
    fn put(&self, address: Address, entry: Entry<W>) {
        let old = self.read(COSTLIEST);
        let new = Checked {
            entry,
            check: address.check,
        };
        if old.is_at(self.shape, address) {
            self.write(COSTLIEST, new);
        } else {
            let old_stays = old.entry.work() > entry.work();
            self.write(COSTLIEST, select_unpredictable(old_stays, old, new));
            self.write(LATEST, select_unpredictable(old_stays, new, old));
        }
    }
}

impl<'a> SharedTable<'a> {
    #[inline(always)]
    fn slots<'b, const W: usize>(self, shape: &'b Shape<W>, address: Address) -> Slots<'b, W>
    where
        'a: 'b,
    {
        let place = Place::of(shape, address.check, self.0.len());
        Slots {
            shape,
            entries: &self.0[place.entries],
            checks: &self.0[place.checks],
            slot: address.slot % SLOTS,
        }
    }

    /// Fetches the moves of the nodes in which `waiting` are the stones of the side not to move.
    #[inline(always)]
    pub fn prefetch<const W: usize>(self, shape: &Shape<W>, waiting: Cells<W>) {
        let place = Place::of(shape, address::check(waiting), self.0.len());
        for line in [COSTLIEST, LATEST] {
            prefetch(&self.0[place.entries].0[line]);
            if has_long_keys(shape) {
                prefetch(&self.0[place.checks].0[line]);
            }
        }
    }

    /// What is known about the moves that lead to `children`.
    #[inline(always)]
    pub fn known_moves<const W: usize, L: Lanes>(
        self,
        shape: &Shape<W>,
        children: &Addresses<L>,
    ) -> Entry<W, L> {
        let place = Place::of(shape, children.check, self.0.len());
        let mut known = Entry(L::splat(0));
        for line in [COSTLIEST, LATEST] {
            let entries = read_line(&self.0[place.entries].0[line]);
            let checks = read_line(&self.0[place.checks].0[line]);
            known = known.or(matching(shape, &entries, &checks, children));
        }
        known
    }

    /// What is known about the move that leads to `child`.
    #[cfg_attr(optimised, inline(always))]
    pub fn known<const W: usize>(self, shape: &Shape<W>, child: &Node<W>) -> Entry<W> {
        let address = Address::of(shape, child);
        self.slots(shape, address).known(address)
    }

    /// Notes the `score` that a search for `beta` gave the move to `child`, after so many `nodes`.
    #[cfg_attr(optimised, inline(always))]
    pub fn record<const W: usize>(
        self,
        shape: &Shape<W>,
        child: &Node<W>,
        score: i32,
        beta: i32,
        nodes: u64,
    ) {
        let address = Address::of(shape, child);
        let slots = self.slots(shape, address);
        let entry = slots.known(address).with_bound(address.tag, score, beta);
        slots.put(address, entry.with_work(nodes));
    }

    /// Takes over the entries that took real work from an even part of a `smaller` table. The two may
    /// share their memory.
    pub fn inherit<const W: usize>(self, shape: &Shape<W>, smaller: &[Bucket]) {
        let buckets_per_place = if has_long_keys(shape) { 2 } else { 1 };
        for place in smaller.chunks(buckets_per_place) {
            let entries = read_line(&place[0].0[COSTLIEST]).map(Entry::<W>);
            let checks = read_line(&place[buckets_per_place - 1].0[COSTLIEST]);
            for (slot, entry) in entries.into_iter().enumerate() {
                if entry.work() < MIN_INHERITED_WORK {
                    continue;
                }
                let tag = entry.tag();
                let check = if has_long_keys(shape) {
                    checks[slot]
                } else {
                    address::check(Node::from_key(shape, Cells::from_bits(tag.into())).own)
                };
                let address = Address { check, slot, tag };
                self.slots(shape, address).put(address, entry);
            }
        }
    }
}

#[inline(always)]
fn read_line(line: &[AtomicU64; SLOTS]) -> [u64; SLOTS] {
    std::array::from_fn(|slot| line[slot].load(Relaxed))
}

/// Those of a line's `entries` that belong to the `children`.
#[inline(always)]
fn matching<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    entries: &[u64; SLOTS],
    checks: &[u64; SLOTS],
    children: &Addresses<L>,
) -> Entry<W, L> {
    let entry = Entry::<W, L>(children.pick(entries));
    let mut difference = entry.tag_difference(children.tags);
    if has_long_keys(shape) {
        difference = difference | (children.pick(checks) ^ L::splat(children.check));
    }
    Entry(entry.0 & difference.is_zero())
}

/// One cache line of entries, or of their checks.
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
    /// Like `SharedTable::prefetch`.
    #[inline(always)]
    pub fn prefetch<const W: usize>(&self, shape: &Shape<W>, waiting: Cells<W>) {
        let place = Place::of(shape, address::check(waiting), LATE_LINES);
        prefetch(&self.0[place.entries]);
        if has_long_keys(shape) {
            prefetch(&self.0[place.checks]);
        }
    }

    /// Like `SharedTable::known_moves`.
    #[inline(always)]
    pub fn known_moves<const W: usize, L: Lanes>(
        &self,
        shape: &Shape<W>,
        children: &Addresses<L>,
    ) -> Entry<W, L> {
        let place = Place::of(shape, children.check, LATE_LINES);
        let Line(entries) = &self.0[place.entries];
        let Line(checks) = &self.0[place.checks];
        matching(shape, entries, checks, children)
    }

    /// Like `SharedTable::known`.
    #[cfg_attr(optimised, inline(always))]
    pub fn known<const W: usize>(&self, shape: &Shape<W>, child: &Node<W>) -> Entry<W> {
        let address = Address::of(shape, child);
        let place = Place::of(shape, address.check, LATE_LINES);
        let slot = address.slot % SLOTS;
        let found = Checked {
            entry: Entry(self.0[place.entries].0[slot]),
            check: self.0[place.checks].0[slot],
        };
        found.entry_at(shape, address)
    }

    /// Like `SharedTable::record`, but the new entry always replaces the old one.
    #[cfg_attr(optimised, inline(always))]
    pub fn record<const W: usize>(
        &mut self,
        shape: &Shape<W>,
        child: &Node<W>,
        score: i32,
        beta: i32,
    ) {
        let address = Address::of(shape, child);
        let place = Place::of(shape, address.check, LATE_LINES);
        let slot = address.slot % SLOTS;
        let Entry(new) = self
            .known(shape, child)
            .with_bound(address.tag, score, beta);
        self.0[place.entries].0[slot] = new;
        if has_long_keys(shape) {
            self.0[place.checks].0[slot] = address.check;
        }
    }
}
