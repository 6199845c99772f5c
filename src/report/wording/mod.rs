//! What reports say. The sentences are in this folder, in one file for each language.

use crate::text::Catalogue;
use include_dir::{Dir, include_dir};

pub static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/wording");

pub static WORDING: Catalogue = Catalogue::in_folder(&FILES);
