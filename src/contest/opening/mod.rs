//! The boards on which the games of a contest begin.
//!
//! Players who always answer alike would play the same two games over and over. So each pair of games
//! gets an *opening* of its own, and each seat has each side of it once.

pub(crate) mod list;
mod start;
#[cfg(test)]
mod tests;

pub(crate) use start::Start;

use crate::text::{WordError, word};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// How many random moves a game may begin with.
const RANDOM_MOVES: RangeInclusive<u8> = 0..=12;
const BALANCED: &str = "balanced";

/// Where the openings of a contest come from.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Opening {
    /// The game's own [fair openings](crate::Game::balanced_openings), from a place that the seed decides.
    Balanced,
    /// So many random moves.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Random(u8),
    /// These in turn. Each is a board, or moves with spaces between them.
    #[cfg_attr(feature = "serde", serde(untagged))]
    Listed(Vec<String>),
}

impl Opening {
    /// Every game begins on the first board.
    pub const NONE: Opening = Opening::Random(0);
}

/// Reads `balanced`, or a number of random moves.
impl FromStr for Opening {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Opening, WordError> {
        if text.trim().eq_ignore_ascii_case(BALANCED) {
            return Ok(Opening::Balanced);
        }
        let (fewest, most) = RANDOM_MOVES.into_inner();
        let expected = format!(
            "'{BALANCED}', or a number of moves from {fewest} to {most} (a file goes with 'openings')"
        );
        word::number(text, RANDOM_MOVES)
            .map(Opening::Random)
            .map_err(|_| WordError::new(text, expected))
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opening::Balanced => f.write_str(BALANCED),
            Opening::Random(moves) => moves.fmt(f),
            Opening::Listed(openings) => write!(f, "a list of {}", openings.len()),
        }
    }
}
