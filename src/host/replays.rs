//! Makes the replays that go into a page, as far as room and time allow.

use super::{alarm::Alarm, threads};
use crate::{
    contest::{EntrantId, Record, Seat, verify::verify},
    game::{
        Limits, Stop,
        registry::{AnyGame, Reviewer},
    },
    report::{
        packed::{PackedReplays, pack},
        replay::Replay,
        replay_review,
    },
};
use std::{
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

/// The size of a solver's table. A review needs no large one.
const TABLE_MIB: usize = 16;

/// Which replays are wanted, and what they may cost.
pub struct Task<'a> {
    pub game: &'a dyn AnyGame,
    pub reviewer: Option<Reviewer>,
    /// Only the moves of this entrant are reviewed.
    pub entrant: Option<EntrantId>,
    /// The games whose turn comes after this time get no review.
    pub review_time: Duration,
    /// The games whose turn comes after so many bytes get no replay.
    pub max_bytes: usize,
    pub threads: usize,
}

pub fn review_limits(stop: Stop) -> Limits {
    Limits::default().with_table_mib(TABLE_MIB).with_stop(stop)
}

/// The replays of the `records`, which take their turns in this order.
pub fn packed(task: &Task, records: &[Record]) -> anyhow::Result<PackedReplays> {
    let (mut alarm, stop) = (Alarm::default(), Stop::new());
    alarm.raise_within(task.review_time, stop.clone());
    let limits = review_limits(stop);
    let mut waiting = records.iter();
    let mut replays = PackedReplays::new();
    let bytes = AtomicUsize::new(0);
    let has_room = || bytes.load(Relaxed) <= task.max_bytes;
    let next = || Ok(if has_room() { waiting.next() } else { None });
    let make = |record: &Record| {
        let replay = replay_of(task, record, &limits)?;
        anyhow::Ok((record.fixture.to_string(), pack(&replay)?))
    };
    let keep = |made: anyhow::Result<(String, String)>| {
        let (id, replay) = made?;
        bytes.fetch_add(replay.len(), Relaxed);
        if has_room() {
            replays.insert(id, replay);
        }
        anyhow::Ok(())
    };
    threads::in_order(task.threads, next, make, keep)?;
    Ok(replays)
}

fn replay_of(task: &Task, record: &Record, limits: &Limits) -> anyhow::Result<Replay> {
    let legs = verify(task.game, record)?;
    let mut replay = Replay::new(record, &legs);
    if let Some(reviewer) = task.reviewer {
        let is_wanted = |&seat: &Seat| {
            task.entrant
                .is_none_or(|entrant| entrant == record.fixture.entrants[seat])
        };
        let seats = Vec::from_iter(Seat::BOTH.into_iter().filter(is_wanted));
        replay.review = replay_review::of_game(record, &legs, &seats, reviewer, limits);
    }
    Ok(replay)
}
