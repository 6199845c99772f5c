//! The signal that ends a search early.

use std::{
    fmt,
    panic::RefUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    time::Duration,
};

/// A search is stopped a quarter of its time early, so that its answer is out in time; but by no
/// less and no more than this.
const MIN_MARGIN: Duration = Duration::from_millis(3);
const MAX_MARGIN: Duration = Duration::from_millis(60);

/// A signal that ends a search early. Clones share it, so that a timer can raise it from another thread.
#[derive(Clone)]
pub struct Stop(Option<Arc<Signal>>);

struct Signal {
    is_raised: AtomicBool,
    condition: Option<Box<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Stop {
    /// A signal that is not raised yet.
    pub fn new() -> Stop {
        Stop(Some(Arc::new(Signal {
            is_raised: AtomicBool::new(false),
            condition: None,
        })))
    }

    /// A signal that raises itself as soon as `condition` holds, for a caller that has no second thread.
    /// A search asks every few microseconds, from each of its threads, so the condition must be quick.
    ///
    /// ```
    /// use spielzug::{Limits, Stop, connect_four::{Board, SolveError, Solver}};
    /// use std::time::Instant;
    ///
    /// let start = Instant::now();
    /// let stop = Stop::when(move || start.elapsed().as_millis() >= 20);
    /// let solver = Solver::new(&Limits::default().without_node_limit().with_stop(stop));
    /// assert_eq!(solver.solve(&Board::with_size(12, 9)?), Err(SolveError::Stopped));
    /// # Ok::<(), spielzug::OptionError>(())
    /// ```
    pub fn when(condition: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Stop {
        Stop(Some(Arc::new(Signal {
            is_raised: AtomicBool::new(false),
            condition: Some(Box::new(condition)),
        })))
    }

    /// A signal that nobody can raise.
    pub(crate) const fn never() -> Stop {
        Stop(None)
    }

    /// Asks every search that holds this signal to end.
    pub fn raise(&self) {
        if let Some(signal) = &self.0 {
            signal.is_raised.store(true, Relaxed);
        }
    }

    /// Whether [`raise`](Self::raise) was called, or its condition has held.
    pub fn is_raised(&self) -> bool {
        let Some(signal) = &self.0 else {
            return false;
        };
        if signal.condition.as_ref().is_some_and(|holds| holds()) {
            self.raise();
        }
        signal.is_raised.load(Relaxed)
    }

    /// After how much time a signal is due, if the answer must be out within `limit`.
    pub(crate) fn due_after(limit: Duration) -> Duration {
        limit.saturating_sub((limit / 4).clamp(MIN_MARGIN, MAX_MARGIN))
    }
}

impl Default for Stop {
    fn default() -> Stop {
        Stop::new()
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let is_raised = self.0.as_ref().map(|signal| &signal.is_raised);
        f.debug_tuple("Stop").field(&is_raised).finish()
    }
}
