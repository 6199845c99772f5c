//! Sees to it that no bot outgrows its memory, and that nothing it started outlives it.
//!
//! Each bot leads a process group, and is ended as one. On Linux, a process that leaves its group and
//! its parent becomes the referee's child, and is found in `/proc`.

use crate::host::lock;
use anyhow::Context;
use rustix::process::{self, Pid, Signal, WaitOptions};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
};
use std::{
    collections::{BTreeMap, HashMap},
    fs,
    sync::{
        Mutex,
        atomic::{AtomicBool, Ordering::SeqCst},
    },
    thread,
    time::Duration,
};

const ROUND: Duration = Duration::from_millis(100);

pub struct Ward {
    pub memory: u64,
    pub outgrown: bool,
}

/// The living bots, by process id. It is held while one is started or reaped, so that none is taken for a stray.
pub static WARDS: Mutex<BTreeMap<i32, Ward>> = Mutex::new(BTreeMap::new());
static ENDING: AtomicBool = AtomicBool::new(false);

/// Never returns once a signal is ending the run: a bot that was killed for that has not lost.
pub fn wait_if_ending() {
    while ENDING.load(SeqCst) {
        thread::park();
    }
}

/// Keeps watch from its start; when it is dropped, the last strays are ended.
pub struct Warden(());

impl Warden {
    pub fn start() -> anyhow::Result<Warden> {
        #[cfg(target_os = "linux")]
        process::set_child_subreaper(Some(process::getpid()))
            .context("cannot adopt what bots leave behind")?;
        let mut signals =
            Signals::new([SIGINT, SIGTERM, SIGHUP]).context("cannot listen for Ctrl-C")?;
        thread::spawn(move || {
            if let Some(signal) = signals.forever().next() {
                ENDING.store(true, SeqCst);
                end_all(&mut lock(&WARDS), || std::process::exit(128 + signal));
            }
        });
        thread::spawn(|| {
            loop {
                thread::sleep(ROUND);
                inspect(&mut lock(&WARDS));
            }
        });
        Ok(Warden(()))
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        wait_if_ending();
        end_all(&mut lock(&WARDS), || ());
    }
}

fn kill_group(leader: i32) {
    // It may be gone already.
    let _ = Pid::from_raw(leader).map(|leader| process::kill_process_group(leader, Signal::KILL));
}

fn end_all(wards: &mut BTreeMap<i32, Ward>, then: impl FnOnce()) {
    std::mem::take(wards).into_keys().for_each(kill_group);
    // Each round kills a generation, whose children are adopted for the next.
    for _ in (0..200).take_while(|_| inspect(wards) > 0) {
        thread::sleep(Duration::from_millis(5));
    }
    then();
}

struct Entry {
    parent: i32,
    group: i32,
    bytes: u64,
}

/// Every process, or none where there is no `/proc`.
fn processes() -> HashMap<i32, Entry> {
    let entry = |name: &str| {
        let (id, stat) = (
            name.parse().ok()?,
            fs::read(format!("/proc/{name}/stat")).ok()?,
        );
        let stat = String::from_utf8_lossy(&stat);
        // The fields follow the name, which is in brackets and may hold anything.
        let fields: Vec<&str> = stat.rsplit_once(')')?.1.split_whitespace().collect();
        let bytes = fields.get(21)?.parse::<u64>().ok()? * rustix::param::page_size() as u64;
        Some((
            id,
            Entry {
                parent: fields.get(1)?.parse().ok()?,
                group: fields.get(2)?.parse().ok()?,
                bytes,
            },
        ))
    };
    let names = fs::read_dir("/proc")
        .into_iter()
        .flatten()
        .flatten()
        .flat_map(|entry| entry.file_name().into_string());
    names.filter_map(|name| entry(&name)).collect()
}

/// Kills bots that are too large, and strays. Gives the number of strays.
fn inspect(wards: &mut BTreeMap<i32, Ward>) -> usize {
    let (all, referee) = (processes(), process::getpid().as_raw_nonzero().get());
    let (mut used, mut strays) = (HashMap::<i32, u64>::new(), 0);
    for (&id, entry) in &all {
        let line = std::iter::successors(Some((id, entry)), |(_, entry)| {
            Some((entry.parent, all.get(&entry.parent)?))
        });
        let Some((top, eldest)) = line.take(1000).find(|(_, entry)| entry.parent == referee) else {
            continue;
        };
        match [top, eldest.group]
            .into_iter()
            .find(|bot| wards.contains_key(bot))
        {
            Some(bot) => *used.entry(bot).or_default() += entry.bytes,
            None => {
                strays += 1;
                let _ = Pid::from_raw(id).map(|id| {
                    process::kill_process(id, Signal::KILL)
                        .and_then(|()| process::waitpid(Some(id), WaitOptions::NOHANG))
                });
            }
        }
    }
    for (&bot, ward) in wards
        .iter_mut()
        .filter(|(bot, ward)| used.get(bot).is_some_and(|&bytes| bytes > ward.memory))
    {
        ward.outgrown = true;
        kill_group(bot);
    }
    strays
}

/// For how long the threads of a bot's main process have waited for a core, where the system tells.
pub fn time_in_queue(bot: i32) -> Duration {
    let waited = |task: fs::DirEntry| {
        fs::read_to_string(task.path().join("schedstat"))
            .ok()?
            .split(' ')
            .nth(1)?
            .parse()
            .ok()
    };
    Duration::from_nanos(
        fs::read_dir(format!("/proc/{bot}/task"))
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(waited)
            .max()
            .unwrap_or(0),
    )
}
