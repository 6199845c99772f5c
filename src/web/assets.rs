//! The pages, embedded as they are written.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

macro_rules! files {
    ($($name:literal),+ $(,)?) => { &[$(($name, include_str!(concat!("pages/", $name)))),+] };
}

/// The modules of a report.
const SHOWING: &[(&str, &str)] = files![
    "report.js",
    "replay.js",
    "frame.js",
    "dom.js",
    "words.js",
    "connect4-picture.js",
    "mastermind-picture.js",
    "battleship-picture.js",
    "souls-picture.js",
];
const PLAYING: &[(&str, &str)] = files![
    "index.html",
    "contest.html",
    "style.css",
    "games.css",
    "icon.svg",
    "app.js",
    "table.js",
    "connect4.js",
    "mastermind.js",
    "battleship.js",
    "souls.js",
];

/// The file of this name, and its media type.
pub fn file(name: &str) -> Option<(&'static str, &'static str)> {
    let &(_, text) = SHOWING
        .iter()
        .chain(PLAYING)
        .find(|(known, _)| *known == name)?;
    let media = match name.rsplit('.').next()? {
        "js" => "text/javascript; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => "text/html; charset=utf-8",
    };
    Some((text, media))
}

/// The contest's page with all that it needs inside, so that it opens without a server.
pub fn report_page(json: &str) -> String {
    let text = |name| file(name).map_or("", |(text, _)| text);
    let address = |media, text: &str| {
        format!(
            "data:{media};charset=utf-8,{}",
            utf8_percent_encode(text, NON_ALPHANUMERIC)
        )
    };
    // A module at a `data:` address has no neighbours, so they go by names from an import map.
    let entry = |(name, text): &(&str, &str)| {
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
        text("games.css"),
        crate::notation::joined(SHOWING.iter().map(entry), ","),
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
