//! The scripts and styles that all pages share, and those that each game brings.

use super::wording;
use crate::{
    game::registry::{Entry, Page},
    text::{COMMON, Language, templates::templates},
};
use include_dir::{Dir, include_dir};
use serde_json::{Map, json};

static SHARED: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/page");

/// A file of the pages. They all lie side by side, whichever folder they come from.
pub struct Asset {
    pub name: &'static str,
    pub text: String,
}

/// The files in `folder`, without those that only the type checker reads.
pub fn files_in(folder: &'static Dir) -> impl Iterator<Item = Asset> {
    let assets = folder.files().filter_map(|file| {
        Some(Asset {
            name: file.path().to_str()?,
            text: file.contents_utf8()?.into(),
        })
    });
    assets.filter(|asset| !asset.name.ends_with(".d.ts"))
}

/// All that a page needs in order to show the boards of `games`.
pub fn assets(games: &[&Entry]) -> Vec<Asset> {
    let pages: Vec<(&str, Page)> = games
        .iter()
        .filter_map(|entry| Some((entry.name(), entry.page?)))
        .collect();
    let (styles, scripts): (Vec<Asset>, Vec<Asset>) = pages
        .iter()
        .flat_map(|(_, page)| files_in(page.files))
        .partition(|asset| asset.name.ends_with(".css"));
    let generated = [
        Asset {
            name: "games.css",
            text: styles.into_iter().map(|asset| asset.text).collect(),
        },
        Asset {
            name: "pictures.js",
            text: pictures_module(&pages),
        },
        Asset {
            name: "catalogues.js",
            text: catalogues_module(&pages),
        },
    ];
    files_in(&SHARED).chain(scripts).chain(generated).collect()
}

/// The module that `pictures.d.ts` describes.
fn pictures_module(pages: &[(&str, Page)]) -> String {
    let mut module = String::from("export const pictures = new Map();\n");
    for (name, _) in pages {
        module += &format!("import {{ picture as {name} }} from \"./{name}-picture.js\";\n");
        module += &format!("pictures.set(\"{name}\", {name});\n");
    }
    module
}

/// The module that `catalogues.d.ts` describes.
fn catalogues_module(pages: &[(&str, Page)]) -> String {
    let languages = json!(Language::all().map(Language::tag).collect::<Vec<_>>());
    let common = json!(templates(&COMMON));
    let reports = json!(templates(&wording::FILES));
    let games: Map<_, _> = pages
        .iter()
        .map(|&(name, page)| (name.to_owned(), json!(templates(page.wording))))
        .collect();
    let games = json!(games);
    format!(
        "export const languages = {languages};\n\
         export const common = {common};\n\
         export const reports = {reports};\n\
         export const games = {games};\n"
    )
}
