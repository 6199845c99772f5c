//! How text is to be shown to a person.

use super::{Language, WORDING};
use std::fmt::Display;

/// A language, and whether a terminal's colours may be used. By default: English, without colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The language of all sentences.
    pub language: Language,
    /// Whether [`paint`](Self::paint) has an effect.
    pub color: bool,
}

/// A colour or weight of text in a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Ink {
    // The numbers are the codes of ANSI terminals.
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
    Magenta = 35,
    Cyan = 36,
}

impl Style {
    /// In `language`, without colour.
    pub fn plain(language: Language) -> Style {
        Style {
            language,
            color: false,
        }
    }

    /// `number` with so many decimal `places`, as the language writes it.
    pub(crate) fn decimal(self, number: f64, places: usize) -> String {
        format!("{number:.places$}").replace('.', &WORDING.say(self, "decimal-point"))
    }

    /// `text` in this ink, if colour is on. Use it only to repeat what the text itself says.
    pub fn paint(self, ink: Ink, text: impl Display) -> String {
        if self.color {
            format!("\x1b[{}m{text}\x1b[0m", ink as u8)
        } else {
            text.to_string()
        }
    }
}
