//! The game's sentences. Each language has a file in this folder.

use crate::text::Catalogue;
use include_dir::{Dir, include_dir};
use std::sync::LazyLock;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/connect_four/wording");

pub static WORDING: LazyLock<Catalogue> = LazyLock::new(|| Catalogue::in_folder(&FILES));
