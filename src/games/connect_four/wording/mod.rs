//! The game's sentences. Each language has a file in this folder.

use crate::text::Catalogue;
use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/connect_four/wording");

pub static WORDING: Catalogue = Catalogue::in_folder(&FILES);
