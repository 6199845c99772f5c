//! Runs a search without the interpreter's lock, until it ends, its time is up, or Ctrl-C is pressed.

use pyo3::prelude::*;
use spielzug::{Limits, Stop};
use std::{
    sync::{
        Arc, Mutex, MutexGuard, PoisonError,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

/// How often the interpreter is asked for signals. That needs its lock, which another thread may hold.
pub const SIGNAL_INTERVAL_MS: u64 = 50;

/// What may end one search early.
struct Watch {
    start: Instant,
    time: Option<Duration>,
    /// Python runs the handlers of signals on its main thread alone, which can only be this one.
    caller: ThreadId,
    next_look_ms: AtomicU64,
    /// What a handler has raised.
    exception: Mutex<Option<PyErr>>,
}

impl Watch {
    fn must_stop(&self) -> bool {
        let elapsed = self.start.elapsed();
        self.time.is_some_and(|time| elapsed >= time) || self.is_interrupted(elapsed)
    }

    fn is_interrupted(&self, elapsed: Duration) -> bool {
        let now_ms = elapsed.as_millis() as u64;
        if now_ms < self.next_look_ms.load(Relaxed) || thread::current().id() != self.caller {
            return false;
        }
        self.next_look_ms
            .store(now_ms + SIGNAL_INTERVAL_MS, Relaxed);
        let Some(Err(exception)) = Python::try_attach(|py| py.check_signals()) else {
            return false;
        };
        *self.exception() = Some(exception);
        true
    }

    fn exception(&self) -> MutexGuard<'_, Option<PyErr>> {
        self.exception
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// As `ms=` does in the protocol, a `time` takes the place of the solver's node limit.
pub fn run<T: Send>(
    py: Python,
    limits: Limits,
    time: Option<Duration>,
    work: impl FnOnce(&Limits) -> T + Send,
) -> PyResult<T> {
    let watch = Arc::new(Watch {
        start: Instant::now(),
        time,
        caller: thread::current().id(),
        next_look_ms: AtomicU64::new(SIGNAL_INTERVAL_MS),
        exception: Mutex::new(None),
    });
    let shared = watch.clone();
    let stop = Stop::when(move || shared.must_stop());
    let limits = match time {
        Some(_) => limits.with_stop(stop).without_node_limit(),
        None => limits.with_abort(stop),
    };
    let result = py.detach(|| work(&limits));
    let exception = watch.exception().take();
    exception.map_or(Ok(result), Err)
}

/// The time for an argument `ms`.
pub fn time(ms: Option<u64>) -> Option<Duration> {
    ms.map(Duration::from_millis)
}
