//! How the person at the terminal wants to be spoken to.

use crate::text::{Language, Style};
use anstream::{AutoStream, ColorChoice};
use std::{env, io};

/// How to show text on stdout.
pub fn of_stdout(language: Language) -> Style {
    let color = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    Style { language, color }
}

/// The language of the locale, by the variables of POSIX in their order; or else English.
pub fn locale_language() -> Language {
    let mut values = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .flat_map(env::var);
    let locale = values.find(|value| !value.is_empty()).unwrap_or_default();
    locale.parse().unwrap_or_default()
}
