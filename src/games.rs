//! The list of games.

/// An array of `$make::<Board>()` for the board of each game: how code that is written once for any
/// `Game` is reached from a game's name.
macro_rules! each_game {
    ($make:ident) => {
        [
            $make::<$crate::connect_four::Board>(),
            $make::<$crate::mastermind::Board>(),
            $make::<$crate::battleship::Board>(),
            $make::<$crate::souls::Board>(),
        ]
    };
}
pub(crate) use each_game;

/// The names, in the order of `each_game`.
pub const NAMES: &[&str] = &each_game!(name);

const fn name<G: crate::Game>() -> &'static str {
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
            crate::error::quoted(name),
            crate::error::advice(name, NAMES)
        )
    })
}
