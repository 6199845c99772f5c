//! Cuts a line into fields. Quotes and brackets separate as commas do, so a list of JSON or Python
//! comes apart like a row of a spreadsheet.

use crate::{game::notation::Grammar, protocol::grammar};
use nom::{
    Parser,
    bytes::complete::{take_till1, take_while},
    multi::many0,
    sequence::preceded,
};

/// A word, and what stands between it and the next.
#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub word: &'a str,
    pub separator: &'a str,
}

fn is_separator(c: char) -> bool {
    grammar::is_blank(c) || ",;:|\"'()[]{}".contains(c)
}

fn field<'a>() -> impl Grammar<'a, Field<'a>> {
    (take_till1(is_separator), take_while(is_separator))
        .map(|(word, separator)| Field { word, separator })
}

/// The fields of `line` that come before a `#`.
pub fn fields(line: &str) -> Vec<Field<'_>> {
    let mut all = preceded(take_while(is_separator), many0(field()));
    let (_, fields) = all.parse_complete(line).unwrap_or_default();
    let is_no_comment = |field: &Field| !field.word.starts_with('#');
    fields.into_iter().take_while(is_no_comment).collect()
}

impl Field<'_> {
    /// The separator without its spaces: `, ` separates like `,`, but a tab differs from a space.
    pub fn bare_separator(&self) -> String {
        self.separator
            .replace(|c| grammar::is_blank(c) && c != '\t', "")
    }

    /// Whether only spaces follow it.
    pub fn is_followed_by_spaces(&self) -> bool {
        self.bare_separator().is_empty()
    }

    /// Whether a bracket or quote closes after it, as in `4], ` or `4",`, and none opens again, as in `4","`.
    pub fn ends_list(&self) -> bool {
        let separator = self.bare_separator();
        let after_closing = separator.strip_prefix(['"', '\'', ')', ']']);
        after_closing.is_some_and(|rest| !rest.ends_with(['"', '\'', '(', '[']))
    }

    /// Its value, if it has nothing but digits.
    pub fn number(&self) -> Option<usize> {
        let has_only_digits = self.word.bytes().all(|byte| byte.is_ascii_digit());
        self.word.parse().ok().filter(|_| has_only_digits)
    }

    /// Whether it counts the moves of a game, as in `1. d1 d2 2. e1`.
    pub fn is_move_number(&self) -> bool {
        let number = self.word.strip_suffix('.');
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    }
}
