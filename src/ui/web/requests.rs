//! `POST /protocol`: one request line, and its reply.

use super::queue::Queue;
use crate::{
    host::{alarm::Alarm, pipe, threads::lock},
    protocol::{self, Error, Request, Session, Settings},
};
use axum::{Router, extract::State, http::StatusCode, routing::post};
use std::sync::{Arc, Mutex};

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

async fn handle(State(service): State<Service>, line: String) -> Result<String, StatusCode> {
    let may_search = matches!(Request::read(&line), Some(Ok(request)) if request.may_search());
    let queue = if may_search {
        service.searches
    } else {
        service.others
    };
    queue.run(move || reply(&line, &service.session)).await
}

/// The reply with its line end; or nothing, for an empty line or a comment.
fn reply(line: &str, session: &Mutex<Session>) -> String {
    let request = match Request::read(line) {
        _ if line.trim().contains('\n') => Err(Error::syntax("one line at a time")),
        Some(request) => request,
        None => return String::new(),
    };
    let result = request.and_then(|request| {
        let settings = lock(session).settings_for(&request).clone();
        let max_ms = request.may_search().then_some(MAX_SEARCH_MS);
        pipe::answer_in_time(&request, &settings, max_ms, &mut Alarm::default())
    });
    protocol::line_for(result) + "\n"
}
