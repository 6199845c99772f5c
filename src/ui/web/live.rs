//! `GET /contest.json`: the report on a tournament that may still be running.

use super::queue::Queue;
use crate::{
    contest::{Plan, Standings, pairing},
    game::registry::{AnyGame, Registry},
    host::{journal, runner::output, threads::lock},
};
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
};

struct Live {
    folder: Option<PathBuf>,
    registry: Registry,
    queue: Queue,
    latest: Mutex<Option<Latest>>,
}

/// The last report, with the sizes of the journals that it was made from.
struct Latest {
    sizes: Vec<u64>,
    json: String,
}

pub fn routes(folder: Option<PathBuf>, registry: Registry, queue: Queue) -> Router {
    let live = Live {
        folder,
        registry,
        queue,
        latest: Mutex::new(None),
    };
    Router::new()
        .route("/contest.json", get(handle))
        .with_state(Arc::new(live))
}

async fn handle(State(live): State<Arc<Live>>) -> Result<Response, StatusCode> {
    let queue = live.queue.clone();
    Ok(match queue.run(move || live.report()).await? {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response(),
    })
}

impl Live {
    /// Journals only grow, so the report is made again only when their sizes have changed.
    fn report(&self) -> anyhow::Result<String> {
        let Some(folder) = self.folder.as_deref().filter(|folder| folder.exists()) else {
            return Ok("null".into());
        };
        let files = journal::paths(folder)?
            .into_iter()
            .flat_map(|path| path.metadata());
        let sizes: Vec<u64> = files.map(|file| file.len()).collect();
        let mut latest = lock(&self.latest);
        if let Some(latest) = latest.as_ref().filter(|latest| latest.sizes == sizes) {
            return Ok(latest.json.clone());
        }
        let merged = journal::merge(folder, |plan| self.rules_for(plan))?;
        let json = match &merged.plan {
            Some(plan) => {
                let counted = pairing::counted(plan, &merged.results);
                let standings = Standings::new(plan, &counted);
                output::report_json(folder, &standings, &counted, self.rules_for(plan))?
            }
            None => "null".into(),
        };
        *latest = Some(Latest {
            sizes,
            json: json.clone(),
        });
        Ok(json)
    }

    /// The server starts no program, so it has no rules for a game with a judge.
    fn rules_for(&self, plan: &Plan) -> Option<&'static dyn AnyGame> {
        match (&plan.judge, self.registry.find(&plan.game)) {
            (None, Ok(entry)) => Some(entry.game),
            _ => None,
        }
    }
}
