//! Which fields of a row hold the position.

use crate::text::WordError;
use std::{fmt, str::FromStr};

/// Fields count from 1.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fields {
    pub first: usize,
    /// `None` takes in the rest of the row.
    pub last: Option<usize>,
}

impl Fields {
    pub fn between(first: usize, last: usize) -> Fields {
        Fields {
            first,
            last: Some(last),
        }
    }

    pub fn starting_at(first: usize) -> Fields {
        Fields { first, last: None }
    }

    /// Whether these are a fixed number of fields, each for one move or cell.
    pub fn is_list(self) -> bool {
        self.last.is_some_and(|last| last > self.first)
    }
}

/// Reads `2`, `2-` and `2-43`.
impl FromStr for Fields {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Fields, WordError> {
        let number = |digits: &str| digits.parse().ok().filter(|number| *number >= 1);
        let read = || match word.split_once('-') {
            None => Some(Fields::between(number(word)?, number(word)?)),
            Some((first, "")) => Some(Fields::starting_at(number(first)?)),
            Some((first, last)) => {
                let (first, last) = (number(first)?, number(last)?);
                (first <= last).then_some(Fields::between(first, last))
            }
        };
        read()
            .ok_or_else(|| WordError::new(word, "a field from 1 on, or a range such as 2-43 or 2-"))
    }
}

impl fmt::Display for Fields {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.last {
            None => write!(f, "{}-", self.first),
            Some(last) if last == self.first => write!(f, "{last}"),
            Some(last) => write!(f, "{}-{last}", self.first),
        }
    }
}
