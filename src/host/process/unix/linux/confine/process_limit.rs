//! Ends a confined bot that has too many processes and threads.
//!
//! A fork bomb grows tenfold each time that the scheduler comes round to us. So this has a thread and
//! a lock of its own, and acts before it reads any file of the bot's.

use super::super::table;
use crate::{
    game::lock,
    host::process::{
        Excess,
        unix::supervisor::{ExcessCell, end_group},
    },
};
use procfs::{Current, LoadAverage, ProcResult, process::Process};
use std::{
    collections::BTreeMap,
    sync::{Mutex, Once},
    thread,
    time::Duration,
};

/// The most processes and threads of one bot.
const MAX_TASKS: usize = 512;
/// The kernel itself refuses further threads once the user has this many more than the machine has now.
const HARD_MARGIN: u64 = 8192;
const INTERVAL: Duration = Duration::from_millis(40);

static GROUPS: Mutex<BTreeMap<i32, ExcessCell>> = Mutex::new(BTreeMap::new());

/// A value for `RLIMIT_NPROC`, which counts all threads of a user, and does not bind root. It is the
/// last resort, since rivals share it.
pub fn limit_for_the_user() -> ProcResult<u64> {
    Ok(u64::from(LoadAverage::current()?.max) + HARD_MARGIN)
}

pub fn watch(group: i32, excess_cell: ExcessCell) {
    static THREAD: Once = Once::new();
    THREAD.call_once(|| {
        thread::spawn(|| {
            loop {
                thread::sleep(INTERVAL);
                inspect(&lock(&GROUPS));
            }
        });
    });
    lock(&GROUPS).insert(group, excess_cell);
}

pub fn forget(group: i32) {
    lock(&GROUPS).remove(&group);
}

fn inspect(watched: &BTreeMap<i32, ExcessCell>) {
    let end = |group: i32| {
        watched[&group].get_or_init(|| Excess::Processes(MAX_TASKS));
        end_group(group);
    };
    let mut members: BTreeMap<i32, Vec<i32>> = BTreeMap::new();
    for (id, group) in table::groups().filter(|(_, group)| watched.contains_key(group)) {
        let found = members.entry(group).or_default();
        found.push(id);
        if found.len() == MAX_TASKS + 1 {
            end(group);
        }
    }
    for (group, found) in members {
        if found.len() <= MAX_TASKS && found.into_iter().map(threads_of).sum::<usize>() > MAX_TASKS
        {
            end(group);
        }
    }
}

fn threads_of(id: i32) -> usize {
    let stat = Process::new(id).and_then(|process| process.stat());
    stat.map_or(0, |stat| stat.num_threads as usize)
}
