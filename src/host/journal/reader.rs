//! Reads one journal, line by line.

use crate::{
    contest::{
        Plan,
        journal_line::{JournalLine, LineError},
    },
    host::lines::{Line, Lines},
    text::{
        line::{is_blank_or_comment, trimmed},
        needs_newer_program,
    },
};
use anyhow::{Context, bail};
use encoding_rs::{Encoding, UTF_8};
use std::{
    fmt,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

/// The longest line, in bytes. A header with the largest file of openings takes less, and so do two legs
/// of Souls with the largest content.
pub const MAX_RECORD: usize = 2 << 20;

/// What is known of a journal once it is read to its end.
#[derive(Clone, Copy)]
pub struct Condition {
    /// Its last line, if that is cut short.
    pub torn: Option<Bookmark>,
    pub is_utf8: bool,
}

/// The start of a line, from which a journal can be read again. The default is the first line.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bookmark {
    /// The size of the text before it, in UTF-8 and without a byte-order mark.
    bytes: u64,
    /// The number of lines before it.
    lines: u64,
}

/// Where a line stands.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    path: &'a Path,
    pub bookmark: Bookmark,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let number = self.bookmark.lines + 1;
        write!(f, "{}, line {number}", self.path.display())
    }
}

/// The lines of a journal, without the empty ones and the comments.
struct JournalLines {
    lines: Lines<File>,
    /// Where `lines` has begun.
    origin: Bookmark,
}

impl JournalLines {
    fn open(path: &Path, start: Bookmark) -> io::Result<JournalLines> {
        let mut file = File::open(path)?;
        let is_there = start == Bookmark::default() || seek(&mut file, start)?;
        let mut lines = Lines::with_limit(file, MAX_RECORD);
        if is_there {
            return Ok(JournalLines {
                lines,
                origin: start,
            });
        }
        for _ in 0..start.lines {
            lines.next(|| Ok(()))?;
        }
        Ok(JournalLines {
            lines,
            origin: Bookmark::default(),
        })
    }

    fn next(&mut self) -> io::Result<Option<Result<JournalLine, LineError>>> {
        while let Some(line) = self.lines.next(|| Ok(()))? {
            if let Some(parsed) = parse(line) {
                return Ok(Some(parsed));
            }
        }
        Ok(None)
    }

    /// That of the line that was read last.
    fn bookmark(&self) -> Bookmark {
        Bookmark {
            bytes: self.origin.bytes + self.lines.offset(),
            lines: self.origin.lines + self.lines.number() - 1,
        }
    }
}

/// Jumps to the `bookmark`, and says whether it could. A file in UTF-16 stays at its start, since a
/// bookmark does not count its bytes.
pub fn seek(file: &mut File, bookmark: Bookmark) -> io::Result<bool> {
    const LONGEST_MARK: u64 = 3;
    let mut first_bytes = Vec::new();
    file.take(LONGEST_MARK).read_to_end(&mut first_bytes)?;
    let (encoding, mark_length) = Encoding::for_bom(&first_bytes).unwrap_or((UTF_8, 0));
    if encoding == UTF_8 {
        file.seek(SeekFrom::Start(mark_length as u64 + bookmark.bytes))?;
    } else {
        file.rewind()?;
    }
    Ok(encoding == UTF_8)
}

/// Hands each line of a file to `take`. An error of `take` gets the line's place.
pub fn read<'a>(
    path: &'a Path,
    take: impl FnMut(JournalLine, Place<'a>) -> anyhow::Result<()>,
) -> anyhow::Result<Condition> {
    read_from(path, Bookmark::default(), take)
}

/// The same for the line at `start`, and those after it.
pub fn read_from<'a>(
    path: &'a Path,
    start: Bookmark,
    mut take: impl FnMut(JournalLine, Place<'a>) -> anyhow::Result<()>,
) -> anyhow::Result<Condition> {
    let cannot_read = || format!("cannot read {}", path.display());
    let mut journal = JournalLines::open(path, start).with_context(cannot_read)?;
    let mut torn_line: Option<Place> = None;
    while let Some(parsed) = journal.next().with_context(cannot_read)? {
        // Only the last line may be torn.
        if let Some(place) = torn_line {
            bail!("{place}: the line is cut short, or is not UTF-8");
        }
        let bookmark = journal.bookmark();
        let place = Place { path, bookmark };
        match parsed {
            Ok(line) => take(line, place).with_context(|| place.to_string())?,
            Err(LineError::Torn) => torn_line = Some(place),
            Err(LineError::Newer(version)) => bail!("{place}: {}", needs_newer_program(version)),
            Err(LineError::Invalid(cause)) => bail!("{place}: this is no record: {cause}"),
        }
    }
    Ok(Condition {
        torn: torn_line.map(|place| place.bookmark),
        is_utf8: journal.lines.is_utf8(),
    })
}

/// The line at the `bookmark`, if it can be read. What may be wrong is for [`read`] to say.
pub fn line_at(path: &Path, bookmark: Bookmark) -> Option<JournalLine> {
    JournalLines::open(path, bookmark).ok()?.next().ok()??.ok()
}

/// The plan in a journal's first line, if it has one.
pub fn header(path: &Path) -> Option<Plan> {
    match line_at(path, Bookmark::default())? {
        JournalLine::Header(plan) => Some(*plan),
        JournalLine::Record(_) => None,
    }
}

/// `None` for an empty line or a comment.
fn parse(line: Line) -> Option<Result<JournalLine, LineError>> {
    match line {
        Line::Text(text) if is_blank_or_comment(text) => None,
        // After a power cut, the end of a file may be zeros.
        Line::Text(text) => Some(JournalLine::read(trimmed(text).trim_end_matches('\0'))),
        // A cut may go through a character. What comes before it then reads as torn.
        Line::Invalid { start, .. } => match JournalLine::read(start) {
            Ok(_) => Some(Err(LineError::Invalid("it is not UTF-8".into()))),
            error => Some(error),
        },
        Line::TooLong { .. } => Some(Err(LineError::Invalid("it is longer than 2 MiB".into()))),
    }
}
