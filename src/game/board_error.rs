//! What can be wrong with the text of a board.

use std::{error::Error, fmt};

/// Why some text gives no board or view.
///
/// ```
/// use spielzug::{BoardError, connect_four::Board};
/// let error = "1111111".parse::<Board>().unwrap_err();
/// assert_eq!(error, BoardError::impossible("move-into-a-full-column"));
/// assert!(matches!(error, BoardError::Impossible { reason, .. } if reason.contains("full")));
/// ```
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
    /// For text that is no board: reading stopped at character `at`, counted from 1.
    pub const fn unreadable(at: usize, expected: &'static str) -> BoardError {
        BoardError::Unreadable { at, expected }
    }

    /// For a board that the rules forbid. The `reason` is words joined by hyphens.
    pub const fn impossible(reason: &'static str) -> BoardError {
        BoardError::Impossible { reason }
    }

    /// `Ok` if the `condition` holds. Otherwise the board is impossible for this `reason`.
    pub(crate) const fn require(condition: bool, reason: &'static str) -> Result<(), BoardError> {
        if condition {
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
