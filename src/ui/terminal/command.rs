//! What a person can type instead of a move.

use crate::text::WORDING;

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
    /// The command that `input` names, in any language.
    pub fn read(input: &str) -> Option<Command> {
        let (command, _) = WORDS.into_iter().find(|(_, id)| WORDING.lists(id, input))?;
        Some(command)
    }
}
