//! The pages, their scripts and their styles. All are embedded, so no request can name another file.

use crate::{game::registry::Registry, report::assets};
use axum::{
    Router,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use include_dir::{Dir, include_dir};

static PLAYING: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/ui/web/page");

pub fn routes(registry: Registry) -> Router {
    let index = |registry| file(registry, Path("index.html".into()));
    Router::new()
        .route("/", get(index))
        .route("/{name}", get(file))
        .with_state(registry)
}

async fn file(State(registry): State<Registry>, Path(name): Path<String>) -> Response {
    let mut files = assets::files(&registry).chain(assets::files_in(&PLAYING));
    let text = match files.find(|&(known, _)| known == name) {
        Some((_, text)) => text.into(),
        None if name == "games.css" => assets::game_styles(&registry),
        None => return StatusCode::NOT_FOUND.into_response(),
    };
    ([(header::CONTENT_TYPE, media_type(&name))], text).into_response()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
