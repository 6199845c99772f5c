//! What can be wrong with a `key=value` option.

use crate::text::{WordError, advice, quoted};
use std::{borrow::Cow, error::Error, fmt};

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
    /// An error that reads "`key`: '`value`' is not `expected`".
    pub fn value(
        key: &'static str,
        value: impl fmt::Display,
        expected: impl Into<Cow<'static, str>>,
    ) -> OptionError {
        let cause = WordError::new(&value.to_string(), expected);
        OptionError::Value { key, cause }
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
