//! Replays in little room. Each board and sentence of a game is much like the one before, so they pack well.

use super::replay::Replay;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{Compression, write::GzEncoder};
use std::{
    collections::BTreeMap,
    io::{self, Write},
};

/// What [`pack`] gives for each game, by the game's id.
pub type PackedReplays = BTreeMap<String, String>;

/// The replay's JSON, compressed with gzip and written in Base64. `page/report-source.js` unpacks it.
pub fn pack(replay: &Replay) -> io::Result<String> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&serde_json::to_vec(replay)?)?;
    Ok(BASE64_STANDARD.encode(encoder.finish()?))
}
