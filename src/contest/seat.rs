//! The two seats of a game.

use std::ops::{Index, IndexMut};

/// One of the two entrants of a game. In a record it is 0 or 1.
///
/// A seat is not a [`Side`](crate::Side): the seats take turns at having the side that begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(into = "u64", try_from = "u64")
)]
pub enum Seat {
    /// The entrant that is seeded better, or named first.
    A,
    /// The other one.
    B,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Seat; 2] = [Seat::A, Seat::B];

    /// The opponent's seat.
    #[must_use]
    pub const fn other(self) -> Seat {
        match self {
            Seat::A => Seat::B,
            Seat::B => Seat::A,
        }
    }
}

impl From<Seat> for u64 {
    fn from(seat: Seat) -> u64 {
        seat as u64
    }
}

impl TryFrom<u64> for Seat {
    type Error = crate::text::WordError;

    fn try_from(number: u64) -> Result<Seat, Self::Error> {
        match number {
            0 => Ok(Seat::A),
            1 => Ok(Seat::B),
            _ => Err(Self::Error::new(&number.to_string(), "a player (0 or 1)")),
        }
    }
}

/// A value for each seat, which is looked up by it: `record.players[Seat::A]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    /// Applies `change` to both values.
    pub fn map<U>(self, change: impl FnMut(T) -> U) -> BySeat<U> {
        BySeat(self.0.map(change))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}
