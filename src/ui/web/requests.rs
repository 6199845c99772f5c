//! `POST /protocol`: one request line, and its reply.

use super::{
    connections::MAX_SENDING_TIME,
    queue::{Queue, StopOnDrop},
};
use crate::{
    game::{Stop, lock},
    host::alarm::Alarm,
    protocol::{self, Error, Reply, Request, Session, Settings},
};
use axum::{
    Router,
    extract::{self, FromRequest, State},
    http::StatusCode,
    response,
    routing::post,
};
use std::{
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::time;

/// The longest that a search takes.
const MAX_SEARCH_MS: u64 = 10_000;

#[derive(Clone)]
struct Service {
    session: Arc<Mutex<Session>>,
    /// Searches wait apart from other requests, so that they never hold those up.
    searches: Queue,
    others: Queue,
}

pub fn routes(settings: Settings, searches: Queue, others: Queue) -> Router {
    let session = Arc::new(Mutex::new(Session::new(settings)));
    Router::new()
        .route("/protocol", post(handle))
        .with_state(Service {
            session,
            searches,
            others,
        })
}

async fn handle(
    State(service): State<Service>,
    request: extract::Request,
) -> response::Result<String> {
    let body = time::timeout(MAX_SENDING_TIME, String::from_request(request, &())).await;
    let line = body.map_err(|_| StatusCode::REQUEST_TIMEOUT)??;
    let may_search = matches!(Request::read(&line), Some(Ok(request)) if request.may_search());
    let queue = if may_search {
        service.searches
    } else {
        service.others
    };
    // When the client leaves, this call is dropped with its variables. That ends the search.
    let stop = Stop::new();
    let _stop_on_drop = StopOnDrop(stop.clone());
    Ok(queue
        .run(move || reply(&line, &service.session, stop))
        .await?)
}

/// The reply with its line end; or nothing, for an empty line or a comment.
fn reply(line: &str, session: &Mutex<Session>, stop: Stop) -> String {
    let request = match Request::read(line) {
        _ if line.trim().contains('\n') => Err(Error::syntax("one line at a time")),
        Some(request) => request,
        None => return String::new(),
    };
    let result = request.and_then(|request| {
        let settings = lock(session).settings_for(&request).clone();
        answer(&request, settings, stop)
    });
    protocol::line_for(result) + "\n"
}

/// A search ends when `stop` is raised, and at the latest when the request's time is up.
fn answer(request: &Request, settings: Settings, stop: Stop) -> Result<Reply, Error> {
    if !request.may_search() {
        return protocol::answer(request, &settings);
    }
    // If `ms=` is wrong, the answer says so.
    let asked_ms = request.time_limit().unwrap_or_default();
    let ms = asked_ms.unwrap_or(MAX_SEARCH_MS).min(MAX_SEARCH_MS);
    let mut alarm = Alarm::default();
    alarm.raise_within(Duration::from_millis(ms), stop.clone());
    let mut limits = settings.limits.clone().with_stop(stop);
    if asked_ms.is_some() {
        limits = limits.without_node_limit();
    }
    protocol::answer(request, &settings.with_limits(limits))
}
