//! The built-in games. This is the only list of them, and none imports another.

pub mod battleship;
pub mod connect_four;
pub mod mastermind;
pub mod souls;

use crate::game::registry::Registry;

impl Registry {
    /// Connect Four, Mastermind, Battleship and Souls.
    pub fn built_in() -> Registry {
        Registry::new()
            .with_entry(connect_four::entry())
            .with_entry(mastermind::entry())
            .with_entry(battleship::entry())
            .with_entry(souls::entry())
    }
}
