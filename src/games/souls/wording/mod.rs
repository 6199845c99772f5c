//! What Souls says to people: one Fluent file for each language.

use crate::text::Catalogue;
use include_dir::{Dir, include_dir};
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/souls/wording");

pub static WORDING: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::in_folder(&FILES));
