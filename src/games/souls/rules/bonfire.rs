//! Bonfires: the boards from which a person may go on after the hero has died, or a fight has run out of turns.
//!
//! Going on is no move. A death ends the game, and a bonfire is an earlier board of it.

use super::{Board, View};

impl View {
    /// Whether a bonfire burns here: a boss has just fallen, and the level-up is still to be chosen.
    pub(crate) fn is_at_bonfire(&self) -> bool {
        self.is_levelling_up() && self.monster.is_boss()
    }
}

impl Board {
    /// The first board of this run, which serves as its bonfire until a boss has fallen.
    pub(crate) fn first_board(&self) -> Board {
        let View { content, route, .. } = self.run.clone();
        let class = content.class(self.hero().name()).cloned();
        let hero = class.expect("a board's hero is of one of its classes");
        Board {
            seed: self.seed,
            run: View::start(content, hero, route),
        }
    }
}
