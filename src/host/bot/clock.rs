//! The time for one reply.

use crate::host::process::Process;
use std::time::{Duration, Instant};

/// Added to each time limit, for the pipes and the scheduler.
const GRACE: Duration = Duration::from_millis(50);
/// Most replies come within this time, and are not worth a look into `/proc`.
const QUICK: Duration = Duration::from_millis(25);

/// Time that the bot spends waiting for a core is given back, up to as much again.
pub struct Clock {
    start: Instant,
    limit: Duration,
    /// How long the bot had waited for a core when this was first looked up.
    queued_before: Option<Duration>,
}

impl Clock {
    pub fn start(ms: u64) -> Clock {
        let limit = Duration::from_millis(ms) + GRACE;
        Clock {
            start: Instant::now(),
            limit,
            queued_before: None,
        }
    }

    pub fn has_run_out(&mut self, process: &Process) -> bool {
        let elapsed = self.start.elapsed();
        if elapsed < QUICK {
            return false;
        }
        let queued = process.time_in_queue();
        let waited = queued.saturating_sub(*self.queued_before.get_or_insert(queued));
        elapsed > self.limit + waited.min(self.limit)
    }
}
