//! What the results say about the strength of the players.

mod elo;

pub use elo::Elo;
