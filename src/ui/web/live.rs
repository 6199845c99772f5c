//! The data of the live view: the report on a contest that may still be running, and each of its games.

use super::queue::{Queue, StopOnDrop};
use crate::{
    contest::{Fixture, Plan, Record, Seat, Standings, pairing, verify::verify},
    game::{
        Stop, lock,
        registry::{AnyGame, Entry, Registry},
    },
    host::{
        alarm::Alarm,
        journal::{self, Follower},
        replays,
    },
    report::{contest::Report, replay::Replay, replay_review},
};
use axum::{
    Router,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

/// The JSON for what is not there, or not yet.
const NOTHING: &str = "null";
/// The longest that the review of one game takes.
const REVIEW_TIME: Duration = Duration::from_secs(8);
/// How many games are reviewed at once. They take cores from a contest that is running.
const REVIEWS: usize = 1;

struct Live {
    folder: Option<PathBuf>,
    registry: Registry,
    queue: Queue,
    review_queue: Queue,
    known: Mutex<Known>,
}

/// What has been read, and the report on that.
#[derive(Default)]
struct Known {
    follower: Follower,
    /// `None` until it is asked for.
    report: Option<String>,
}

pub fn routes(folder: Option<PathBuf>, registry: Registry, queue: Queue) -> Router {
    let live = Live {
        folder,
        registry,
        queue,
        review_queue: Queue::new(REVIEWS),
        known: Mutex::default(),
    };
    Router::new()
        .route("/contest.json", get(contest))
        .route("/contest/{id}/replay.json", get(replay))
        .route("/contest/{id}/review.json", get(review))
        .with_state(Arc::new(live))
}

async fn contest(State(live): State<Arc<Live>>) -> Response {
    answer(live.queue.clone(), move || live.contest()).await
}

async fn replay(State(live): State<Arc<Live>>, Path(id): Path<String>) -> Response {
    answer(live.queue.clone(), move || live.replay(&id)).await
}

async fn review(State(live): State<Arc<Live>>, Path(id): Path<String>) -> Response {
    // When the reader goes to another game, this call is dropped with its variables. That ends the review.
    let stop = Stop::new();
    let _stop_on_drop = StopOnDrop(stop.clone());
    answer(live.review_queue.clone(), move || live.review(&id, stop)).await
}

async fn answer(
    queue: Queue,
    make_json: impl FnOnce() -> anyhow::Result<String> + Send + 'static,
) -> Response {
    match queue.run(make_json).await {
        Ok(Ok(json)) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Ok(Err(error)) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response(),
        Err(status) => status.into_response(),
    }
}

impl Live {
    /// The report, and whether a run is at work on the contest.
    fn contest(&self) -> anyhow::Result<String> {
        // One request at a time tests the folder's lock, or each would take the other for a run.
        let mut known = lock(&self.known);
        // This is asked first, so that a run that ends just now is not taken to have stopped too early.
        let is_running = self.folder.as_deref().is_some_and(journal::lock::is_in_use);
        self.catch_up(&mut known)?;
        let report = match known.report.take() {
            Some(report) => report,
            None => self.report_on(&known.follower)?,
        };
        let json = format!(r#"{{"is_running":{is_running},"report":{report}}}"#);
        known.report = Some(report);
        Ok(json)
    }

    fn report_on(&self, follower: &Follower) -> anyhow::Result<String> {
        let Some(plan) = follower.plan() else {
            return Ok(NOTHING.into());
        };
        let counted = pairing::counted(plan, follower.results());
        let standings = Standings::new(plan, &counted);
        let games = follower.games(&counted);
        let report = Report::new(plan, &counted, &standings, &games, self.entry_for(plan));
        Ok(serde_json::to_string(&report)?)
    }

    fn replay(&self, id: &str) -> anyhow::Result<String> {
        let Some((record, entry)) = self.find(id)? else {
            return Ok(NOTHING.into());
        };
        let legs = match entry {
            Some(entry) => verify(entry.game, &record)?,
            None => Vec::new(),
        };
        Ok(serde_json::to_string(&Replay::new(&record, &legs))?)
    }

    fn review(&self, id: &str, stop: Stop) -> anyhow::Result<String> {
        let Some((record, Some(entry))) = self.find(id)? else {
            return Ok(NOTHING.into());
        };
        let Some(reviewer) = entry.review else {
            return Ok(NOTHING.into());
        };
        let legs = verify(entry.game, &record)?;
        let mut alarm = Alarm::default();
        alarm.raise_within(REVIEW_TIME, stop.clone());
        let limits = replays::review_limits(stop);
        let review = replay_review::of_game(&record, &legs, &Seat::BOTH, reviewer, &limits);
        Ok(serde_json::to_string(&review)?)
    }

    /// The record with this `id`, and the entry of its game.
    fn find(&self, id: &str) -> anyhow::Result<Option<(Record, Option<&Entry>)>> {
        let Some(fixture) = Fixture::from_id(id) else {
            return Ok(None);
        };
        let mut known = lock(&self.known);
        self.catch_up(&mut known)?;
        let entry = known.follower.plan().and_then(|plan| self.entry_for(plan));
        let record = known.follower.record(fixture)?;
        Ok(record.map(|record| (record, entry)))
    }

    fn catch_up(&self, known: &mut Known) -> anyhow::Result<()> {
        let Some(folder) = &self.folder else {
            return Ok(());
        };
        if known.follower.is_up_to_date(folder)? {
            return Ok(());
        }
        known.report = None;
        let rules_for = |plan: &Plan| Some(self.entry_for(plan)?.game as &dyn AnyGame);
        known.follower.catch_up(folder, rules_for)
    }

    /// The server starts no program, so it has no rules for a game with a judge.
    fn entry_for(&self, plan: &Plan) -> Option<&Entry> {
        match plan.judge {
            Some(_) => None,
            None => self.registry.find(&plan.game).ok(),
        }
    }
}
