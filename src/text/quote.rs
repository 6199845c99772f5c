//! Puts a user's text into a message, where it must stay text.

use std::fmt::Display;

/// How many characters of a user's word a message shows.
const SHOWN: usize = 40;

/// `word` in quotes, cut short, and with an escape for each character that cannot be seen.
pub fn quoted(word: &str) -> String {
    let visible = |c: char| {
        if is_invisible(c) {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    };
    let shown: String = cut_short(word, SHOWN).chars().map(visible).collect();
    format!("'{shown}'")
}

fn is_invisible(c: char) -> bool {
    // These come along when text is pasted from a web page or a PDF.
    let has_no_width = matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}'
    );
    c.is_control() || (c.is_whitespace() && c != ' ') || has_no_width
}

/// The first `length` characters of `text`, followed by `...` if there are more.
pub fn cut_short(text: &str, length: usize) -> String {
    let start: String = text.chars().take(length).collect();
    if start == text { start } else { start + "..." }
}

/// `text` with a space for each character that a terminal would obey, except line ends.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

/// The same without line ends, for a name in a table.
pub fn one_line(text: &str) -> String {
    harmless(text).replace('\n', " ")
}

/// The one of the `known` names that `word` may be a slip for.
pub fn meant_by<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let word: String = word
        .chars()
        .take(SHOWN)
        .flat_map(char::to_lowercase)
        .collect();
    let distance = |name: &str| strsim::damerau_levenshtein(&word, &name.to_lowercase());
    let (distance, name) = known.iter().map(|name| (distance(name), *name)).min()?;
    // Up to one wrong letter in three counts as a slip.
    (distance <= name.len().div_ceil(3)).then_some(name)
}

/// Suggests the one of the `known` names that `word` may be a slip for, or else lists them all.
pub fn advice(word: &str, known: &[&str]) -> String {
    match meant_by(word, known) {
        Some(name) => format!("did you mean '{name}'?"),
        None if known.is_empty() => "there are none here".into(),
        None => format!("known are: {}", known.join(", ")),
    }
}

/// The text of each item, with `separator` between them.
pub fn joined(items: impl IntoIterator<Item: Display>, separator: &str) -> String {
    let texts: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    texts.join(separator)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_be_seen_is_spelt_out() {
        assert_eq!(quoted("con\u{200b}nect\t4 ü"), r"'con\u{200b}nect\t4 ü'");
    }
}
