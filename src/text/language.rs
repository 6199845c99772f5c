//! The languages: one for each file in `text/wording/`.

use super::{WordError, catalogue, joined};
use std::{fmt, str::FromStr};

/// A language that the program speaks. Its text is its tag, such as `en` or `de`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Language(&'static str);

impl Language {
    /// The default, which also stands in for any sentence that another language lacks.
    pub const ENGLISH: Language = Language("en");

    /// Every language, English first.
    pub fn all() -> impl Iterator<Item = Language> {
        let tagged = catalogue::files_in(&catalogue::COMMON).map(|(tag, _)| Language(tag));
        let others = tagged.filter(|&language| language != Language::ENGLISH);
        [Language::ENGLISH].into_iter().chain(others)
    }

    /// Its tag, such as `de`.
    pub fn tag(self) -> &'static str {
        self.0
    }
}

impl Default for Language {
    fn default() -> Language {
        Language::ENGLISH
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(self.0)
    }
}

/// Also reads a locale, such as `de-AT` or `de_DE.UTF-8`.
impl FromStr for Language {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Language, WordError> {
        let tag = word.split(['-', '_', '.', '@']).next().unwrap_or(word);
        Language::all()
            .find(|language| language.0.eq_ignore_ascii_case(tag))
            .ok_or_else(|| {
                WordError::new(
                    word,
                    format!("a language ({})", joined(Language::all(), ", ")),
                )
            })
    }
}
