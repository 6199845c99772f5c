//! `spielzug serve`: the pages, and the line protocol over HTTP, for this machine alone.

use crate::{
    host::{self, alarm::Alarm, contest::journal, lock, pipe},
    protocol::{Fault, MAX_LINE, Request, Session, Settings},
};
use anyhow::{Context, bail};
use axum::{
    Router,
    extract::{self, DefaultBodyLimit, Path, State},
    http::{HeaderValue, StatusCode, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::{get, post},
};
use std::{
    io::ErrorKind,
    net::Ipv4Addr,
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};
use tokio::{net::TcpListener, sync::Semaphore};

/// The longest that a search takes, and that a request waits for its turn.
const SEARCH_MS: u64 = 10_000;
/// How many requests are worked on at once: those that search, and the others.
const SEARCHES: usize = 3;
const OTHERS: usize = 8;

struct Server {
    port: u16,
    session: Mutex<Session>,
    searches: Arc<Semaphore>,
    others: Arc<Semaphore>,
    follow: Option<PathBuf>,
    /// The sizes of the journals, and the report made of them.
    report: Mutex<(Vec<u64>, String)>,
}

pub fn serve(port: u16, follow: Option<PathBuf>, settings: Settings) -> anyhow::Result<()> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        let listener = match TcpListener::bind((Ipv4Addr::LOCALHOST, port)).await {
            Err(error) if error.kind() == ErrorKind::AddrInUse => {
                bail!("port {port} is in use; choose another with --port, or a free one with --port 0")
            }
            listener => listener.with_context(|| format!("cannot listen on port {port}"))?,
        };
        let port = listener.local_addr()?.port();
        println!("http://127.0.0.1:{port}/{}", if follow.is_some() { "contest.html" } else { "" });
        let (searches, others) = (Semaphore::new(SEARCHES).into(), Semaphore::new(OTHERS).into());
        let server = Arc::new(Server {
            port,
            session: Session::new(settings).into(),
            searches,
            others,
            follow,
            report: Mutex::default(),
        });
        let router = Router::new()
            .route("/", get(|| page(Path("index.html".into()))))
            .route("/protocol", post(protocol))
            .route("/contest.json", get(contest))
            .route("/{name}", get(page))
            .layer(DefaultBodyLimit::max(MAX_LINE + 2))
            .layer(middleware::from_fn_with_state(server.clone(), guard))
            .with_state(server);
        Ok(axum::serve(listener, router).await?)
    })
}

/// Another site's page can send requests to this address too, or give its own name this address.
async fn guard(
    State(server): State<Arc<Server>>,
    request: extract::Request,
    next: Next,
) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let names = ["127.0.0.1", "localhost"].into_iter().flat_map(|name| {
            [
                Some(format!("{name}:{}", server.port)),
                (server.port == 80).then(|| name.into()),
            ]
        });
        names.flatten().any(|name| {
            value
                .as_bytes()
                .eq_ignore_ascii_case(format!("{scheme}{name}").as_bytes())
        })
    };
    let headers = request.headers();
    if !headers
        .get(header::HOST)
        .is_some_and(|host| is_ours(host, ""))
        || !headers
            .get_all(header::ORIGIN)
            .iter()
            .all(|origin| is_ours(origin, "http://"))
    {
        return (
            StatusCode::FORBIDDEN,
            "only this server's own pages may ask it\n",
        )
            .into_response();
    }
    let policy = [
        (
            header::CONTENT_SECURITY_POLICY,
            "default-src 'self'; frame-ancestors 'none'",
        ),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    (policy, next.run(request).await).into_response()
}

async fn page(Path(name): Path<String>) -> Response {
    use crate::report::assets;
    static PLAYING: include_dir::Dir =
        include_dir::include_dir!("$CARGO_MANIFEST_DIR/src/ui/web/page");
    let registry = &crate::game::registry::Registry::built_in();
    let found = assets::files(registry)
        .chain(assets::files_in(&PLAYING))
        .find(|&(known, _)| known == name);
    let text = match found {
        Some((_, text)) => text.into(),
        None if name == "games.css" => assets::game_styles(registry),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    let media = match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, media)], text).into_response()
}

/// Does `work` on a thread of its own, once there is room. The room stays taken even if the asker leaves.
async fn in_turn<T: Send + 'static>(
    room: &Arc<Semaphore>,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T, StatusCode> {
    let turn = tokio::time::timeout(
        Duration::from_millis(SEARCH_MS),
        room.clone().acquire_owned(),
    )
    .await;
    let turn = turn
        .ok()
        .and_then(Result::ok)
        .ok_or(StatusCode::SERVICE_UNAVAILABLE)?;
    tokio::task::spawn_blocking(move || (work(), drop(turn)).0)
        .await
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}

/// One request line, and its reply.
async fn protocol(State(server): State<Arc<Server>>, line: String) -> Result<String, StatusCode> {
    let searches = Request::read(&line)
        .is_some_and(|request| request.is_ok_and(|request| request.may_search()));
    let room = if searches {
        server.searches.clone()
    } else {
        server.others.clone()
    };
    let answer = move || {
        let request = if line.trim().contains('\n') {
            Err(Fault::Syntax("one line at a time".into()))
        } else {
            Request::read(&line)?
        };
        let reply = |request: Request| {
            let settings = lock(&server.session).settings_for(&request).clone();
            pipe::timed(
                &request,
                &settings,
                searches.then_some(SEARCH_MS),
                &mut Alarm::default(),
            )
        };
        Some(request.map_or_else(|fault| fault.to_string(), reply) + "\n")
    };
    Ok(in_turn(&room, answer).await?.unwrap_or_default())
}

async fn contest(State(server): State<Arc<Server>>) -> Result<Response, StatusCode> {
    let room = server.others.clone();
    let read = move || {
        let Some(folder) = server.follow.as_deref().filter(|folder| folder.exists()) else {
            return anyhow::Ok("null".into());
        };
        let sizes: Vec<u64> = journal::paths(folder)?
            .iter()
            .flat_map(|path| path.metadata())
            .map(|file| file.len())
            .collect();
        let mut report = lock(&server.report);
        if report.0 != sizes || report.1.is_empty() {
            *report = (sizes, host::contest::report(folder)?);
        }
        Ok(report.1.clone())
    };
    Ok(match in_turn(&room, read).await? {
        Ok(json) => ([(header::CONTENT_TYPE, "application/json")], json).into_response(),
        Err(error) => (StatusCode::INTERNAL_SERVER_ERROR, format!("{error:#}")).into_response(),
    })
}
