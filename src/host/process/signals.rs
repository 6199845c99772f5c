//! Ctrl-C, and the other signals that ask this program to end.

use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGTERM},
    iterator::Signals,
};
use std::{
    io,
    sync::atomic::{AtomicBool, Ordering::SeqCst},
    thread,
};

static IS_ENDING: AtomicBool = AtomicBool::new(false);

/// From now on, such a signal calls `end` on another thread, with the exit code that shells expect.
pub fn on_ending(end: fn(i32) -> !) -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGHUP])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            IS_ENDING.store(true, SeqCst);
            end(128 + signal);
        }
    });
    Ok(())
}

/// Never returns once a signal is ending the run: a bot that was killed for that has not lost.
pub fn wait_if_ending() {
    while IS_ENDING.load(SeqCst) {
        thread::park();
    }
}
