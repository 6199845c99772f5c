//! `spielzug serve`: the pages, and the line protocol over HTTP, for this machine alone.

mod connections;
mod guard;
mod live;
pub mod pages;
mod queue;
mod requests;

use crate::protocol::{MAX_LINE, Settings};
use anyhow::{Context, bail};
use axum::{Router, extract::DefaultBodyLimit, middleware};
use queue::Queue;
use std::{
    io::{self, ErrorKind, Write},
    net::Ipv4Addr,
    path::PathBuf,
};
use tokio::{net::TcpListener, runtime};

/// How many requests are worked on at once: those that search, and the others.
const SEARCHES: usize = 3;
const OTHERS: usize = 8;

/// Prints the server's address, and serves until the program is ended.
pub fn serve(port: u16, follow: Option<PathBuf>, settings: Settings) -> anyhow::Result<()> {
    let runtime = runtime::Builder::new_current_thread()
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let listener = listen(port).await?;
        let port = listener.local_addr()?.port();
        let page = if follow.is_some() { "contest.html" } else { "" };
        writeln!(io::stdout(), "http://127.0.0.1:{port}/{page}")?;
        connections::accept_all(listener, router(follow, settings)).await
    })
}

async fn listen(port: u16) -> anyhow::Result<TcpListener> {
    match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
        Err(error) if error.kind() == ErrorKind::AddrInUse => {
            bail!("port {port} is in use; choose another with --port, or a free one with --port 0")
        }
        listener => listener.with_context(|| format!("cannot listen on port {port}")),
    }
}

fn router(follow: Option<PathBuf>, settings: Settings) -> Router {
    let registry = settings.registry.clone();
    let others = Queue::new(OTHERS);
    Router::new()
        .merge(pages::routes(&registry))
        .merge(live::routes(follow, registry, others.clone()))
        .merge(requests::routes(settings, Queue::new(SEARCHES), others))
        .layer(DefaultBodyLimit::max(MAX_LINE + "\r\n".len()))
        .layer(middleware::from_fn(guard::own_pages_only))
}
