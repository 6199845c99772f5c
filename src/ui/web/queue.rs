//! Limits how much work the server does at once.

use crate::game::Stop;
use axum::http::StatusCode;
use std::{sync::Arc, time::Duration};
use tokio::{sync::Semaphore, task, time};

/// The longest that a request waits for its turn.
const MAX_WAIT: Duration = Duration::from_secs(10);

/// Lets some jobs run side by side, and makes the others wait. Clones share their places.
#[derive(Clone)]
pub struct Queue(Arc<Semaphore>);

impl Queue {
    pub fn new(places: usize) -> Queue {
        Queue(Arc::new(Semaphore::new(places)))
    }

    /// Does `work` on a thread of its own, once there is a place.
    pub async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, StatusCode> {
        let Ok(Ok(place)) = time::timeout(MAX_WAIT, self.0.clone().acquire_owned()).await else {
            return Err(StatusCode::SERVICE_UNAVAILABLE);
        };
        let job = task::spawn_blocking(move || {
            // The place stays taken until the work is done, even if whoever asked has left.
            let _place = place;
            work()
        });
        job.await.map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
    }
}

/// Raises its signal when it is dropped, and so ends the job of a client that has left.
pub struct StopOnDrop(pub Stop);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.raise();
    }
}
