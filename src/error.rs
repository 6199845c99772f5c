//! What can be wrong with text.

use std::{borrow::Cow, error::Error, fmt};

/// Why some text gives no board or view.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// The text is no board at all.
    #[non_exhaustive]
    Unreadable {
        /// The character at which reading stopped, from 1.
        at: usize,
        /// What should have stood there.
        expected: &'static str,
    },
    /// The text reads as a board that the rules forbid: message 7.
    #[non_exhaustive]
    Impossible {
        /// Words joined by hyphens, such as `ragged-rows`.
        reason: &'static str,
    },
}

impl BoardError {
    pub(crate) const fn impossible(reason: &'static str) -> BoardError {
        BoardError::Impossible { reason }
    }

    /// `Ok` if `holds`.
    pub(crate) const fn require(holds: bool, reason: &'static str) -> Result<(), BoardError> {
        if holds {
            Ok(())
        } else {
            Err(BoardError::impossible(reason))
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            BoardError::Unreadable { at, expected } => {
                write!(f, "at character {at} of the board, expected {expected}")
            }
            BoardError::Impossible { reason } => {
                write!(f, "the board is impossible: {}", reason.replace('-', " "))
            }
        }
    }
}

impl Error for BoardError {}

/// A word that is no stone, move or player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordError {
    word: String,
    expected: Cow<'static, str>,
}

impl WordError {
    pub(crate) fn new(word: &str, expected: impl Into<Cow<'static, str>>) -> WordError {
        WordError {
            word: quoted(word),
            expected: expected.into(),
        }
    }
}

impl fmt::Display for WordError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} is not {}", self.word, self.expected)
    }
}

impl Error for WordError {}

/// What is wrong with a rule or another `key=value` option.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OptionError {
    /// No option has this key.
    #[non_exhaustive]
    Unknown {
        /// The key as it was given.
        key: String,
        /// The keys that there are.
        known: Vec<&'static str>,
    },
    /// The key was given twice.
    #[non_exhaustive]
    Repeated {
        /// The key.
        key: String,
    },
    /// The value is not one that the key takes.
    #[non_exhaustive]
    Value {
        /// The key.
        key: &'static str,
        /// The value, and what it should be.
        cause: WordError,
    },
}

impl OptionError {
    pub(crate) fn value(
        key: &'static str,
        value: impl fmt::Display,
        expected: impl Into<Cow<'static, str>>,
    ) -> OptionError {
        OptionError::Value {
            key,
            cause: WordError::new(&value.to_string(), expected),
        }
    }
}

impl fmt::Display for OptionError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            OptionError::Unknown { key, known } => {
                write!(f, "unknown option {}; {}", quoted(key), advice(key, known))
            }
            OptionError::Repeated { key } => write!(f, "the option {} is given twice", quoted(key)),
            OptionError::Value { key, cause } => write!(f, "{key}: {cause}"),
        }
    }
}

impl Error for OptionError {}

/// A user's word for a message: cut short, and with no character that a terminal would obey.
pub(crate) fn quoted(word: &str) -> String {
    let shown = word.chars().take(40).map(|c| {
        if c.is_control() || c.is_whitespace() && c != ' ' {
            c.escape_default().to_string()
        } else {
            c.to_string()
        }
    });
    format!(
        "'{}{}'",
        shown.collect::<String>(),
        if word.chars().nth(40).is_some() {
            "..."
        } else {
            ""
        }
    )
}

/// The one of `known` that was probably meant by `word`, or else all of them.
pub(crate) fn advice(word: &str, known: &[&str]) -> String {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let nearest = known
        .iter()
        .map(|name| {
            (
                strsim::damerau_levenshtein(&word, &name.to_lowercase()),
                name,
            )
        })
        .min();
    match nearest {
        Some((distance, name)) if distance <= name.len().div_ceil(3) => {
            format!("did you mean '{name}'?")
        }
        Some(_) => format!("known are: {}", known.join(", ")),
        None => "there are none here".into(),
    }
}
