//! Reads the lines of a list in their order, since a header says how to read those under it.

use super::{
    comment::{Comment, Role},
    dialect::Dialect,
    header::{Header, Layout},
    header_checks,
    listed::Listed,
    position,
    row::{Delimiter, Row},
    unreadable::Unreadable,
};
use crate::{host::lines::Line, protocol::MAX_LINE};

pub struct Reader {
    /// Once a header has told where the positions are, it has its `fields`.
    dialect: Dialect,
    top: Top,
    /// Whether a header or a position has come. Before that, there may be a title.
    has_begun: bool,
    /// The last comment that looks like a header, until a row has shown what it is.
    comment: Option<Comment>,
    /// About that comment, for the first position that is read.
    warning: Option<String>,
    open_row: Option<OpenRow>,
}

/// What stood before the first position.
enum Top {
    Nothing,
    /// A title, or a header that names no fields for the positions.
    PlainHeader(Header),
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
            top: Top::Nothing,
            has_begun: false,
            comment: None,
            warning: None,
            open_row: None,
        }
    }

    /// `None` for a line that is empty, a comment or a header, or whose row goes on in the next line.
    pub fn read(&mut self, line: Line, number: u64) -> Option<Result<Listed, Unreadable>> {
        let listed = match self.read_line(line, number)? {
            Ok(listed) => listed,
            refusal => return Some(refusal),
        };
        Some(Ok(match self.warning.take() {
            Some(warning) => listed.with_remark(warning),
            None => listed,
        }))
    }

    fn read_line(&mut self, line: Line, number: u64) -> Option<Result<Listed, Unreadable>> {
        match line {
            Line::Text(text) => self.read_text(text, number),
            // What stands beside the position may be in any encoding.
            Line::Invalid { start, bytes } => {
                let listed = self.read_text(&String::from_utf8_lossy(bytes), number)?;
                Some(listed.map_err(|cause| match cause {
                    Unreadable::Board(word, _) if word.contains(char::REPLACEMENT_CHARACTER) => {
                        Unreadable::NotUtf8(start.len() + 1)
                    }
                    other => other,
                }))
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
        let markdown = within_bars(line);
        let text = markdown.unwrap_or(line);
        if !self.has_begun
            && let Some(comment) = Comment::like_header(text, number, &self.dialect)
        {
            self.comment = Some(comment);
            return None;
        }
        let is_skipped = match markdown {
            Some(cells) => cells.trim_matches(['|', ' ']).is_empty(),
            // Excel names its delimiter in a line such as `sep=;`.
            None => position::is_blank(line) || line.starts_with("sep="),
        };
        if is_skipped || position::is_rule(line) {
            return None;
        }
        self.settle_comment(text);
        if self.has_begun {
            self.read_row(text, number)
        } else {
            self.read_first(text, number)
        }
    }

    /// Takes the comment above `first_row` as its header if it is one.
    fn settle_comment(&mut self, first_row: &str) {
        let Some(comment) = self.comment.take() else {
            return;
        };
        let role = comment.role(first_row, &self.dialect);
        // `--fields` leaves no doubt.
        if self.dialect.fields.is_none() {
            self.warning = comment.warning(role);
        }
        if matches!(role, Role::Header | Role::LikelyHeader) {
            self.dialect.fields = self.dialect.fields.or(Some(comment.fields));
            self.top = Top::Table(comment.header);
            self.has_begun = true;
        }
    }

    /// Reads a line that may be a title, a header or the first position.
    fn read_first(&mut self, line: &str, number: u64) -> Option<Result<Listed, Unreadable>> {
        let header = Header::split(line);
        let has_flag = self.dialect.fields.is_some();
        let (top, result) = match header.layout(&self.dialect) {
            Some(Ok(Layout::List)) => (Top::PlainHeader(header), None),
            // The flag overrules the header.
            Some(_) if has_flag => (Top::Table(header), None),
            Some(Ok(Layout::Table(fields))) => {
                self.dialect.fields = Some(fields);
                (Top::Table(header), None)
            }
            Some(Err(cause)) => (Top::PlainHeader(header), Some(Err(cause))),
            None => match self.read_row(line, number) {
                Some(Err(_)) if header.has_only_words() && has_flag => {
                    (Top::PlainHeader(header), None)
                }
                Some(Err(_)) if header.has_only_words() => {
                    (Top::PlainHeader(header), Some(Err(Unreadable::Title)))
                }
                Some(Err(cause)) if header.begins_with_position() => return Some(Err(cause)),
                Some(Err(cause)) => (Top::PlainHeader(header), Some(Err(cause))),
                result => {
                    self.has_begun = true;
                    return result;
                }
            },
        };
        self.has_begun = matches!(top, Top::Table(_));
        self.top = top;
        result
    }

    fn read_row(&mut self, line: &str, number: u64) -> Option<Result<Listed, Unreadable>> {
        let delimiter = match &self.top {
            Top::Table(header) => header.delimiter,
            _ => Delimiter::of(line),
        };
        if !Row::split(line, delimiter).has_open_quote() {
            return Some(self.position(line));
        }
        if self.dialect.fields.is_none() {
            let remark =
                "a quote is not closed; if its text goes on in the next line, give --fields 1";
            return Some(
                self.position(line)
                    .map(|listed| listed.with_remark(remark.into())),
            );
        }
        self.open_row = Some(OpenRow {
            text: line.into(),
            delimiter,
            first_line: number,
        });
        None
    }

    fn continue_row(&mut self, mut row: OpenRow, line: &str) -> Option<Result<Listed, Unreadable>> {
        row.text.push('\n');
        row.text.push_str(line);
        if row.text.len() > MAX_LINE {
            return Some(Err(Unreadable::OpenQuote(row.first_line)));
        }
        let may_close = line.replace("\"\"", "").contains('"');
        if !may_close || Row::split(&row.text, row.delimiter).has_open_quote() {
            self.open_row = Some(row);
            return None;
        }
        // The quote may be a stray one, which has swallowed other rows.
        let remark = format!(
            "this row begins in line {}, where a quote opens",
            row.first_line
        );
        Some(
            self.position(&row.text)
                .map(|listed| listed.with_remark(remark)),
        )
    }

    fn position(&self, line: &str) -> Result<Listed, Unreadable> {
        match (&self.top, self.dialect.fields) {
            (Top::Table(header), Some(fields)) => {
                let row = Row::split(line, header.delimiter);
                if fields.is_list() {
                    header_checks::check_list(&row, header, fields, &self.dialect)?;
                }
                let listed = position::read(row.part_or_less(fields)?, &self.dialect)?;
                header_checks::in_table(listed, &row, header, &self.dialect)
            }
            (_, Some(fields)) => position::read(
                Row::without_header(line, fields).part(fields)?,
                &self.dialect,
            ),
            (Top::PlainHeader(header), None) => {
                let listed = position::read(line, &self.dialect)?;
                header_checks::under_plain_header(
                    listed,
                    &Row::split(line, header.delimiter),
                    header,
                )
            }
            (_, None) => {
                let listed = position::read(line, &self.dialect)?;
                Ok(header_checks::without_header(listed, line, &self.dialect))
            }
        }
    }
}

/// `1 | 4453` for the row `| 1 | 4453 |` of a table in Markdown.
fn within_bars(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix('|')?.strip_suffix('|')?.trim())
}
