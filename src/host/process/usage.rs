//! How much of the processor a bot's processes have had. Only Linux tells; elsewhere, a bot seems
//! to sleep all the time, and so is timed by the wall clock.

use std::time::Duration;

/// One look at a bot's processes. By default, they have done nothing and are asleep.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// Their processor time so far, that of ended children included. It grows in steps of 10 ms.
    pub processor_time: Duration,
    /// How many cores they could use just now: none if all their threads are asleep.
    pub wanted_cores: usize,
    /// How often they have had to wait for a page from the disk so far.
    pub page_faults: u64,
    /// Whether one of them has children and ignores `SIGCHLD`. The kernel then drops the time of each
    /// child that ends.
    pub drops_time: bool,
}
