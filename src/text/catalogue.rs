//! Sentences for people, kept in files of the [Fluent](https://projectfluent.org) format.

use super::{Language, Style};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use include_dir::{Dir, include_dir};
use std::{fmt::Display, sync::OnceLock};

type Bundle = FluentBundle<FluentResource>;

/// The files of [`WORDING`].
pub static COMMON: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/text/wording");

/// The sentences that belong to no single game.
pub static WORDING: Catalogue = Catalogue::in_folder(&COMMON);

/// The sentences of one game, in each language that has a file.
pub struct Catalogue {
    folder: &'static Dir<'static>,
    /// Each language's tag and sentences. The files are read when the first sentence is needed.
    bundles: OnceLock<Vec<(&'static str, Bundle)>>,
}

/// The language's tag and the text of each `TAG.ftl` in `folder`.
pub(super) fn files_in(folder: &'static Dir) -> impl Iterator<Item = (&'static str, &'static str)> {
    folder.files().filter_map(|file| {
        let tag = file.path().to_str()?.strip_suffix(".ftl")?;
        Some((tag, file.contents_utf8()?))
    })
}

/// A sentence with a mistake is left out, so that English stands in for it. The tests name its line.
pub(super) fn resource(source: &str) -> FluentResource {
    let source = source.trim_start_matches('\u{feff}');
    FluentResource::try_new(source.into()).unwrap_or_else(|(readable, _mistakes)| readable)
}

pub(super) fn bundle(tag: &str, source: &str) -> Bundle {
    let locale: unic_langid::LanguageIdentifier = tag.parse().unwrap_or_default();
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Fluent would put invisible marks around each value, which terminals show as rubbish.
    bundle.set_use_isolating(false);
    bundle.add_resource_overriding(resource(source));
    bundle
}

/// The sentence called `id`, unless it is missing or needs more than these `values`.
fn sentence(bundle: &Bundle, id: &str, values: &FluentArgs) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let sentence = bundle.format_pattern(pattern, Some(values), &mut errors);
    errors.is_empty().then(|| sentence.into_owned())
}

/// Fluent chooses plural forms for numbers only, so a whole number is passed as one.
fn fluent_value(value: &dyn Display) -> FluentValue<'static> {
    let text = value.to_string();
    match text.parse::<i32>() {
        Ok(number) if number.to_string() == text => number.into(),
        _ => text.into(),
    }
}

impl Catalogue {
    /// The catalogue made of each `TAG.ftl` in `folder`.
    pub const fn in_folder(folder: &'static Dir) -> Catalogue {
        Catalogue {
            folder,
            bundles: OnceLock::new(),
        }
    }

    /// The sentence called `id`.
    pub fn say(&self, style: Style, id: &str) -> String {
        self.say_with(style, id, &[])
    }

    /// The sentence called `id`, with a value for each of its variables.
    pub fn say_with(&self, style: Style, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let values: FluentArgs = values
            .iter()
            .map(|&(name, value)| (name, fluent_value(value)))
            .collect();
        let sentence = self
            .format(style.language, id, &values)
            .or_else(|| self.format(Language::ENGLISH, id, &values));
        #[cfg(development)]
        assert!(sentence.is_some(), "there is no sentence called {id}");
        sentence.unwrap_or_else(|| id.into())
    }

    /// Whether `word` is one of those that any language lists under `id`. Letter case does not matter.
    pub fn lists(&self, id: &str, word: &str) -> bool {
        let word = word.to_lowercase();
        Language::all().any(|language| {
            let words = self.say(Style::plain(language), id).to_lowercase();
            words.split_whitespace().any(|listed| listed == word)
        })
    }

    fn bundle(&self, tag: &str) -> Option<&Bundle> {
        let bundles = self.bundles.get_or_init(|| {
            let files = files_in(self.folder);
            files
                .map(|(tag, source)| (tag, bundle(tag, source)))
                .collect()
        });
        let (_, bundle) = bundles.iter().find(|(known, _)| *known == tag)?;
        Some(bundle)
    }

    fn format(&self, language: Language, id: &str, values: &FluentArgs) -> Option<String> {
        sentence(self.bundle(language.tag())?, id, values)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mistake_costs_a_translation_only_that_sentence() {
        let source =
            "\u{feff}first = Un\r\nbroken = De { $n.\r\nwrong = { $m }\r\nlast = { $n }\r\n";
        let (french, values) = (bundle("fr", source), FluentArgs::from_iter([("n", 7)]));
        let said = ["first", "broken", "wrong", "last"].map(|id| sentence(&french, id, &values));
        assert_eq!(said, [Some("Un".into()), None, None, Some("7".into())]);
    }

    #[test]
    fn the_words_of_every_language_are_listed_in_any_letter_case() {
        for word in ["undo", "U", "ZURÜCK"] {
            assert!(WORDING.lists("words-undo", word), "{word}");
        }
        for word in ["", "und", "undo u", "quit"] {
            assert!(!WORDING.lists("words-undo", word), "{word}");
        }
    }
}
