//! The built-in players.

mod playout;
mod search;

use crate::games::souls::{
    Board, Move, Stone, View,
    rules::fight::{Action, Arena, Fight},
    rules::player::ATTRIBUTES,
};
use crate::{
    game::{
        Limits, Status, Stop, Strategy,
        chance::{self, Chance},
    },
    text::word::names,
};
use search::Search;

/// A built-in player, for either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Any skill that it can pay for, and any level-up. It guards only if it can pay for none.
    Random,
    /// Searches the fight, weighing chance, and plans its level-ups.
    Best,
}

names!(
    Computer,
    "a souls player (random or best)",
    Random = "random",
    Best = "best"
);

impl Computer {
    pub(crate) fn announce(
        self,
        arena: &Arena,
        fight: Fight,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<usize> {
        match self {
            Computer::Random => {
                chance::pick(chance, &fight.announcements(arena).collect::<Vec<_>>())
            }
            Computer::Best => Search::new(arena, fight, stop).announce(fight),
        }
    }
}

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, view: &View, stone: Stone, seed: u64, limits: &Limits) -> Option<Move> {
        let chance = &mut (view.status() == Status::Turn(stone))
            .then(|| chance::for_move(seed, stone, view))?;
        let (arena, fight) = (&view.arena(), view.fight());
        match (stone, view.intent, self) {
            (Stone::Monster, _, _) => self
                .announce(arena, fight, chance, &limits.stop)
                .map(|index| Action::Skill(index).into()),
            (_, None, Computer::Random) => chance::pick(chance, &ATTRIBUTES).map(Move::LevelUp),
            (_, None, Computer::Best) => search::level_up(view).map(Move::LevelUp),
            (_, Some(_), Computer::Random) => {
                let skills: Vec<Action> = fight
                    .actions(arena)
                    .filter(|&action| action != Action::Guard)
                    .collect();
                Some(chance::pick(chance, &skills).map_or(Move::Guard, Move::from))
            }
            (_, Some(intent), Computer::Best) => Search::new(arena, fight, &limits.stop)
                .act(fight, intent)
                .map(Move::from),
        }
    }
}
