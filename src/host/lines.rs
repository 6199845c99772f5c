//! Lines as people's tools write them, read in constant memory.

use super::decode::Decoder;
use crate::protocol::MAX_LINE;
use std::io::{self, BufRead, BufReader, Read};

pub enum Line<'a> {
    /// Without its line end.
    Text(&'a str),
    /// A line in which some bytes are no text.
    Invalid {
        /// What comes before the first such byte.
        start: &'a str,
        /// The whole line.
        bytes: &'a [u8],
    },
    /// A line that is longer than the limit.
    TooLong { is_comment: bool },
}

pub struct Lines<R> {
    input: BufReader<R>,
    decoder: Decoder,
    has_ended: bool,
    /// What has been decoded, of which the first `taken` bytes are done with.
    decoded: Vec<u8>,
    taken: usize,
    line: Vec<u8>,
    limit: usize,
    /// Whether the last line ended in CR, so that an LF after it is no further line.
    after_return: bool,
    number: u64,
    /// How many decoded bytes have come before those in `decoded`, and how many before the line.
    bytes_before_decoded: u64,
    bytes_before_line: u64,
}

impl<R: Read> Lines<R> {
    /// For lines of up to [`MAX_LINE`] bytes.
    pub fn new(input: R) -> Self {
        Lines::with_limit(input, MAX_LINE)
    }

    pub fn with_limit(input: R, limit: usize) -> Self {
        Lines {
            input: BufReader::with_capacity(MAX_LINE, input),
            decoder: Decoder::new(),
            has_ended: false,
            decoded: Vec::new(),
            taken: 0,
            line: Vec::new(),
            limit,
            after_return: false,
            number: 0,
            bytes_before_decoded: 0,
            bytes_before_line: 0,
        }
    }

    /// The number of the line that was read last, from 1.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Where that line starts: how many bytes the text before it has in UTF-8.
    pub fn offset(&self) -> u64 {
        self.bytes_before_line
    }

    pub fn is_utf8(&self) -> bool {
        self.decoder.is_utf8()
    }

    /// The next line, which ends in LF, CRLF or CR. `before_waiting` runs whenever a read might block.
    pub fn next(
        &mut self,
        mut before_waiting: impl FnMut() -> io::Result<()>,
    ) -> io::Result<Option<Line<'_>>> {
        self.line.clear();
        while !self.take_up_to_line_end() {
            if self.has_ended {
                if self.line.is_empty() {
                    return Ok(None);
                }
                break;
            }
            before_waiting()?;
            self.refill()?;
        }
        self.number += 1;
        Ok(Some(self.current()))
    }

    /// Moves decoded bytes into the line, and says whether its end was among them.
    fn take_up_to_line_end(&mut self) -> bool {
        if self.after_return && self.taken < self.decoded.len() {
            self.after_return = false;
            if self.decoded[self.taken] == b'\n' {
                self.taken += 1;
            }
        }
        if self.line.is_empty() {
            self.bytes_before_line = self.bytes_before_decoded + self.taken as u64;
        }
        let rest = &self.decoded[self.taken..];
        let end = memchr::memchr2(b'\n', b'\r', rest);
        let length = end.unwrap_or(rest.len());
        // One byte over the limit shows that the line is too long. The others are dropped.
        let room = self.limit + 1 - self.line.len();
        self.line.extend(&rest[..length.min(room)]);
        self.taken += length;
        if let Some(end) = end {
            self.after_return = rest[end] == b'\r';
            self.taken += 1;
        }
        end.is_some()
    }

    fn refill(&mut self) -> io::Result<()> {
        let piece = match self.input.fill_buf() {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            piece => piece?,
        };
        self.has_ended = piece.is_empty();
        self.bytes_before_decoded += self.decoded.len() as u64;
        self.decoded.clear();
        self.taken = 0;
        self.decoder.push(piece, self.has_ended, &mut self.decoded);
        let length = piece.len();
        self.input.consume(length);
        Ok(())
    }

    fn current(&self) -> Line<'_> {
        let bytes = &self.line[..];
        if bytes.len() > self.limit {
            return Line::TooLong {
                is_comment: bytes.trim_ascii_start().starts_with(b"#"),
            };
        }
        match str::from_utf8(bytes) {
            Ok(text) => Line::Text(text),
            Err(_) => Line::Invalid {
                start: bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid()),
                bytes,
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Trickle<'a>(&'a [u8]);

    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn read_all(input: impl Read) -> Vec<String> {
        let mut lines = Lines::with_limit(input, 4);
        let mut all = Vec::new();
        while let Some(line) = lines.next(|| Ok(())).unwrap() {
            all.push(match line {
                Line::Text(text) => text.into(),
                Line::Invalid { start, .. } => format!("{start}?"),
                Line::TooLong { .. } => "long".into(),
            });
        }
        all
    }

    #[test]
    fn the_size_of_the_pieces_does_not_matter() {
        let text = "\u{feff}äb\r\n\r\nc\rtoo long\nd";
        let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.as_bytes(), &utf16] {
            assert_eq!(read_all(bytes), ["äb", "", "c", "long", "d"]);
            assert_eq!(read_all(Trickle(bytes)), ["äb", "", "c", "long", "d"]);
        }
    }

    #[test]
    fn bytes_that_are_no_text_spoil_one_line() {
        assert_eq!(read_all(&b"a\xe4\nb\nc\xc3"[..]), ["a?", "b", "c?"]);
    }
}
