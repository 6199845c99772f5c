//! How much of the processor a bot's processes have had.

use super::table;
use crate::host::process::Usage;
use procfs::process::{Process, Stat, Task};
use rustix::{
    process::{Pid, Signal},
    thread,
};
use std::{collections::BTreeSet, time::Duration};

/// The usage of a bot's process group, and of the children that have left that group.
pub fn usage_of_bot(group: i32) -> Usage {
    let mut unread: Vec<i32> = table::members(group).collect();
    let mut seen: BTreeSet<i32> = unread.iter().copied().collect();
    let (mut ticks, mut page_faults, mut drops_time) = (0, 0, false);
    let mut runnable = Vec::new();
    while let Some(id) = unread.pop() {
        // A process may end while it is being read, and is then left out.
        let Ok(process) = Process::new(id) else {
            continue;
        };
        let Ok(stat) = process.stat() else { continue };
        ticks += stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
        page_faults += stat.majflt + stat.cmajflt;
        for task in process.tasks().into_iter().flatten().flatten() {
            if task.stat().is_ok_and(|stat| stat.state == 'R') {
                runnable.push(allowed_cores(&task));
            }
            for child in task.children().unwrap_or_default() {
                drops_time |= ignores_children(&stat);
                if seen.insert(child.cast_signed()) {
                    unread.push(child.cast_signed());
                }
            }
        }
    }
    // Threads that are bound to one core cannot use more than that, however many they are.
    let fewest_allowed = runnable.iter().copied().min().unwrap_or(0);
    Usage {
        processor_time: Duration::from_millis(1000 * ticks / procfs::ticks_per_second()),
        wanted_cores: runnable.len().min(fewest_allowed),
        page_faults,
        drops_time,
    }
}

fn ignores_children(stat: &Stat) -> bool {
    // Bit 0 stands for signal 1.
    stat.sigignore & (1 << (Signal::CHILD.as_raw() - 1)) != 0
}

fn allowed_cores(task: &Task) -> usize {
    thread::sched_getaffinity(Pid::from_raw(task.tid)).map_or(1, |cores| cores.count() as usize)
}

/// For how long the thread that calls this has waited for a core so far.
pub fn own_wait_for_a_core() -> Duration {
    let own = Process::new(thread::gettid().as_raw_pid()).and_then(|own| own.schedstat());
    Duration::from_nanos(own.map_or(0, |own| own.run_delay))
}
