//! Reads single words: names, numbers, and yes or no.

use super::quoted;
use std::{borrow::Cow, error::Error, fmt, ops::RangeInclusive, str::FromStr};

/// A word that is not the stone, move, player or value that was expected.
///
/// ```
/// let error = "green".parse::<spielzug::connect_four::Stone>().unwrap_err();
/// assert_eq!(error.word(), "green");
/// assert_eq!(error.to_string(), "'green' is not a stone (red or yellow)");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordError {
    word: String,
    expected: Cow<'static, str>,
}

impl WordError {
    /// An error that reads "'`word`' is not `expected`".
    pub fn new(word: &str, expected: impl Into<Cow<'static, str>>) -> WordError {
        WordError {
            word: word.into(),
            expected: expected.into(),
        }
    }

    /// The word as it was given.
    pub fn word(&self) -> &str {
        &self.word
    }

    /// What it should have been, such as "a column number".
    pub fn expected(&self) -> &str {
        &self.expected
    }
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not {}", quoted(&self.word), self.expected)
    }
}

impl Error for WordError {}

/// The value that has this name, in any letter case.
pub fn named<T: Copy>(
    word: &str,
    names: &[(&str, T)],
    expected: &'static str,
) -> Result<T, WordError> {
    let trimmed = word.trim();
    match names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(trimmed))
    {
        Some(&(_, value)) => Ok(value),
        None => Err(WordError::new(word, expected)),
    }
}

/// Reads `yes`, `no`, `true` or `false`.
pub fn flag(word: &str) -> Result<bool, WordError> {
    let names = [
        ("yes", true),
        ("no", false),
        ("true", true),
        ("false", false),
    ];
    named(word, &names, "yes or no")
}

/// Reads a whole number that lies in `range`.
pub fn number<T: FromStr + PartialOrd + fmt::Display>(
    word: &str,
    range: RangeInclusive<T>,
) -> Result<T, WordError> {
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(not_in_range(word, &range)),
    }
}

/// The error for a `word` that is no whole number in `range`.
pub fn not_in_range(word: &str, range: &RangeInclusive<impl fmt::Display>) -> WordError {
    WordError::new(
        word,
        format!("a whole number from {} to {}", range.start(), range.end()),
    )
}

/// Gives an enum without fields its `Display` and `FromStr`. A value may have several names, of
/// which the first is the one that is written:
///
/// ```text
/// names!(Stone, "a stone (red or yellow)", Red = "red" | "rot", Yellow = "yellow" | "gelb");
/// ```
macro_rules! names {
    ($type:ty, $expected:expr, $($value:ident = $name:literal $(| $other:literal)*),+ $(,)?) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.pad(match self { $(Self::$value => $name),+ })
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::WordError;

            fn from_str(word: &str) -> Result<Self, Self::Err> {
                let names = [$(($name, Self::$value) $(, ($other, Self::$value))*),+];
                $crate::text::word::named(word, &names, $expected)
            }
        }
    };
}
pub(crate) use names;
