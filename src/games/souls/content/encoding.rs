//! Names inside a board, which is one ASCII word: `Böser Wolf` is written `B%C3%B6ser_Wolf`.

use crate::{game::notation::Grammar, games::souls::rules::Name};
use nom::{Parser, bytes::complete::take_while1};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// The bytes that are written as `%XX`. They include `_`, since that stands for a space.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ');

/// Writes a text with `_` for a space, and `%XX` for each other byte that is no letter or digit.
pub struct Encoded<'a>(pub &'a str);

impl fmt::Display for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for piece in utf8_percent_encode(self.0, ESCAPED) {
            f.write_str(&piece.replace(' ', "_"))?;
        }
        Ok(())
    }
}

/// Both forms of a name, as `ENGLISH:GERMAN`.
pub fn encoded_name(name: &Name) -> String {
    format!("{}:{}", Encoded(&name.english), Encoded(&name.german))
}

/// Reads what [`Encoded`] writes.
pub fn decoded<'a>() -> impl Grammar<'a, String> {
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '%';
    take_while1(is_allowed).map_opt(decode)
}

/// Returns `None` if the bytes are no UTF-8.
fn decode(word: &str) -> Option<String> {
    let with_spaces = word.replace('_', " ");
    let text = percent_decode_str(&with_spaces).decode_utf8().ok()?;
    Some(text.into_owned())
}
