//! Ctrl-C, and the other signals that ask this program to end.

use super::system;
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM},
    iterator::Signals,
    low_level,
};
use std::{
    io,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
};

const ENDING_SIGNALS: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// From now on, such a signal calls `end` with its number, on another thread. One that this program
/// was told to ignore, as by `nohup`, stays ignored.
pub fn on_ending(end: fn(i32) -> !) -> io::Result<()> {
    let heeded = ENDING_SIGNALS
        .into_iter()
        .filter(|&signal| !system::is_ignored(signal));
    let mut signals = Signals::new(heeded)?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            IS_ENDING.store(true, SeqCst);
            end(signal);
        }
    });
    Ok(())
}

/// Ends this program as `signal` would have. After a plain exit, a shell would take the signal as
/// dealt with, and go on with its loop.
pub fn die_of(signal: i32) -> ! {
    let _ = low_level::emulate_default_handler(signal);
    // That call comes back only for a signal that ends no program.
    std::process::exit(128 + signal)
}

/// Never returns once a signal is ending the run: a bot that was killed for that has not lost.
pub fn wait_if_ending() {
    while IS_ENDING.load(SeqCst) {
        thread::park();
    }
}
