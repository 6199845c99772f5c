//! Sees to it that no bot uses too much memory, and that nothing it has started outlives it.
//!
//! Each bot leads a process group, and is ended as one. A *stray* is a process that has left its
//! bot's group and lost its parent, or whose bot is gone. Strays are found and ended too.

use super::{Descendant, signals, system};
use crate::{
    game::lock,
    host::process::{Excess, scratch},
};
use anyhow::Context;
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::{
    collections::BTreeMap,
    io,
    os::unix::process::CommandExt,
    path::PathBuf,
    process::{Child, Command},
    sync::{Arc, Mutex, MutexGuard, OnceLock, Weak},
    thread,
    time::Duration,
};

/// How often memory is measured.
const INTERVAL: Duration = Duration::from_millis(100);
/// How many times strays are looked for at the end, and the pause in between.
const MAX_SWEEPS: usize = 200;
const SWEEP_PAUSE: Duration = Duration::from_millis(5);

static LAST_COMMAND: Mutex<Option<Command>> = Mutex::new(None);

struct State {
    has_threads: bool,
    supervisor: Weak<Supervisor>,
}
static STATE: Mutex<State> = Mutex::new(State {
    has_threads: false,
    supervisor: Weak::new(),
});

/// Keeps watch for as long as anybody holds it. When the last one lets go, all strays are ended.
pub struct Supervisor(());

impl Supervisor {
    /// Hold this from before a program is started until after it has ended.
    pub fn shared() -> anyhow::Result<Arc<Supervisor>> {
        let mut state = lock(&STATE);
        if let Some(supervisor) = state.supervisor.upgrade() {
            return Ok(supervisor);
        }
        if !state.has_threads {
            start_threads()?;
            state.has_threads = true;
        }
        let supervisor = Arc::new(Supervisor(()));
        state.supervisor = Arc::downgrade(&supervisor);
        Ok(supervisor)
    }

    /// If a signal ends this program, `command` is run last, when all that it has started is gone.
    pub fn run_on_signal(command: Command) {
        *lock(&LAST_COMMAND) = Some(command);
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        signals::wait_if_ending();
        // Another thread may have made a new supervisor by now, and started bots under it.
        let state = lock(&STATE);
        if state.supervisor.strong_count() == 0 {
            Watchlist::lock().end_all();
        }
    }
}

fn start_threads() -> anyhow::Result<()> {
    system::start_tracking().context("cannot keep track of what bots start")?;
    signals::on_ending(end_program).context("cannot listen for Ctrl-C")?;
    thread::spawn(|| {
        loop {
            thread::sleep(INTERVAL);
            Watchlist::lock().inspect();
        }
    });
    Ok(())
}

fn end_program(signal: i32) -> ! {
    // The lock is kept to the end, so that no other thread starts another bot.
    let mut watchlist = Watchlist::lock();
    watchlist.end_all();
    scratch::remove_all();
    if let Some(command) = &mut *lock(&LAST_COMMAND) {
        // It tells of a failure on stderr itself.
        let _ = command.status();
    }
    signals::die_of(signal)
}

/// The living bots, by process id.
pub struct Watchlist(BTreeMap<i32, Watched>);

/// Set when a bot is ended for using too much.
pub type ExcessCell = Arc<OnceLock<Excess>>;

pub struct Watched {
    /// In bytes.
    memory_limit: u64,
    /// Only a confined bot has a scratch folder.
    scratch: Option<PathBuf>,
    /// Whether it was over its limit when it was last measured.
    was_over: bool,
    pub excess_cell: ExcessCell,
}

impl Watched {
    pub fn new(memory_limit: u64, scratch: Option<PathBuf>) -> Watched {
        Watched {
            memory_limit,
            scratch,
            was_over: false,
            excess_cell: ExcessCell::default(),
        }
    }
}

impl Watchlist {
    /// Hold this while a bot is started, so that it is not taken for a stray before it is listed.
    pub fn lock() -> MutexGuard<'static, Watchlist> {
        static WATCHLIST: Mutex<Watchlist> = Mutex::new(Watchlist(BTreeMap::new()));
        lock(&WATCHLIST)
    }

    pub fn add(&mut self, bot: i32, watched: Watched) {
        self.0.insert(bot, watched);
    }

    pub fn remove(&mut self, bot: i32) {
        self.0.remove(&bot);
    }

    /// The living bot that a process belongs to.
    fn owner_of(&self, process: &Descendant) -> Option<i32> {
        [process.eldest, process.eldest_group]
            .into_iter()
            .find(|bot| self.0.contains_key(bot))
    }

    /// Ends the strays, and the bots that use too much memory. Says whether there was a stray.
    fn inspect(&mut self) -> bool {
        let mut processes: BTreeMap<i32, Vec<Descendant>> = BTreeMap::new();
        let mut found_stray = false;
        for process in system::descendants() {
            match self.owner_of(&process) {
                Some(bot) => processes.entry(bot).or_default().push(process),
                None if process.is_ours => {
                    end_stray(process.id);
                    found_stray = true;
                }
                None => {}
            }
        }
        for (&bot, watched) in &mut self.0 {
            let own = processes.remove(&bot).unwrap_or_default();
            let excess =
                system::memory_excess(watched.memory_limit, &own, watched.scratch.as_deref());
            let was_over = std::mem::replace(&mut watched.was_over, excess.is_some());
            // For a moment, a new child has its parent's very pages, which then count twice.
            if let Some(excess) = excess
                && (was_over || own.len() == 1)
            {
                watched.excess_cell.get_or_init(|| excess);
                end_group(bot);
            }
        }
        found_stray
    }

    fn end_all(&mut self) {
        for bot in std::mem::take(&mut self.0).into_keys() {
            end_group(bot);
        }
        // A stray may start another just before it is ended, so one sweep is not enough.
        for _ in 0..MAX_SWEEPS {
            if !self.inspect() {
                break;
            }
            thread::sleep(SWEEP_PAUSE);
        }
    }
}

/// Keeps a trusted program on the watchlist until it is dropped. So it is not taken for a bot's stray,
/// and a signal ends it too.
pub struct Listing(i32);

impl Listing {
    pub fn spawn(command: &mut Command) -> io::Result<(Child, Listing)> {
        let mut watchlist = Watchlist::lock();
        let child = command.process_group(0).spawn()?;
        let id = child.id().cast_signed();
        watchlist.add(id, Watched::new(u64::MAX, None));
        Ok((child, Listing(id)))
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        Watchlist::lock().remove(self.0);
    }
}

pub fn end_group(leader: i32) {
    if let Some(leader) = Pid::from_raw(leader) {
        // It may be gone already.
        let _ = process::kill_process_group(leader, Signal::KILL);
    }
}

fn end_stray(id: i32) {
    if let Some(id) = Pid::from_raw(id) {
        // It may be gone already, or not yet be ours to wait for. A later sweep then sees to it.
        let _ = process::kill_process(id, Signal::KILL);
        let _ = process::waitpid(Some(id), WaitOptions::NOHANG);
    }
}
