//! A line that begins with `#` and stands before the first position. It may be a header all the same:
//!
//! ```text
//! #,name,moves      `#` is the head of the row numbers
//! # name,moves      the header is written as a comment, as NumPy does
//! #<TAB>moves       either
//! ```

use super::{
    dialect::Dialect,
    fields::Fields,
    header::{Header, Layout},
    row::{Delimiter, Row},
    unreadable::Unreadable,
};

/// With fewer heads and none that is known, `#` and a tab more likely begin a remark.
const MIN_UNKNOWN_HEADS: usize = 3;

/// A comment that looks like a header. The first row will show whether it is one.
pub struct Comment {
    line: String,
    header: Header,
}

impl Comment {
    /// `None` unless `line` is a comment with fields that name the position, or with `#` as a field.
    pub fn like_header(line: &str, dialect: &Dialect) -> Option<Comment> {
        let header = Header::split(line);
        let has_fields = line.starts_with('#') && header.delimiter != Delimiter::Spaces;
        let names_position = header.layout(dialect).is_some();
        let has_many_heads = header.has_number_head() && header.filled_heads() >= MIN_UNKNOWN_HEADS;
        (has_fields && (names_position || has_many_heads)).then(|| Comment {
            line: line.into(),
            header,
        })
    }

    /// The part of the comment that is the header of `first_row`, if there is one.
    pub fn header_of(
        &self,
        first_row: &str,
        dialect: &Dialect,
    ) -> Result<Option<&str>, Unreadable> {
        let row = Row::split(first_row, self.header.delimiter);
        let fields: Vec<&str> = row.fields().collect();
        let is_numbered = matches!(fields[..], ["0" | "1", _, ..]);
        let lacks_number = self.header.has_number_head() && row.width() + 1 == self.header.width();
        let position_field = match self.header.layout(dialect) {
            Some(Ok(Layout::Table(fields))) => Some(fields.first),
            _ => None,
        };
        let has_own_header = Header::split(first_row).layout(dialect).is_some();
        if has_own_header {
            return Ok(None);
        }
        if is_numbered && lacks_number && position_field == Some(2) && dialect.fields.is_none() {
            return Err(Unreadable::TwoPositions {
                first: fields[0].into(),
                second: fields[1].into(),
                flag: "--fields 2",
            });
        }
        if is_numbered || row.width() == self.header.width() {
            return Ok(Some(&self.line));
        }
        if lacks_number && position_field.is_some() {
            let heads = Row::split(&self.line, self.header.delimiter);
            return heads.part(Fields::starting_at(2)).map(Some);
        }
        Ok(None)
    }
}
