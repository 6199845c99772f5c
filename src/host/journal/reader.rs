//! Reads one journal, line by line.

use crate::{
    contest::{
        Plan,
        journal_line::{JournalLine, LineError},
    },
    host::lines::{Line, Lines},
    protocol::grammar,
    text::needs_newer_program,
};
use anyhow::{Context, bail};
use std::{fmt, fs::File, path::Path};

/// The longest line, in bytes. A header with the largest file of openings takes less, and so do two legs
/// of Souls with the largest content.
pub const MAX_RECORD: usize = 2 << 20;

/// What is known of a journal once it is read to its end.
#[derive(Clone, Copy)]
pub struct Condition {
    /// Whether its last line is cut short.
    pub is_torn: bool,
    pub is_utf8: bool,
}

/// Where a line stands.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    path: &'a Path,
    line: u64,
}

impl fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}, line {}", self.path.display(), self.line)
    }
}

/// Hands each line of a file to `take`. An error of `take` gets the line's place.
pub fn read<'a>(
    path: &'a Path,
    mut take: impl FnMut(JournalLine, Place<'a>) -> anyhow::Result<()>,
) -> anyhow::Result<Condition> {
    let cannot_read = || format!("cannot read {}", path.display());
    let place = |line| Place { path, line };
    let mut lines = Lines::with_limit(File::open(path).with_context(cannot_read)?, MAX_RECORD);
    let mut torn_line = None;
    while let Some(line) = lines.next(|| Ok(())).with_context(cannot_read)? {
        let Some(parsed) = parse(line) else { continue };
        // Only the last line may be torn.
        if let Some(number) = torn_line {
            bail!("{}: the line is cut short, or is not UTF-8", place(number));
        }
        match parsed {
            Ok(line) => {
                let place = place(lines.number());
                take(line, place).with_context(|| place.to_string())?;
            }
            Err(LineError::Torn) => torn_line = Some(lines.number()),
            Err(LineError::Newer(version)) => {
                bail!(
                    "{}: {}",
                    place(lines.number()),
                    needs_newer_program(version)
                )
            }
            Err(LineError::Invalid(cause)) => {
                bail!("{}: this is no record: {cause}", place(lines.number()))
            }
        }
    }
    Ok(Condition {
        is_torn: torn_line.is_some(),
        is_utf8: lines.is_utf8(),
    })
}

/// The plan in a journal's first line, if it has one. What else may be wrong is for [`read`] to say.
pub fn header(path: &Path) -> Option<Plan> {
    let mut lines = Lines::with_limit(File::open(path).ok()?, MAX_RECORD);
    loop {
        match parse(lines.next(|| Ok(())).ok()??) {
            None => {}
            Some(Ok(JournalLine::Header(plan))) => return Some(*plan),
            Some(_) => return None,
        }
    }
}

/// `None` for an empty line or a comment.
fn parse(line: Line) -> Option<Result<JournalLine, LineError>> {
    match line {
        Line::Text(text) if grammar::is_blank_or_comment(text) => None,
        // After a power cut, the end of a file may be zeros.
        Line::Text(text) => Some(JournalLine::read(
            grammar::trimmed(text).trim_end_matches('\0'),
        )),
        // A cut may go through a character. What comes before it then reads as torn.
        Line::Invalid { start, .. } => match JournalLine::read(start) {
            Ok(_) => Some(Err(LineError::Invalid("it is not UTF-8".into()))),
            error => Some(error),
        },
        Line::TooLong { .. } => Some(Err(LineError::Invalid("it is longer than 2 MiB".into()))),
    }
}
