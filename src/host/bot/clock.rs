//! Measures what a bot uses while it is asked. `time_used` judges that.

use super::time_used::{Activity, Interval, SLICE, TimeUsed, Verdict};
use crate::host::{
    machine,
    process::{self, Process, Usage},
};
use std::time::{Duration, Instant};

/// Added to each time limit, for the pipes and for the steps in which processor time is counted.
const GRACE: Duration = Duration::from_millis(50);

/// One bot's clock. Most replies come within a [`SLICE`], and are not worth a look into `/proc`.
pub struct Clock {
    /// How many cores the bot can count on.
    cores: usize,
    latest: Sample,
    limit: Duration,
    started: Instant,
    used: TimeUsed,
}

#[derive(Clone, Copy)]
struct Sample {
    usage: Usage,
    referee_waited: Duration,
    at: Instant,
}

impl Sample {
    fn now(usage: Usage) -> Sample {
        Sample {
            usage,
            referee_waited: process::own_wait_for_a_core(),
            at: Instant::now(),
        }
    }
}

impl Clock {
    /// For a bot that has just been started.
    pub fn new(cores: usize) -> Clock {
        Clock {
            cores,
            latest: Sample::now(Usage::default()),
            limit: Duration::ZERO,
            started: Instant::now(),
            used: TimeUsed::default(),
        }
    }

    /// Begins the time for a reply.
    pub fn start(&mut self, ms: u64, process: &Process) {
        if self.latest.at.elapsed() > SLICE {
            self.latest = Sample::now(process.usage());
        }
        self.limit = Duration::from_millis(ms) + GRACE;
        self.started = Instant::now();
        self.used = TimeUsed::default();
    }

    /// For a bot that has not replied yet.
    pub fn verdict(&mut self, process: &Process) -> Verdict {
        if self.last_counted().elapsed() >= SLICE {
            let sample = Sample::now(process.usage());
            self.count_until(sample, self.activity(sample.usage));
        }
        self.used.verdict(self.limit)
    }

    /// For a bot whose reply has just come.
    pub fn verdict_on_reply(&mut self, process: &Process) -> Verdict {
        if self.started.elapsed() > self.limit {
            self.count_until_reply(process);
        }
        self.used.verdict_on_reply(self.limit)
    }

    /// The time that the reply has taken. Up to `free`, that is what the wall clock shows. Beyond it,
    /// the time costs the bot something, and so is only what it has really had.
    pub fn time_taken(&mut self, free: Duration, process: &Process) -> Duration {
        let wall = self.started.elapsed();
        if wall <= free {
            return wall;
        }
        self.count_until_reply(process);
        self.used.charged().min(wall)
    }

    fn count_until_reply(&mut self, process: &Process) {
        // It sleeps by now. How many cores it has used is not known, so it may have been all.
        let activity = Activity::Working {
            cores: machine::cores(),
        };
        self.count_until(Sample::now(process.usage()), activity);
    }

    fn activity(&self, usage: Usage) -> Activity {
        let has_waited_for_disk = usage.page_faults > self.latest.usage.page_faults;
        if usage.drops_time {
            Activity::Unmeasured
        } else if usage.wanted_cores == 0 && !has_waited_for_disk {
            Activity::Asleep
        } else {
            Activity::Working {
                cores: usage.wanted_cores.min(self.cores),
            }
        }
    }

    fn last_counted(&self) -> Instant {
        self.latest.at.max(self.started)
    }

    fn count_until(&mut self, sample: Sample, activity: Activity) {
        let before = self.latest;
        self.used = self.used.after(Interval {
            length: sample.at - self.last_counted(),
            referee_waited: sample.referee_waited.saturating_sub(before.referee_waited),
            processor_time: (sample.usage.processor_time)
                .saturating_sub(before.usage.processor_time),
            activity,
        });
        self.latest = sample;
    }
}
