//! A game whose type is not known.

use super::{GameError, Position};
use crate::{
    game::{Limits, Options, Side},
    text::WordError,
};
use std::panic::RefUnwindSafe;

/// All that a contest needs of a game before there is a board. A judge program can do this much.
pub trait AnyGame: Send + Sync + RefUnwindSafe {
    fn name(&self) -> &str;

    /// Whether the first board depends on the seed.
    fn has_chance(&self, rules: &Options) -> Result<bool, GameError>;

    /// Whether a board has a seed that the rules never use.
    fn has_unused_seed(&self) -> bool {
        false
    }

    fn start(&self, rules: &Options, seed: u64) -> Result<Position, GameError>;

    fn read_board(&self, text: &str) -> Result<Position, GameError>;

    /// The built-in player that has this name, as the game itself writes it. `None` asks for the best.
    fn read_player(&self, name: Option<&str>) -> Result<String, WordError>;
}

/// What one side knows of a board.
pub trait AnyView {
    /// The facts of the protocol's `describe`.
    fn describe(&self, side: Side, odds: bool) -> Options;

    /// The move of the built-in `player`, or `None` if it is not the turn of `side`.
    fn choose(
        &self,
        player: &str,
        side: Side,
        seed: u64,
        limits: &Limits,
    ) -> Result<Option<String>, WordError>;
}
