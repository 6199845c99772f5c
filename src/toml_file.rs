//! Reads the TOML files that users write, and says on which line a mistake is.

use crate::{
    WordError,
    error::{advice, quoted},
};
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
    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.line
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.cause)
    }
}

impl Error for FileError {}

fn error_at(text: &str, byte: usize, cause: String) -> FileError {
    FileError {
        line: 1 + text
            .bytes()
            .take(byte)
            .filter(|&byte| byte == b'\n')
            .count(),
        cause,
    }
}

/// Parses `text`, and lets `read` take what it wants from the top table.
pub fn read<T>(
    text: &str,
    read: impl FnOnce(Item) -> Result<T, FileError>,
) -> Result<T, FileError> {
    // No-break spaces come with text that is copied from a web page.
    let text = &text.trim_start_matches('\u{feff}').replace('\u{a0}', " ");
    let table = DeTable::parse(text).map_err(|error| {
        error_at(
            text,
            error.span().map_or(0, |span| span.start),
            error.message().into(),
        )
    })?;
    read(Item {
        text,
        key: "the file",
        value: &Spanned::new(0..0, DeValue::Table(table.into_inner())),
    })
}

/// A value, with its key and its place.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    text: &'a str,
    key: &'a str,
    value: &'a Spanned<DeValue<'a>>,
}

/// In a key, neither letter case nor the choice of `_` or `-` matters.
fn plain(key: &str) -> String {
    key.to_lowercase().replace('-', "_")
}

impl<'a> Item<'a> {
    pub fn error(self, cause: impl fmt::Display) -> FileError {
        error_at(
            self.text,
            self.value.span().start,
            format!("{}: {cause}", self.key),
        )
    }

    pub fn entries(self) -> Result<Vec<(&'a str, Item<'a>)>, FileError> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.error("expected a table"));
        };
        Ok(table
            .iter()
            .map(|(key, value)| {
                (
                    &**key.get_ref(),
                    Item {
                        key: key.get_ref(),
                        value,
                        ..self
                    },
                )
            })
            .collect())
    }

    /// This table, if each of its keys is `known`, and is there once.
    pub fn with_keys(self, known: &[&str]) -> Result<Item<'a>, FileError> {
        self.entries()?
            .into_iter()
            .try_fold(Vec::new(), |seen, (key, item)| {
                let refuse = |cause| Err(error_at(self.text, item.value.span().start, cause));
                match plain(key) {
                    key if !known.contains(&key.as_str()) => refuse(format!(
                        "unknown key {}; {}",
                        quoted(item.key),
                        advice(&key, known)
                    )),
                    key if seen.contains(&key) => {
                        refuse(format!("the key {} is given twice", quoted(&key)))
                    }
                    key => Ok([seen, vec![key]].concat()),
                }
            })?;
        Ok(self)
    }

    pub fn find(self, key: &str) -> Option<Item<'a>> {
        self.entries()
            .ok()?
            .into_iter()
            .find(|(given, _)| plain(given) == key)
            .map(|(_, item)| item)
    }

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

    /// The items of an array, of which there must be `count`. Any other value counts as an array of one.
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
            return Err(self.error(format_args!(
                "expected {} to {} entries, not {}",
                count.start(),
                count.end(),
                items.len()
            )));
        }
        items.into_iter().map(read).collect()
    }

    /// A string without the spaces around it; or a number or truth value, so that quotes never matter.
    pub fn text(self) -> Result<String, FileError> {
        match self.value.get_ref() {
            DeValue::String(text) => Ok(text.trim().into()),
            DeValue::Integer(number) => Ok(u64::from_str_radix(number.as_str(), number.radix())
                .map_or_else(|_| number.to_string(), |number| number.to_string())),
            DeValue::Float(number) => Ok(number.to_string()),
            DeValue::Boolean(truth) => Ok(truth.to_string()),
            _ => Err(self.error("expected a single value")),
        }
    }

    pub fn word<T: FromStr<Err = WordError>>(self) -> Result<T, FileError> {
        self.text()?.parse().map_err(|cause| self.error(cause))
    }

    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        self,
        range: RangeInclusive<T>,
    ) -> Result<T, FileError> {
        crate::options::number(&self.text()?, range).map_err(|cause| self.error(cause))
    }
}
