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

/// An array of `$make::<Board>()` for the board of each game: how code that is written once for any
/// `Game` is reached from a game's name.
macro_rules! each_game {
    ($make:ident) => {
        [
            $make::<$crate::games::connect_four::Board>(),
            $make::<$crate::games::mastermind::Board>(),
            $make::<$crate::games::battleship::Board>(),
            $make::<$crate::games::souls::Board>(),
        ]
    };
}
pub(crate) use each_game;

/// The names, in the order of `each_game`.
pub const NAMES: &[&str] = &each_game!(name);

const fn name<G: crate::game::Game>() -> &'static str {
    G::NAME
}

/// The place of the game `name` in `each_game`, or a sentence that says what is wrong with the name.
pub fn index(name: &str) -> Result<usize, String> {
    let index = NAMES
        .iter()
        .position(|known| known.eq_ignore_ascii_case(name));
    index.ok_or_else(|| {
        format!(
            "{} is no game; {}",
            crate::text::quoted(name),
            crate::text::advice(name, NAMES)
        )
    })
}
