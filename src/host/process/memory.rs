//! How much memory a bot's processes use. Only Linux tells.

use super::table::Descendant;

/// Whether these processes together use more than so many bytes. A page that several share counts once.
pub fn is_over(limit: u64, processes: &[Descendant]) -> bool {
    // The resident sizes are at hand, and are never too small. The true shares take a walk over every page.
    let resident: u64 = processes.iter().map(|process| process.resident_bytes).sum();
    resident > limit && processes.iter().map(share_of).sum::<u64>() > limit
}

/// Linux calls this the proportional set size.
#[cfg(target_os = "linux")]
fn share_of(process: &Descendant) -> u64 {
    let share = || {
        let totals = procfs::process::Process::new(process.id)
            .ok()?
            .smaps_rollup()
            .ok()?;
        let total = totals.memory_map_rollup.iter().next()?;
        total.extension.map.get("Pss").copied()
    };
    share().unwrap_or(process.resident_bytes)
}

#[cfg(not(target_os = "linux"))]
fn share_of(process: &Descendant) -> u64 {
    process.resident_bytes
}
