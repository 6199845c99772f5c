//! Lines as people's tools write them, read in constant memory.

use crate::protocol::MAX_LINE;
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use std::io::{self, BufRead, BufReader, Read};

pub enum Line<'a> {
    /// Without its line end.
    Text(&'a str),
    /// Not UTF-8 from the byte with this number on; and the text before it.
    Invalid(usize, &'a str),
    /// Longer than the limit; and whether it is a comment.
    TooLong { comment: bool },
}

/// UTF-8, or UTF-16 behind a byte-order mark, which is dropped.
pub fn decoded<R: Read>(input: R) -> DecodeReaderBytes<R, Vec<u8>> {
    DecodeReaderBytesBuilder::new()
        .utf8_passthru(true)
        .strip_bom(true)
        .build(input)
}

pub struct Lines<R> {
    input: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: Vec<u8>,
    limit: usize,
    after_return: bool,
    /// Of the line that was read last, from 1.
    pub number: u64,
}

impl<R: Read> Lines<R> {
    /// For lines of up to `MAX_LINE` bytes.
    pub fn new(input: R) -> Self {
        Lines::with_limit(input, MAX_LINE)
    }

    pub fn with_limit(input: R, limit: usize) -> Self {
        Lines {
            input: BufReader::with_capacity(MAX_LINE, decoded(input)),
            line: Vec::new(),
            limit,
            after_return: false,
            number: 0,
        }
    }

    /// The next line, which ends in LF, CRLF or CR. `before_waiting` runs whenever a read might block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        loop {
            if self.input.buffer().is_empty() {
                before_waiting()?;
            }
            let bytes = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok([]) if self.line.is_empty() => return Ok(None),
                Ok([]) => break,
                bytes => bytes?,
            };
            if std::mem::take(&mut self.after_return) && bytes[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let end = memchr::memchr2(b'\n', b'\r', bytes);
            let length = end.unwrap_or(bytes.len());
            self.line
                .extend(&bytes[..length.min(self.limit + 1 - self.line.len())]);
            self.after_return = end.is_some_and(|end| bytes[end] == b'\r');
            self.input.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                break;
            }
        }
        self.number += 1;
        Ok(Some(match str::from_utf8(&self.line) {
            _ if self.line.len() > self.limit => Line::TooLong {
                comment: self.line.trim_ascii_start().starts_with(b"#"),
            },
            Ok(text) => Line::Text(text),
            Err(error) => Line::Invalid(
                error.valid_up_to() + 1,
                self.line
                    .utf8_chunks()
                    .next()
                    .map_or("", |chunk| chunk.valid()),
            ),
        }))
    }
}
