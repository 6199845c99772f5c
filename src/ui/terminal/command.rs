//! What a person can type instead of a move.

use crate::text::{Language, Style, WORDING};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Auto,
    Help,
    Hint,
    Quit,
    Undo,
}

/// Each command, with the name under which the catalogue lists its words.
const WORDS: [(Command, &str); 5] = [
    (Command::Auto, "words-auto"),
    (Command::Help, "words-help"),
    (Command::Hint, "words-hint"),
    (Command::Quit, "words-quit"),
    (Command::Undo, "words-undo"),
];

impl Command {
    /// The command that `entry` names, in any language.
    pub fn read(entry: &str) -> Option<Command> {
        let entry = entry.to_lowercase();
        let is_listed = |id: &str, language: Language| {
            let words = WORDING.say(Style::plain(language), id);
            words.split_whitespace().any(|word| word == entry)
        };
        let (command, _) = WORDS
            .into_iter()
            .find(|(_, id)| Language::all().any(|language| is_listed(id, language)))?;
        Some(command)
    }
}
