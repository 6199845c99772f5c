//! A line that begins with `#` and stands before the first position. It may be a header all the same:
//!
//! ```text
//! #,name,moves      `#` is the head of the row numbers
//! # name,moves      the header is written as a comment, as NumPy does
//! ```
//!
//! Where it could as well be a plain comment, the first row gets a warning, however it is read.

use super::{
    dialect::Dialect,
    fields::Fields,
    header::{Header, Layout},
    listed::Listed,
    row::Row,
};

/// A first field with so many legal moves is more likely the position than a label for it.
const MIN_GAME_MOVES: usize = 3;

/// A comment whose heads tell where the positions are. The first row will show whether it is a header.
pub struct Comment {
    pub header: Header,
    pub fields: Fields,
    line_number: u64,
}

/// What a [`Comment`] has turned out to be.
pub struct Role {
    pub is_header: bool,
    pub warning: Option<String>,
}

impl Comment {
    /// `None` for any other line, and for a sentence such as `# one line, moves, then the score`.
    pub fn like_header(line: &str, line_number: u64, dialect: &Dialect) -> Option<Comment> {
        let after_sign = line.strip_prefix('#')?;
        let whole = Header::split(line);
        let header = if whole.has_number_head() {
            whole
        } else {
            Header::split(after_sign.trim_start())
        };
        let Ok(Layout::Table(fields)) = header.layout(dialect)? else {
            return None;
        };
        // Under `# moves,score`, the rows begin with the position, as they do under no header.
        let says_more = fields.first > 1 || fields.is_list();
        let is_sentence = !header.has_number_head() && header.has_several_words_in_a_head();
        (says_more && !is_sentence).then_some(Comment {
            header,
            fields,
            line_number,
        })
    }

    pub fn role(&self, first_row: &str, dialect: &Dialect) -> Role {
        let row = Row::split(first_row, self.header.delimiter);
        let (found, wanted) = (row.width(), self.header.width());
        let has_own_header = Header::split(first_row).layout(dialect).is_some();
        if has_own_header || found < self.fields.first {
            return Role::sure(false);
        }
        let is_list = self.fields.is_list();
        if self.header.has_number_head() {
            // With one field less, the rows may lack their numbers or their last field.
            if found + 1 != wanted {
                return Role::sure(true);
            }
            return self.doubtful(is_list || self.fields.first > 2, dialect);
        }
        if is_list {
            return Role::sure(true);
        }
        self.doubtful(found == wanted && !begins_with_game(&row, dialect), dialect)
    }

    /// `--fields` leaves no doubt.
    fn doubtful(&self, is_header: bool, dialect: &Dialect) -> Role {
        let (line, field) = (self.line_number, self.fields.first);
        let warning = if is_header {
            format!(
                "line {line} is read as a header; if it is only a comment, --fields picks the position"
            )
        } else {
            format!("line {line} is read as a comment; if it is the header, give --fields {field}")
        };
        Role {
            is_header,
            warning: dialect.fields.is_none().then_some(warning),
        }
    }
}

impl Role {
    fn sure(is_header: bool) -> Role {
        Role {
            is_header,
            warning: None,
        }
    }
}

fn begins_with_game(row: &Row, dialect: &Dialect) -> bool {
    let first = row.fields().next().unwrap_or_default();
    Listed::in_word(first, dialect)
        .is_ok_and(|listed| listed.board.history().len() >= MIN_GAME_MOVES)
}
