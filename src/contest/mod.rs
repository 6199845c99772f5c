//! Contests as values: who plays whom, how a game is refereed, and who leads. Nothing here reads a
//! clock or starts a program.
//!
//! | to | use |
//! |---|---|
//! | let two players written in Rust meet | [`Match`], [`Player`] |
//! | referee one game, event by event | [`Referee`] |
//! | run a tournament of your own | [`Plan`], [`pairing::due`], [`Results`], [`Standings`] |
//!
//! An *entrant* takes part in a contest, and a *player* makes its moves. A *fixture* is a game that
//! is to be played. In it, each of the two entrants has a *seat*, and from game to game the seats
//! take turns at having the first *side*. A *leg* is one board, played to its end. A game has one
//! leg; or two where the sides have different roles, so that each seat has each role once. A
//! *record* says how the game went.

pub(crate) mod cause;
pub(crate) mod continuation;
mod criterion;
pub(crate) mod difference;
mod entrant;
pub(crate) mod extension;
mod fault;
mod fixture;
#[cfg(feature = "serde")]
pub(crate) mod journal_line;
mod local_match;
pub(crate) mod marking;
mod move_times;
mod occasions;
pub(crate) mod opening;
pub mod pairing;
pub(crate) mod plan;
pub(crate) mod recipe;
mod record;
pub(crate) mod referee;
mod results;
pub(crate) mod review;
pub(crate) mod ruling;
mod score;
mod seat;
mod standings;
pub(crate) mod statistics;
pub(crate) mod summary;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod time_limit;
pub(crate) mod tournament_file;
pub(crate) mod verify;

pub use criterion::Criterion;
pub use entrant::{Entrant, EntrantId, PlayerSpec};
pub use fault::{Fault, Forfeit, Reason};
pub use fixture::Fixture;
pub use local_match::{Match, MatchResult, Player};
pub use move_times::Timing;
pub use opening::Opening;
pub use plan::{BotLimits, Format, Plan, PlanError};
pub use record::{Leg, Record};
pub use referee::{Event, Phase, Referee};
pub use results::Results;
pub use score::Score;
pub use seat::{BySeat, Seat};
pub(crate) use standings::Remedy;
pub use standings::{CrossEntry, GroupEntry, Standing, Standings, SwissMeeting, TieResult};
pub use statistics::{Elo, Pentanomial, Sprt, SprtResult, SprtVerdict};
