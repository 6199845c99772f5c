//! What Linux tells of the running processes.
//!
//! A process that loses its parent becomes this program's child. But so does one that this program
//! never started: in `spielzug match … > >(tee log)`, the shell leaves `tee` to us.
//!
//! So all that we start carries a mark, which it inherits and cannot shed: a lower hard limit on
//! file locks. Linux has not enforced that limit since 2.4.25 (see `man 2 getrlimit`).

use crate::host::process::unix::{Descendant, group_of};
use procfs::{
    Current, LoadAverage,
    process::{LimitValue, Process, Stat, all_processes},
};
use rustix::process::{self, Resource, Rlimit};
use std::{collections::HashMap, fs, io};

/// Adopts orphans, and marks each process that is started from now on.
pub fn start_tracking() -> io::Result<()> {
    process::set_child_subreaper(Some(process::getpid()))?;
    let mark = Some(own_lock_limit().saturating_sub(1));
    Ok(process::setrlimit(
        Resource::Locks,
        Rlimit {
            current: mark,
            maximum: mark,
        },
    )?)
}

/// No limit counts as a large one, which still fits on 32 bits.
fn own_lock_limit() -> u64 {
    process::getrlimit(Resource::Locks)
        .maximum
        .unwrap_or(i32::MAX as u64)
}

fn is_marked(id: i32) -> bool {
    let limits = Process::new(id).and_then(|process| process.limits());
    match limits.map(|limits| limits.max_file_locks.hard_limit) {
        Ok(LimitValue::Value(limit)) => limit <= own_lock_limit(),
        Ok(LimitValue::Unlimited) | Err(_) => false,
    }
}

/// Whether this program ignores `signal`.
pub fn is_ignored(signal: i32) -> bool {
    let status = Process::myself().and_then(|process| process.status());
    // Bit 0 stands for signal 1.
    status.is_ok_and(|status| status.sigign & (1 << (signal - 1)) != 0)
}

/// Every process below this program.
pub fn descendants() -> Vec<Descendant> {
    // A process may end while it is being read, and is then left out.
    let stats = all_processes()
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|process| process.stat());
    let all: HashMap<i32, Stat> = stats.map(|stat| (stat.pid, stat)).collect();
    let own_id = process::getpid().as_raw_pid();
    let descendant = |stat: &Stat| {
        let ancestors = std::iter::successors(Some(stat), |child| all.get(&child.ppid));
        // The table is not read in one instant, so a chain of parents could form a circle.
        let eldest = ancestors
            .take(all.len())
            .find(|ancestor| ancestor.ppid == own_id)?;
        Some(Descendant {
            id: stat.pid,
            is_ours: is_marked(eldest.pid),
            eldest: eldest.pid,
            eldest_group: eldest.pgrp,
        })
    };
    all.values().filter_map(descendant).collect()
}

/// Each process of the machine with its group. This opens no file of theirs, and so is quick.
pub fn groups() -> impl Iterator<Item = (i32, i32)> {
    let entries = fs::read_dir("/proc").into_iter().flatten().flatten();
    entries.filter_map(|entry| {
        let id = entry.file_name().to_str()?.parse().ok()?;
        Some((id, group_of(id)?))
    })
}

/// The processes of a group.
pub fn members(group: i32) -> impl Iterator<Item = i32> {
    groups().filter_map(move |(id, its_group)| (its_group == group).then_some(id))
}

/// How many threads have wanted a core, on average over the last minute.
pub fn load() -> Option<f32> {
    Some(LoadAverage::current().ok()?.one)
}
