//! `key=value` pairs: the rules of a new game, and the options of a request.

use crate::{OptionError, WordError, notation};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// A list of keys with values. The letter case of a key does not matter.
///
/// ```
/// use spielzug::{Game, Options, connect_four::Board};
/// let board = Board::start(&Options::new().with("columns", "5").with("rows", "4"), 0)?;
/// assert_eq!(board.to_string(), "...../...../...../.....");
/// # Ok::<(), spielzug::OptionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, String)>);

impl Options {
    /// No options: every rule has its default.
    pub fn new() -> Options {
        Options::default()
    }

    /// The same options, and one more.
    #[must_use]
    pub fn with(mut self, key: &str, value: &str) -> Options {
        self.0.push((key.to_ascii_lowercase(), value.into()));
        self
    }

    /// The value of `key`.
    pub fn get(&self, key: &str) -> Option<&str> {
        self.0
            .iter()
            .find(|(given, _)| given.eq_ignore_ascii_case(key))
            .map(|(_, value)| value.as_str())
    }

    #[cfg(feature = "cli")]
    pub(crate) fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    /// The same options, less one.
    pub(crate) fn without(&self, key: &str) -> Options {
        Options(
            self.0
                .iter()
                .filter(|(given, _)| given != key)
                .cloned()
                .collect(),
        )
    }

    /// Checks that each key is one of `known`, and is there once.
    pub(crate) fn only(&self, known: &[&'static str]) -> Result<(), OptionError> {
        self.0.iter().enumerate().try_for_each(|(index, (key, _))| {
            if !known.contains(&key.as_str()) {
                Err(OptionError::Unknown {
                    key: key.clone(),
                    known: known.to_vec(),
                })
            } else if self.0[..index].iter().any(|(earlier, _)| earlier == key) {
                Err(OptionError::Repeated { key: key.clone() })
            } else {
                Ok(())
            }
        })
    }

    pub(crate) fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, WordError>,
    ) -> Result<Option<T>, OptionError> {
        self.get(key)
            .map(read)
            .transpose()
            .map_err(|cause| OptionError::Value { key, cause })
    }

    pub(crate) fn number<T: FromStr + PartialOrd + Display>(
        &self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, OptionError> {
        self.read(key, |value| number(value, range))
    }

    pub(crate) fn flag(&self, key: &'static str) -> Result<Option<bool>, OptionError> {
        self.read(key, flag)
    }
}

impl<K: AsRef<str>, V: AsRef<str>> FromIterator<(K, V)> for Options {
    fn from_iter<I: IntoIterator<Item = (K, V)>>(pairs: I) -> Options {
        pairs
            .into_iter()
            .fold(Options::new(), |options, (key, value)| {
                options.with(key.as_ref(), value.as_ref())
            })
    }
}

pub(crate) fn flag(word: &str) -> Result<bool, WordError> {
    notation::named(
        word,
        &[
            ("yes", true),
            ("no", false),
            ("true", true),
            ("false", false),
        ],
        "yes or no",
    )
}

pub(crate) fn number<T: FromStr + PartialOrd + Display>(
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, WordError> {
    let number = word.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| {
        WordError::new(
            word,
            format!("a whole number from {} to {}", range.start(), range.end()),
        )
    })
}

/// Checks a rule that was passed as a number. No such rule goes above 255.
pub(crate) fn within(
    key: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<u8, OptionError> {
    number(&value.to_string(), range)
        .map(|value| value as u8)
        .map_err(|cause| OptionError::Value { key, cause })
}
