//! Whether a bot's processes use too much memory.

use super::confine::file_usage;
use crate::host::process::{Excess, unix::Descendant};
use procfs::process::Process;
use std::path::Path;

/// How the processes exceed so many bytes, if they do. A page that several share counts once.
/// A confined bot has a `scratch` folder, and what it holds there counts too.
pub fn memory_excess(limit: u64, bot: &[Descendant], scratch: Option<&Path>) -> Option<Excess> {
    let processes: Vec<Process> = bot
        .iter()
        .filter_map(|process| living_thread(process.id))
        .collect();
    let held = match scratch.map_or(Ok(0), |scratch| file_usage::bytes(&processes, scratch)) {
        Ok(bytes) => bytes,
        Err(excess) => return Some(excess),
    };
    // The names are those of `/proc/PID/smaps_rollup`. A confined bot's mapped files are `held` already.
    let share = if scratch.is_some() { "Pss_Anon" } else { "Pss" };
    // The resident sizes are at hand, and are never too small. The true shares take a walk over every page.
    let at_most = held + processes.iter().map(resident_bytes).sum::<u64>();
    let exactly = || {
        held + processes
            .iter()
            .map(|process| share_of(process, share))
            .sum::<u64>()
    };
    (at_most > limit && exactly() > limit).then_some(Excess::Memory)
}

/// Once its first thread has ended, a process shows its memory only through another one.
fn living_thread(id: i32) -> Option<Process> {
    let threads = Process::new(id).ok()?.tasks().ok()?.flatten();
    threads
        .filter_map(|thread| Process::new(thread.tid).ok())
        .find(|thread| resident_bytes(thread) > 0)
}

fn resident_bytes(process: &Process) -> u64 {
    process
        .statm()
        .map_or(0, |pages| pages.resident * procfs::page_size())
}

fn share_of(process: &Process, name: &str) -> u64 {
    let share = || {
        let totals = process.smaps_rollup().ok()?;
        totals
            .memory_map_rollup
            .iter()
            .next()?
            .extension
            .map
            .get(name)
            .copied()
    };
    share().unwrap_or_else(|| resident_bytes(process))
}
