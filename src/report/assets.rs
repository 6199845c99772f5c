//! The pages, embedded as they are written.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use crate::game::registry::Registry;
use include_dir::{Dir, include_dir};

static SHARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/page");

/// The name and text of each file in `folder`.
pub fn files_in(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder
        .files()
        .filter_map(|file| Some((file.path().to_str()?, file.contents_utf8()?)))
}

/// The files that a report is made of: the shared ones, and those of each game.
pub fn files(registry: &Registry) -> impl Iterator<Item = (&'static str, &'static str)> {
    let games = registry.entries().filter_map(|entry| entry.page);
    [&SHARED].into_iter().chain(games).flat_map(files_in)
}

/// The styles of all games, as one sheet.
pub fn game_styles(registry: &Registry) -> String {
    let files = registry
        .entries()
        .filter_map(|entry| entry.page)
        .flat_map(files_in);
    files
        .filter(|(name, _)| name.ends_with(".css"))
        .map(|(_, text)| text)
        .collect()
}

/// The contest's page with all that it needs inside, so that it opens without a server.
pub fn report_page(json: &str, registry: &Registry) -> String {
    let text = |name| {
        files(registry)
            .find(|&(known, _)| known == name)
            .map_or("", |(_, text)| text)
    };
    let address = |media, text: &str| {
        format!(
            "data:{media};charset=utf-8,{}",
            utf8_percent_encode(text, NON_ALPHANUMERIC)
        )
    };
    // A module at a `data:` address has no neighbours, so they go by names from an import map.
    let entry = |(name, text): (&str, &str)| {
        format!(
            "\"spielzug/{name}\":\"{}\"",
            address(
                "text/javascript",
                &text.replace("from \"./", "from \"spielzug/")
            )
        )
    };
    let head = format!(
        "<link rel=\"icon\" href=\"{}\">\n<style>{}{}</style>\n<script type=\"importmap\">{{\"imports\":{{{}}}}}</script>\n\
         <script type=\"application/json\" id=\"report\">{}</script>\n<script type=\"module\">import \"spielzug/report.js\";</script>\n",
        address("image/svg+xml", text("icon.svg")),
        text("style.css"),
        game_styles(registry),
        crate::text::joined(
            files(registry)
                .filter(|(name, _)| name.ends_with(".js"))
                .map(entry),
            ","
        ),
        // No name or output of a bot can then end the script element.
        json.replace('<', "\\u003c"),
    );
    let kept = text("contest.html")
        .split_inclusive('\n')
        .filter(|line| !line.starts_with("<link") && !line.starts_with("<script"));
    kept.map(|line| {
        if line.starts_with("</head>") {
            format!("{head}{line}")
        } else {
            line.into()
        }
    })
    .collect()
}
