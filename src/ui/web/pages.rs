//! The pages, their scripts and their styles. All are embedded, so no request can name another file.

use crate::{
    game::registry::{Entry, Registry},
    report::assets::{Asset, assets, files_in},
};
use axum::{
    Router,
    extract::{Path, State},
    http::{StatusCode, header},
    response::{IntoResponse, Response},
    routing::get,
};
use include_dir::{Dir, include_dir};
use serde_json::json;
use std::sync::Arc;

static PLAYING: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/ui/web/page");

/// The page for playing and the live view, with all that they load.
pub fn files(registry: &Registry) -> Vec<Asset> {
    let games: Vec<&Entry> = registry.entries().collect();
    let list = Asset {
        name: "games.js",
        text: games_module(&games),
    };
    let site = assets(&games).into_iter().chain(files_in(&PLAYING));
    site.chain([list]).collect()
}

pub fn routes(registry: &Registry) -> Router {
    let site: Arc<[Asset]> = files(registry).into();
    let index = |site| file(site, Path("index.html".into()));
    Router::new()
        .route("/", get(index))
        .route("/{name}", get(file))
        .with_state(site)
}

/// The module that `games.d.ts` describes.
fn games_module(games: &[&Entry]) -> String {
    let mut module = String::from("export const games = [];\n");
    module += "import { plainGame } from \"./plain-game.js\";\n";
    for entry in games {
        let name = entry.name();
        if entry.page.is_some() {
            module += &format!("import {{ game as {name} }} from \"./{name}.js\";\n");
            module += &format!("games.push({name});\n");
        } else {
            let person = entry.game.person();
            let stones = [person, person.other()].map(|side| entry.game.stone(side));
            module += &format!(
                "games.push(plainGame({}, {}));\n",
                json!(name),
                json!(stones)
            );
        }
    }
    module
}

async fn file(State(site): State<Arc<[Asset]>>, Path(name): Path<String>) -> Response {
    let Some(asset) = site.iter().find(|asset| asset.name == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let headers = [(header::CONTENT_TYPE, media_type(asset.name))];
    (headers, asset.text.clone()).into_response()
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    }
}
