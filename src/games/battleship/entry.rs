//! The game's entry in the registry.

use super::{Board, wording};
use crate::game::registry::{self, Entry, Page};
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/battleship/page");

pub fn entry() -> Entry {
    Entry {
        review: Some(registry::review::<Board>),
        page: Some(Page {
            files: &PAGE,
            wording: &wording::FILES,
        }),
        ..Entry::of::<Board>()
    }
}
