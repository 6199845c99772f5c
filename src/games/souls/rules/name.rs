//! The names of skills, classes and monsters.

use crate::text::Language;
use std::sync::Arc;

/// A name in the two forms that a content file can give.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub english: Arc<str>,
    pub german: Arc<str>,
}

impl Name {
    pub fn new(english: &str, german: &str) -> Name {
        Name {
            english: english.into(),
            german: german.into(),
        }
    }

    /// A name that is the same in both languages.
    pub fn untranslated(name: &str) -> Name {
        Name::new(name, name)
    }

    /// The form to show to a reader of `language`. Every language but German gets the English one.
    pub fn in_language(&self, language: Language) -> &str {
        match language.tag() {
            "de" => &self.german,
            _ => &self.english,
        }
    }
}
