//! How much of its time a bot has used for one reply, whatever else the machine was doing.
//!
//! A reply that is in time by the wall clock is in time. After that, the bot is charged with what
//! it has really had: processor time, and time in which all its threads slept. What remains is time
//! in which it waited for a core, or in which the whole machine stood still.

use std::time::Duration;

/// The referee looks at a silent bot this often.
pub const SLICE: Duration = Duration::from_millis(25);
/// A referee that sleeps for longer than this at a time has been stopped, or its machine has.
const PAUSE: Duration = SLICE.saturating_mul(3);
/// A look that finds a bot asleep does not show that it has slept for longer than this.
const MAX_SLEEP: Duration = SLICE.saturating_mul(2);
/// A bot is waited for until the wall clock shows so many times its limit, and this long at least.
const PATIENCE: u32 = 20;
const MIN_PATIENCE: Duration = Duration::from_secs(5);

/// What has happened between two looks at a bot.
#[derive(Clone, Copy, Debug)]
pub struct Interval {
    pub length: Duration,
    /// For how much of it the referee itself has waited for a core.
    pub referee_waited: Duration,
    /// Of all the bot's processes together.
    pub processor_time: Duration,
    pub activity: Activity,
}

/// What a bot is found doing at the end of an interval.
#[derive(Clone, Copy, Debug)]
pub enum Activity {
    /// It runs, or waits for a core or the disk. Its processor time is taken to be spread over so many cores.
    Working {
        cores: usize,
    },
    Asleep,
    /// Its processor time cannot be measured, by its own doing. That counts like sleep: by the wall clock.
    Unmeasured,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct TimeUsed {
    wall: Duration,
    charged: Duration,
    /// Processor time during pauses. The bot may have worked, or a virtual machine's clock has jumped.
    doubtful: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// So far, if the reply is still to come.
    InTime,
    /// By its own fault.
    Late,
    /// The machine has kept the bot waiting, or has stood still, so that nothing can be said.
    Disturbed,
}

impl TimeUsed {
    #[must_use]
    pub fn after(self, interval: Interval) -> TimeUsed {
        let wall = self.wall + interval.length;
        let (cores, slept) = match interval.activity {
            Activity::Working { cores } => (cores.max(1), Duration::ZERO),
            Activity::Asleep | Activity::Unmeasured => (1, interval.length.min(MAX_SLEEP)),
        };
        // A child that ends during a look may be counted twice, or not at all until the next one.
        let worked = (interval.processor_time / cores as u32).min(interval.length + SLICE);
        if interval.length.saturating_sub(interval.referee_waited) > PAUSE {
            let doubtful = self.doubtful + worked;
            return TimeUsed {
                wall,
                doubtful,
                ..self
            };
        }
        TimeUsed {
            wall,
            charged: self.charged + worked.max(slept),
            ..self
        }
    }

    pub fn charged(self) -> Duration {
        self.charged
    }

    /// For a bot that has not replied yet.
    pub fn verdict(self, limit: Duration) -> Verdict {
        if self.wall > limit && self.charged > limit {
            Verdict::Late
        } else if self.wall > MIN_PATIENCE.max(PATIENCE * limit) {
            Verdict::Disturbed
        } else {
            Verdict::InTime
        }
    }

    /// For a bot whose reply has just come.
    pub fn verdict_on_reply(self, limit: Duration) -> Verdict {
        if self.wall <= limit || self.charged + self.doubtful <= limit {
            Verdict::InTime
        } else if self.charged > limit {
            Verdict::Late
        } else {
            Verdict::Disturbed
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LIMIT: Duration = Duration::from_millis(150);

    fn interval(length: u64, processor_time: u64, cores: usize) -> Interval {
        Interval {
            length: Duration::from_millis(length),
            referee_waited: Duration::ZERO,
            processor_time: Duration::from_millis(processor_time),
            activity: match cores {
                0 => Activity::Asleep,
                _ => Activity::Working { cores },
            },
        }
    }

    /// How a bot that never replies ends, and after how many milliseconds.
    fn end_of(each: Interval) -> (Verdict, u128) {
        let mut steps =
            std::iter::successors(Some(TimeUsed::default()), |used| Some(used.after(each)));
        let end = steps
            .find(|used| used.verdict(LIMIT) != Verdict::InTime)
            .unwrap();
        (end.verdict(LIMIT), end.wall.as_millis())
    }

    #[test]
    fn on_a_quiet_machine_the_wall_clock_decides() {
        let [asleep, busy, parallel, crowded] =
            [(0, 0), (25, 1), (50, 2), (50, 1)].map(|(time, cores)| interval(25, time, cores));
        for each in [asleep, busy, parallel, crowded] {
            assert_eq!(end_of(each), (Verdict::Late, 175));
        }
    }

    #[test]
    fn waiting_for_a_core_costs_nothing_until_patience_ends() {
        assert_eq!(end_of(interval(25, 5, 1)), (Verdict::Late, 775));
        assert_eq!(end_of(interval(25, 0, 1)), (Verdict::Disturbed, 5025));
    }

    #[test]
    fn a_pause_is_never_the_bots_fault() {
        let after = |pause| TimeUsed::default().after(pause).verdict_on_reply(LIMIT);
        assert_eq!(after(interval(9000, 0, 0)), Verdict::InTime);
        assert_eq!(after(interval(9000, 9000, 1)), Verdict::Disturbed);
    }

    #[test]
    fn a_bot_that_keeps_the_referee_from_the_cores_gains_nothing() {
        let starved = Interval {
            referee_waited: Duration::from_millis(975),
            ..interval(1000, 2000, 2)
        };
        let used = TimeUsed::default().after(starved);
        assert_eq!(used.verdict_on_reply(LIMIT), Verdict::Late);
    }
}
