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
    listed::EMPTY_BOARD,
    position,
    row::{Delimiter, Row},
};

/// A first field with so many legal moves is more likely the position than the number of the row.
const MIN_MOVES_OF_FIRST_FIELD: usize = 3;

/// A comment whose heads tell where the positions are. The first row will show whether it is a header.
pub struct Comment {
    pub header: Header,
    pub fields: Fields,
    line_number: u64,
}

/// How a [`Comment`] is read. The two likely roles come with a warning.
#[derive(Clone, Copy)]
pub enum Role {
    Header,
    LikelyHeader,
    LikelyComment,
    Comment,
}

impl Comment {
    /// `None` for any other line.
    pub fn like_header(line: &str, line_number: u64, dialect: &Dialect) -> Option<Comment> {
        let header = Header::split(line).of_comment()?;
        let Ok(Layout::Table(fields)) = header.layout(dialect)? else {
            return None;
        };
        // Under `# moves,score`, the rows begin with the position, as they do under no header.
        let says_more = fields.first > 1 || fields.is_list();
        says_more.then_some(Comment {
            header,
            fields,
            line_number,
        })
    }

    pub fn role(&self, first_row: &str, dialect: &Dialect) -> Role {
        let row = Row::split(first_row, self.header.delimiter);
        let has_own_header = Header::split(first_row).layout(dialect).is_some();
        let is_one_word = Row::split(first_row, Delimiter::of(first_row)).width() == 1;
        if has_own_header || is_one_word {
            return Role::Comment;
        }
        let fits = row.width() == self.header.width();
        // Under `#,name,moves`, the first field is no position, whether the `#` is a head or not.
        if fits && self.header.has_number_head() && self.fields.first > 2 {
            return Role::Header;
        }
        if row.width() < self.fields.first || begins_with_game(&row, dialect) {
            return Role::LikelyComment;
        }
        let is_list = self.fields.is_list();
        if self.header.has_number_head() {
            let lacks_one_field = row.width() + 1 == self.header.width();
            let position_follows_sign = self.fields.first == 2 && !is_list;
            return match (lacks_one_field, position_follows_sign) {
                (false, _) => Role::Header,
                // As in `#,moves,score` above `44,1`, where the `#` stands over no field.
                (true, true) => Role::LikelyComment,
                (true, false) => Role::LikelyHeader,
            };
        }
        match (is_list, fits) {
            _ if self.header.is_sentence() => Role::LikelyComment,
            (true, true) => Role::Header,
            (true, false) | (false, true) => Role::LikelyHeader,
            (false, false) => Role::LikelyComment,
        }
    }

    /// What the user should hear if it is read in this `role`.
    pub fn warning(&self, role: Role) -> Option<String> {
        let (line, fields) = (self.line_number, self.fields);
        match role {
            Role::Header | Role::Comment => None,
            Role::LikelyHeader => Some(format!(
                "line {line} is read as a header; if it is only a comment, --fields picks the position"
            )),
            Role::LikelyComment => Some(format!(
                "line {line} is read as a comment; if it is the header, give --fields {fields}"
            )),
        }
    }
}

fn begins_with_game(row: &Row, dialect: &Dialect) -> bool {
    let first = row.fields().next().unwrap_or_default();
    first == EMPTY_BOARD || position::move_count(first, dialect) >= MIN_MOVES_OF_FIRST_FIELD
}
