//! A text in every language, for a result whose reader is not known yet.

use super::{Language, Style};
use std::collections::BTreeMap;

/// By the languages' tags.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Translated(BTreeMap<String, String>);

impl Translated {
    /// Asks `say` once for each language.
    pub fn new(say: impl Fn(Style) -> String) -> Translated {
        let entry = |language: Language| (language.tag().into(), say(Style::plain(language)));
        Translated(Language::all().map(entry).collect())
    }

    /// The same for a text that may be missing. It is `None` unless every language has one.
    pub fn if_any(say: impl Fn(Style) -> Option<String>) -> Option<Translated> {
        let entry =
            |language: Language| Some((language.tag().into(), say(Style::plain(language))?));
        let entries: Option<_> = Language::all().map(entry).collect();
        entries.map(Translated)
    }

    pub fn get(&self, style: Style) -> &str {
        self.0.get(style.language.tag()).map_or("", String::as_str)
    }
}
