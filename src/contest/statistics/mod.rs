//! What the results say about the strength of the players.
//!
//! Two games with the same opening are not independent, and a repeated game tells nothing new. So the
//! unit of evidence is the distinct [pair of games](pairs).

mod elo;
mod information;
pub(super) mod pairs;
pub(super) mod ratings;
mod scale;
pub(crate) mod sprt;
#[cfg(test)]
mod tests;

pub use elo::Elo;
pub use pairs::Pentanomial;
pub use sprt::{Sprt, SprtResult, SprtVerdict};
