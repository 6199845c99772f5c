//! Pages with all that they need inside, so that they open without a server.

use super::assets::{Asset, assets};
use crate::game::registry::Entry;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Map, json};

/// The page for the report in `json`. Boards are drawn if their `game` has a picture.
pub fn report_page(json: &str, game: Option<&Entry>) -> String {
    page("report.js", json, game)
}

/// The same for one student's feedback.
pub fn feedback_page(json: &str, game: Option<&Entry>) -> String {
    page("feedback.js", json, game)
}

fn page(script: &str, json: &str, game: Option<&Entry>) -> String {
    let assets = assets(game.as_slice());
    let with_ending = |ending: &'static str| {
        let assets = assets.iter();
        assets.filter(move |asset| asset.name.ends_with(ending))
    };
    let texts = |ending| with_ending(ending).map(|asset| asset.text.as_str());
    let imports: Map<_, _> = with_ending(".js").map(import).collect();
    format!(
        include_str!("report.html"),
        script = script,
        icon = data_address("image/svg+xml", &String::from_iter(texts("icon.svg"))),
        styles = String::from_iter(texts(".css")),
        import_map = json!({ "imports": imports }),
        // No name or output of a bot can then end the script element.
        report = json.replace('<', "\\u003c"),
    )
}

/// A module at a `data:` address has no neighbours, so each gets a name in the import map.
fn import(module: &Asset) -> (String, serde_json::Value) {
    let source = module.text.replace("from \"./", "from \"spielzug/");
    let address = data_address("text/javascript", &source);
    (format!("spielzug/{}", module.name), address.into())
}

fn data_address(media_type: &str, text: &str) -> String {
    let escaped = utf8_percent_encode(text, NON_ALPHANUMERIC);
    format!("data:{media_type};charset=utf-8,{escaped}")
}
