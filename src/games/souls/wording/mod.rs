//! What Souls says to people: one Fluent file for each language.

use crate::text::Catalogue;
use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/souls/wording");

pub static WORDING: Catalogue = Catalogue::in_folder(&FILES);
