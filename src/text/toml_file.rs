//! Reads the TOML files that users write, and says on which line a mistake is.

use super::{WordError, advice, needs_newer_program, quoted, word};
use std::{error::Error, fmt, ops::RangeInclusive, str::FromStr};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

/// A mistake in a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileError {
    line: usize,
    cause: String,
}

impl FileError {
    /// The error for the line of `text` that holds the byte at `offset`.
    fn at(text: &str, offset: usize, cause: String) -> FileError {
        let line_ends = text
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count();
        FileError::on_line(line_ends + 1, cause)
    }

    /// The error for the line with this `number`, from 1.
    pub(crate) fn on_line(number: usize, cause: impl fmt::Display) -> FileError {
        FileError {
            line: number,
            cause: cause.to_string(),
        }
    }

    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// What is wrong there, as a sentence for people.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for FileError {}

/// Parses `text`, and lets `read` take what it wants from the top table.
pub fn read<T>(
    text: &str,
    read: impl FnOnce(Item) -> Result<T, FileError>,
) -> Result<T, FileError> {
    // No-break spaces come with text that is copied from a web page.
    let text = &text.replace('\u{a0}', " ");
    let table = DeTable::parse(text).map_err(|error| {
        let offset = error.span().map_or(0, |span| span.start);
        FileError::at(text, offset, error.message().into())
    })?;
    let value = &Spanned::new(0..0, DeValue::Table(table.into_inner()));
    read(Item {
        text,
        key: "the file",
        value,
    })
}

/// A value in a file, with its key and its place.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    text: &'a str,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// In a key, neither letter case nor the choice of `_` or `-` matters.
fn normalised(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}

impl<'a> Item<'a> {
    /// An error on this value's line, which begins with its key.
    pub fn error(self, cause: impl fmt::Display) -> FileError {
        self.error_on_line(format!("{}: {cause}", self.key))
    }

    fn error_on_line(self, cause: String) -> FileError {
        FileError::at(self.text, self.value.span().start, cause)
    }

    /// The keys and values of a table, in the order of the file.
    pub fn entries(self) -> Result<Vec<(&'a str, Item<'a>)>, FileError> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.error("expected a table"));
        };
        let entries = table.iter().map(|(key, value)| {
            let key: &str = key.get_ref();
            (key, Item { key, value, ..self })
        });
        Ok(entries.collect())
    }

    /// This table, unless its `version` is above the `newest` that this program knows. Ask this
    /// first, since a newer file may have keys that are unknown here.
    pub fn with_version(self, newest: u32) -> Result<Item<'a>, FileError> {
        let Some(item) = self.find("version") else {
            return Ok(self);
        };
        match item.number(1..=u32::MAX) {
            Ok(version) if version > newest => Err(item.error(needs_newer_program(version))),
            _ => item.number(1..=newest).map(|_| self),
        }
    }

    /// This table, if each of its keys is `known`, and is there once.
    pub fn with_keys(self, known: &[&str]) -> Result<Item<'a>, FileError> {
        let mut seen = Vec::new();
        for (written, item) in self.entries()? {
            let key = normalised(written);
            if !known.contains(&key.as_str()) {
                let cause = format!("unknown key {}; {}", quoted(written), advice(&key, known));
                return Err(item.error_on_line(cause));
            }
            if seen.contains(&key) {
                return Err(item.error_on_line(format!("the key {} is given twice", quoted(&key))));
            }
            seen.push(key);
        }
        Ok(self)
    }

    /// The value under `key`, if there is one.
    pub fn find(self, key: &str) -> Option<Item<'a>> {
        let mut entries = self.entries().ok()?.into_iter();
        let (_, item) = entries.find(|(written, _)| normalised(written) == key)?;
        Some(item)
    }

    /// The value under `key`, which must be there.
    pub fn get(self, key: &str) -> Result<Item<'a>, FileError> {
        self.find(key)
            .ok_or_else(|| self.error(format_args!("'{key}' is missing")))
    }

    /// The value under `key` as `read` gives it, or else the `default`.
    pub fn or<T>(
        self,
        key: &str,
        default: T,
        read: impl FnOnce(Item<'a>) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        self.find(key).map_or(Ok(default), read)
    }

    /// Reads each item of an array, of which there must be `count`. Any other value counts as an
    /// array of one.
    pub fn each<T>(
        self,
        count: RangeInclusive<usize>,
        read: impl FnMut(Item<'a>) -> Result<T, FileError>,
    ) -> Result<Vec<T>, FileError> {
        let items = match self.value.get_ref() {
            DeValue::Array(array) => array.iter().map(|value| Item { value, ..self }).collect(),
            _ => vec![self],
        };
        if !count.contains(&items.len()) {
            let (fewest, most) = count.into_inner();
            return Err(self.error(format_args!(
                "expected {fewest} to {most} entries, not {}",
                items.len()
            )));
        }
        items.into_iter().map(read).collect()
    }

    /// A string without the spaces around it; or a number or truth value, so that quotes never matter.
    pub fn text(self) -> Result<String, FileError> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim().into()),
            // Written in decimal, whichever base the file has it in.
            DeValue::Integer(number) => {
                Ok(match u64::from_str_radix(number.as_str(), number.radix()) {
                    Ok(decimal) => decimal.to_string(),
                    // A negative or an oversized number stays as it is written, for the error that names it.
                    Err(_) => number.to_string(),
                })
            }
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(truth) => Ok(truth.to_string()),
            _ => Err(self.error("expected a single value")),
        }
    }

    /// The [`text`](Self::text), as `read` understands it.
    pub fn read<T>(self, read: impl FnOnce(&str) -> Result<T, WordError>) -> Result<T, FileError> {
        read(&self.text()?).map_err(|cause| self.error(cause))
    }

    pub fn word<T: FromStr<Err = WordError>>(self) -> Result<T, FileError> {
        self.read(str::parse)
    }

    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, FileError> {
        self.read(|text| word::number(text, range))
    }
}
