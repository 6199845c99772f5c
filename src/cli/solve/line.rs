//! Finds the position in each line of a list. What follows it is ignored, unless that could be a position too.

use super::{
    cell_list,
    dialect::Dialect,
    header::Header,
    listed::Listed,
    move_list, row,
    token::{Token, tokens},
    unreadable::Unreadable,
};
use crate::{host::lines::Line, protocol::grammar};

/// In a JSON object, the position stands behind one of these keys.
const KEYS: [&str; 2] = ["board", "moves"];

/// Reads the lines of one list, in their order.
pub struct Reader {
    dialect: Dialect,
    /// Whether a header or a position has come. Before that, there may be a title.
    has_begun: bool,
    /// How many heads the header has, if that has told where the positions are.
    header_width: Option<usize>,
}

impl Reader {
    pub fn new(dialect: Dialect) -> Reader {
        Reader {
            dialect,
            has_begun: false,
            header_width: None,
        }
    }

    /// `None` for a line that is empty, a comment or a header.
    pub fn read(&mut self, line: Line) -> Option<Result<Listed, Unreadable>> {
        match line {
            Line::Text(text) => self.read_text(text),
            // What stands beside the position may be in any encoding.
            Line::Invalid { start, bytes } => {
                let listed = self.read_text(&String::from_utf8_lossy(bytes))?;
                Some(listed.map_err(|_| Unreadable::NotUtf8(start.len() + 1)))
            }
            Line::TooLong { is_comment: true } => None,
            Line::TooLong { is_comment: false } => Some(Err(Unreadable::TooLong)),
        }
    }

    fn read_text(&mut self, text: &str) -> Option<Result<Listed, Unreadable>> {
        let is_empty = tokens(text).is_empty() && !has_no_moves(text);
        // Excel names its delimiter in a line such as `sep=;`.
        if is_empty || text.starts_with("sep=") {
            return None;
        }
        if !self.has_begun
            && let Some(header) = Header::read(text, &self.dialect)
        {
            self.has_begun = true;
            // The flag overrules the header.
            if self.dialect.fields.is_none() {
                self.dialect.fields = Some(header.fields);
                self.header_width = Some(header.width);
            }
            return None;
        }
        let listed = position(text, &self.dialect);
        self.has_begun |= listed.is_ok();
        Some(listed.and_then(|listed| self.check_against_header(text, listed)))
    }

    /// A list of moves without quotes spills over into further fields, and leaves one move in its own.
    fn check_against_header(&self, text: &str, listed: Listed) -> Result<Listed, Unreadable> {
        let is_too_wide = |width| row::fields(text).len() > width;
        let is_one_move = listed.board.history().len() == 1;
        if is_one_move && self.header_width.is_some_and(is_too_wide) {
            return Err(Unreadable::WiderThanHeader);
        }
        Ok(listed)
    }
}

fn position(line: &str, dialect: &Dialect) -> Result<Listed, Unreadable> {
    let text = match &dialect.fields {
        Some(fields) => row::part(line, fields)?,
        None => line,
    };
    if has_no_moves(text) {
        return Listed::in_word("start", dialect);
    }
    let tokens = tokens_of(text);
    if tokens.is_empty() {
        return Err(Unreadable::NoPosition);
    }
    // With a decimal comma, the exponent is in the second token.
    if tokens.iter().take(2).any(Token::has_exponent) {
        return Err(Unreadable::Rounded);
    }
    match cell_list::read(&tokens, dialect) {
        Some(board) => board.map(|board| Listed::named(board.clone(), board.to_string())),
        None => move_list::read(&tokens, dialect),
    }
}

/// Whether the position is an empty list, which leaves no token behind.
fn has_no_moves(text: &str) -> bool {
    let has_empty_value = |token: &Token| {
        let separator = token.bare_separator();
        KEYS.contains(&token.word) && (separator.contains(":[]") || separator.contains(":\"\""))
    };
    let unquoted = grammar::trimmed(text).trim_start_matches('"');
    unquoted.starts_with("[]") || tokens(text).iter().any(has_empty_value)
}

/// The tokens in which the position can be.
fn tokens_of(text: &str) -> Vec<Token<'_>> {
    let mut all = tokens(text);
    all.retain(|token| !token.is_move_number());
    let is_object = grammar::trimmed(text).starts_with('{');
    match all.iter().position(|token| KEYS.contains(&token.word)) {
        Some(key) if is_object && key + 1 < all.len() => all.split_off(key + 1),
        _ => all,
    }
}
