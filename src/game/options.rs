//! `key=value` pairs: the rules of a new game, the options of a request, the details of a reply.

use super::OptionError;
use crate::text::{WordError, word};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A list of keys with values. The letter case of a key does not matter.
///
/// ```
/// use spielzug::{Game, Options, connect_four::Board};
/// let board = Board::start(&Options::new().with("columns", "5").with("rows", "4"), 0)?;
/// assert_eq!(board.to_string(), "...../...../...../.....");
/// # Ok::<(), spielzug::OptionError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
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
        let (_, value) = self
            .iter()
            .find(|(given, _)| given.eq_ignore_ascii_case(key))?;
        Some(value)
    }

    /// Each key, in lower case, with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Checks that each key is one of `known`, which are in lower case, and is there once. A game's
    /// `start` calls this first, so that a misspelt rule does not begin the wrong game.
    ///
    /// # Errors
    /// For the first key that is unknown or repeated.
    pub fn only(&self, known: &[&'static str]) -> Result<(), OptionError> {
        for (index, (key, _)) in self.iter().enumerate() {
            if !known.contains(&key) {
                return Err(OptionError::Unknown {
                    key: key.into(),
                    known: known.to_vec(),
                });
            }
            if self.iter().take(index).any(|(earlier, _)| earlier == key) {
                return Err(OptionError::Repeated { key: key.into() });
            }
        }
        Ok(())
    }

    /// The value of `key` as `read` understands it, if the key is there.
    ///
    /// # Errors
    /// Those of `read`, with the key added.
    pub fn read<T>(
        &self,
        key: &'static str,
        read: impl FnOnce(&str) -> Result<T, WordError>,
    ) -> Result<Option<T>, OptionError> {
        self.get(key)
            .map(read)
            .transpose()
            .map_err(|cause| OptionError::Value { key, cause })
    }

    /// The value of `key` as a whole number, if the key is there.
    ///
    /// # Errors
    /// If the value is no number in `range`.
    pub fn number<T: FromStr + PartialOrd + fmt::Display>(
        &self,
        key: &'static str,
        range: RangeInclusive<T>,
    ) -> Result<Option<T>, OptionError> {
        self.read(key, |value| word::number(value, range))
    }

    /// The value of `key` as `yes` or `no`, if the key is there.
    ///
    /// # Errors
    /// If the value is neither.
    pub fn flag(&self, key: &'static str) -> Result<Option<bool>, OptionError> {
        self.read(key, word::flag)
    }

    /// The same options, less those with this key.
    pub(crate) fn without(&self, key: &str) -> Options {
        self.iter().filter(|&(given, _)| given != key).collect()
    }

    /// The same options in the order of their keys, so that equal rules are equal lists.
    pub(crate) fn sorted(mut self) -> Options {
        self.0.sort();
        self
    }

    /// Writes ` key=value` for each pair, as at the end of a protocol line.
    pub(crate) fn as_suffix(&self) -> impl fmt::Display {
        fmt::from_fn(|f| {
            self.iter()
                .try_for_each(|(key, value)| write!(f, " {key}={value}"))
        })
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

/// Checks a rule that was passed as a number. No such rule goes above 255.
pub(crate) fn within(
    key: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<u8, OptionError> {
    match u8::try_from(value) {
        Ok(byte) if range.contains(&value) => Ok(byte),
        _ => Err(OptionError::Value {
            key,
            cause: word::not_in_range(&value.to_string(), &range),
        }),
    }
}
