//! Reads the lines of a list in their order, since a header says how to read those under it.

use super::{
    dialect::Dialect,
    header::{Header, Layout},
    listed::Listed,
    position,
    row::{Delimiter, Row},
    unreadable::Unreadable,
};
use crate::{host::lines::Line, protocol::MAX_LINE};

pub struct Reader {
    /// Once a header has told where the positions are, it has its `fields`.
    dialect: Dialect,
    heading: Heading,
    /// Whether a header or a position has come. Before that, there may be a title.
    has_begun: bool,
    open_row: Option<OpenRow>,
}

/// What stood before the first position.
enum Heading {
    Nothing,
    /// A title, or a header that does not tell where the positions are.
    Unknown(Header),
    Table(Header),
}

/// The lines of a row so far, whose last field is in quotes that have not closed.
struct OpenRow {
    text: String,
    delimiter: Delimiter,
    first_line: u64,
}

impl Reader {
    pub fn new(dialect: Dialect) -> Reader {
        Reader {
            dialect,
            heading: Heading::Nothing,
            has_begun: false,
            open_row: None,
        }
    }

    /// `None` for a line that is empty, a comment or a header, or whose row goes on in the next line.
    pub fn read(&mut self, line: Line, number: u64) -> Option<Result<Listed, Unreadable>> {
        match line {
            Line::Text(text) => self.read_text(text, number),
            // What stands beside the position may be in any encoding.
            Line::Invalid { start, bytes } => {
                let listed = self.read_text(&String::from_utf8_lossy(bytes), number)?;
                Some(listed.map_err(|_| Unreadable::NotUtf8(start.len() + 1)))
            }
            Line::TooLong { is_comment: true } => None,
            Line::TooLong { is_comment: false } => Some(Err(Unreadable::TooLong)),
        }
    }

    /// What is wrong if the list ends here.
    pub fn end(&mut self) -> Option<Unreadable> {
        let row = self.open_row.take()?;
        Some(Unreadable::OpenQuote(row.first_line))
    }

    fn read_text(&mut self, line: &str, number: u64) -> Option<Result<Listed, Unreadable>> {
        if let Some(row) = self.open_row.take() {
            return self.continue_row(row, line);
        }
        // Excel names its delimiter in a line such as `sep=;`.
        if position::is_blank(line) || line.starts_with("sep=") {
            return None;
        }
        if !self.has_begun {
            return self.read_first(line, number);
        }
        self.read_row(line, number)
    }

    /// Reads a line that may be a title, a header or the first position.
    fn read_first(&mut self, line: &str, number: u64) -> Option<Result<Listed, Unreadable>> {
        let header = Header::split(line);
        let has_flag = self.dialect.fields.is_some();
        let (heading, result) = match header.layout(&self.dialect) {
            Some(Ok(Layout::List)) => (Heading::Unknown(header), None),
            // The flag overrules the header.
            Some(_) if has_flag => (Heading::Table(header), None),
            Some(Ok(Layout::Table(fields))) => {
                self.dialect.fields = Some(fields);
                (Heading::Table(header), None)
            }
            Some(Err(cause)) => (Heading::Unknown(header), Some(Err(cause))),
            None => match self.read_row(line, number) {
                Some(Err(cause)) => (Heading::Unknown(header), Some(Err(cause))),
                result => {
                    self.has_begun = true;
                    return result;
                }
            },
        };
        self.has_begun = matches!(heading, Heading::Table(_));
        self.heading = heading;
        result
    }

    fn read_row(&mut self, line: &str, number: u64) -> Option<Result<Listed, Unreadable>> {
        let delimiter = match &self.heading {
            Heading::Table(header) => header.delimiter,
            _ => Delimiter::of(line),
        };
        if self.dialect.fields.is_some() && Row::split(line, delimiter).has_open_quote() {
            self.open_row = Some(OpenRow {
                text: line.into(),
                delimiter,
                first_line: number,
            });
            return None;
        }
        Some(self.position(line))
    }

    fn continue_row(&mut self, mut row: OpenRow, line: &str) -> Option<Result<Listed, Unreadable>> {
        row.text.push('\n');
        row.text.push_str(line);
        if row.text.len() > MAX_LINE {
            return Some(Err(Unreadable::OpenQuote(row.first_line)));
        }
        if !line.contains('"') || Row::split(&row.text, row.delimiter).has_open_quote() {
            self.open_row = Some(row);
            return None;
        }
        Some(self.position(&row.text))
    }

    fn position(&self, line: &str) -> Result<Listed, Unreadable> {
        match (&self.heading, self.dialect.fields) {
            (Heading::Table(header), Some(fields)) => {
                let row = Row::split(line, header.delimiter);
                let listed = position::read(row.part(fields)?, &self.dialect)?;
                check_not_spilled(listed, &row, header)
            }
            (_, Some(fields)) => {
                position::read(Row::guess(line, fields).part(fields)?, &self.dialect)
            }
            (Heading::Unknown(header), None) => {
                let listed = position::read(line, &self.dialect)?;
                check_no_index(listed, &Row::split(line, header.delimiter), header)
            }
            (_, None) => position::read(line, &self.dialect),
        }
    }
}

/// A list of moves without quotes spills over into further fields, and leaves one move in its own.
fn check_not_spilled(listed: Listed, row: &Row, header: &Header) -> Result<Listed, Unreadable> {
    let is_one_move = listed.board.history().len() == 1;
    let is_too_wide = header.delimiter != Delimiter::Spaces && row.width() > header.width();
    if is_one_move && is_too_wide {
        return Err(Unreadable::WiderThanHeader);
    }
    Ok(listed)
}

/// Under the header `id,seq`, the row `1,4` is hardly two moves.
fn check_no_index(listed: Listed, row: &Row, header: &Header) -> Result<Listed, Unreadable> {
    let is_one_digit = |field: &str| matches!(field.as_bytes(), [b'0'..=b'9']);
    let has_several_moves = listed.board.history().len() > 1;
    if has_several_moves && header.fits(row) && row.fields().next().is_some_and(is_one_digit) {
        return Err(Unreadable::IndexOrMove);
    }
    Ok(listed)
}
