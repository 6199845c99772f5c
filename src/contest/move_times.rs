//! How long a program has taken for its moves.

use std::{ops::Add, time::Duration};

/// The times of some moves, summed up.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveTimes {
    moves: u64,
    total_micros: u64,
    longest_micros: u64,
}

impl MoveTimes {
    pub(super) fn of(times: &[Duration]) -> MoveTimes {
        let single = |time: &Duration| {
            let micros = u64::try_from(time.as_micros()).unwrap_or(u64::MAX);
            MoveTimes {
                moves: 1,
                total_micros: micros,
                longest_micros: micros,
            }
        };
        times
            .iter()
            .map(single)
            .fold(MoveTimes::default(), MoveTimes::add)
    }

    /// `None` if no move was timed.
    pub(super) fn timing(self) -> Option<Timing> {
        let mean = self.total_micros.checked_div(self.moves)?;
        Some(Timing {
            mean_ms: mean as f64 / 1000.0,
            longest_ms: self.longest_micros as f64 / 1000.0,
        })
    }
}

impl Add for MoveTimes {
    type Output = MoveTimes;

    fn add(self, other: MoveTimes) -> MoveTimes {
        MoveTimes {
            moves: self.moves + other.moves,
            total_micros: self.total_micros.saturating_add(other.total_micros),
            longest_micros: self.longest_micros.max(other.longest_micros),
        }
    }
}

/// A program's time for a move, in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Timing {
    /// On average.
    pub mean_ms: f64,
    /// At most.
    pub longest_ms: f64,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_is_that_of_all_moves_and_not_of_the_games() {
        let game = |times: &[u64]| {
            MoveTimes::of(&Vec::from_iter(
                times.iter().copied().map(Duration::from_micros),
            ))
        };
        let timing = (game(&[9500]) + game(&[]) + game(&[100, 300, 500]))
            .timing()
            .unwrap();
        assert_eq!((timing.mean_ms, timing.longest_ms), (2.6, 9.5));
        assert_eq!(game(&[]).timing(), None);
    }
}
