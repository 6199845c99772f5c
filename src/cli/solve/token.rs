//! Cuts a line into tokens. Quotes and brackets separate as commas do, so a list of JSON or Python
//! comes apart like a row of a spreadsheet.

use crate::{game::notation::Grammar, text::line::is_space};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag, take_till1, take_while},
    character::complete::satisfy,
    combinator::recognize,
    multi::{many0, many0_count},
    sequence::preceded,
};

/// A word, and what stands between it and the next.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub word: &'a str,
    pub separator: &'a str,
}

fn is_separator(c: char) -> bool {
    is_space(c) || ",;:|\"'`()[]{}".contains(c)
}

/// People mark a move as in `d1!`.
fn without_marks(word: &str) -> &str {
    match word.trim_end_matches(['!', '?', '+', '#']) {
        "" => word,
        bare => without_zero_decimals(bare),
    }
}

/// pandas writes 5 as `5.0` in a column that has empty fields, and NumPy as `5.000000000000000000e+00`.
fn without_zero_decimals(word: &str) -> &str {
    let bare = word
        .strip_suffix(".0")
        .or(word.strip_suffix(".000000000000000000e+00"));
    bare.unwrap_or(word)
}

fn token<'a>() -> impl Grammar<'a, Token<'a>> {
    // A dash is a separator only between spaces, since a score may begin with one.
    let arrow = alt((tag(" - "), tag(" -> "), tag(" → ")));
    let sign = recognize(satisfy(is_separator));
    let separator = recognize(many0_count(alt((arrow, sign))));
    (take_till1(is_separator).map(without_marks), separator)
        .map(|(word, separator)| Token { word, separator })
}

/// A comment begins with a `#` at the start of a word, or close behind a move, as in `4,3#good`. JSON has none.
pub fn before_comment(line: &str) -> &str {
    if line.starts_with('{') {
        return line;
    }
    let mut starts = line.match_indices('#').map(|(offset, _)| &line[..offset]);
    let may_end =
        |text: &&str| text.is_empty() || text.ends_with(|c| is_separator(c) || c.is_ascii_digit());
    starts.find(may_end).unwrap_or(line)
}

/// The tokens of `line` that come before its comment.
pub fn tokens(line: &str) -> Vec<Token<'_>> {
    let mut all = preceded(take_while(is_separator), many0(token()));
    let (_, tokens) = all.parse_complete(before_comment(line)).unwrap_or_default();
    tokens
}

/// Without the numbers in `1. d1 d2 2. e1`, and without the dots in `4,4,5.` and NumPy's `[4. 4. 5.]`.
pub fn without_numbering<'a>(tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let Some((last, before)) = tokens.split_last() else {
        return Vec::new();
    };
    let is_numpy = before.iter().all(Token::is_move_number) && last.is_move_number();
    let kept = before
        .iter()
        .filter(|token| is_numpy || !token.is_move_number());
    kept.chain([last]).map(Token::without_dot).collect()
}

impl<'a> Token<'a> {
    /// In a board, a dot is an empty cell, and stays.
    fn without_dot(&self) -> Token<'a> {
        match self.word.strip_suffix('.') {
            Some(word) if !word.is_empty() && !word.contains('/') => Token { word, ..*self },
            _ => *self,
        }
    }

    /// Whether it has letters alone, and at least so many.
    pub fn has_letters(&self, count: usize) -> bool {
        self.word.len() >= count && self.word.chars().all(char::is_alphabetic)
    }

    /// The separator without its spaces: `, ` separates like `,`, but a tab differs from a space.
    pub fn bare_separator(&self) -> String {
        self.separator.replace(|c| is_space(c) && c != '\t', "")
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

    /// Whether it is a key whose value leaves no token behind, as in `"moves": []`.
    pub fn has_empty_value(&self) -> bool {
        let separator = self.bare_separator();
        [":[]", ":\"\"", ":''"]
            .iter()
            .any(|empty| separator.contains(empty))
    }

    /// Its value, if it has nothing but digits.
    pub fn number(&self) -> Option<usize> {
        let has_only_digits = self.word.bytes().all(|byte| byte.is_ascii_digit());
        self.word.parse().ok().filter(|_| has_only_digits)
    }

    /// Whether it ends like `4.45E+11`, as a spreadsheet writes a long number.
    pub fn has_exponent(&self) -> bool {
        let parts = self.word.split_once("E+").or(self.word.split_once("e+"));
        parts.is_some_and(|(digits, _)| digits.parse::<f64>().is_ok())
    }

    /// Whether it counts the moves of a game, as in `1. d1 d2 2. e1`.
    fn is_move_number(&self) -> bool {
        let number = self.word.strip_suffix('.');
        number.is_some_and(|number| number.parse::<u32>().is_ok())
    }
}
