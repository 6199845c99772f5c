//! Speaks HTTP with whoever connects.

use axum::{Router, serve::Listener};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use std::time::Duration;
use tokio::net::TcpListener;

/// The longest that a client may take to send the head of a request, and again to send its body.
pub const MAX_SENDING_TIME: Duration = Duration::from_secs(10);

/// Serves each connection by itself, for ever. `axum::serve` does the same, but with no time limit.
pub async fn accept_all(mut listener: TcpListener, router: Router) -> ! {
    loop {
        let (stream, _address) = Listener::accept(&mut listener).await;
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(MAX_SENDING_TIME)
            .serve_connection(
                TokioIo::new(stream),
                TowerToHyperService::new(router.clone()),
            );
        // Nobody waits for the result: a connection that fails concerns only its client.
        tokio::spawn(connection);
    }
}
