//! The game's entry in the registry.

use super::{Board, Content, content, show, wording};
use crate::game::registry::{self, Entry, Page};
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/souls/page");

pub fn entry() -> Entry {
    Entry {
        content: Some(|file| Ok(Content::from_toml(file)?.to_string())),
        content_for_people: Some(content::V2_TEXT),
        checkpoints: Some(show::BONFIRES),
        menu: Some(show::class_menu),
        review: Some(registry::review::<Board>),
        page: Some(Page {
            files: &PAGE,
            wording: &wording::FILES,
        }),
        ..Entry::of::<Board>()
    }
}
