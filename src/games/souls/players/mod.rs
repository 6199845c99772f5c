//! The built-in players.

mod level_up;
mod playout;
mod review;
mod search;
#[cfg(test)]
mod tests;

use super::rules::{ATTRIBUTES, Action, Arena, Attribute, Board, Fight, Move, Stone, View};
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
    /// Picks any skill that it can pay for, and any level-up. It guards only if it can pay for no skill.
    Random,
    /// Searches a few turns ahead, allowing for critical hits, and plans its level-ups.
    Best,
}

names!(
    Computer,
    "a souls player (random or best)",
    Random = "random",
    Best = "best"
);

impl Computer {
    /// As the monster: the index of the skill to announce.
    pub(crate) fn announce(
        self,
        arena: &Arena,
        fight: Fight,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<usize> {
        match self {
            Computer::Random => {
                let intents: Vec<usize> = fight.intents(arena).collect();
                chance::pick(chance, &intents)
            }
            Computer::Best => Search::new(arena, fight, stop).best_intent(fight),
        }
    }

    /// As the hero: the answer to the announced skill `intent`.
    fn answer(
        self,
        arena: &Arena,
        fight: Fight,
        intent: usize,
        chance: &mut Chance,
        stop: &Stop,
    ) -> Option<Action> {
        match self {
            Computer::Random => {
                let skills: Vec<Action> = fight
                    .actions(arena)
                    .filter(|&action| action != Action::Guard)
                    .collect();
                Some(chance::pick(chance, &skills).unwrap_or(Action::Guard))
            }
            Computer::Best => Search::new(arena, fight, stop).best_action(fight, intent),
        }
    }

    /// As the hero: what to raise after a fight.
    fn level_up(self, view: &View, chance: &mut Chance, stop: &Stop) -> Option<Attribute> {
        match self {
            Computer::Random => chance::pick(chance, &ATTRIBUTES),
            Computer::Best => level_up::best_choice(view, stop),
        }
    }
}

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, view: &View, stone: Stone, seed: u64, limits: &Limits) -> Option<Move> {
        if view.status() != Status::Turn(stone) {
            return None;
        }
        let chance = &mut chance::for_move(seed, stone, view);
        let arena = &view.arena();
        let fight = view.fight();
        match (stone, view.intent) {
            (Stone::Monster, _) => {
                let intent = self.announce(arena, fight, chance, &limits.stop)?;
                Some(Move::for_skill(intent))
            }
            (Stone::Hero, Some(intent)) => {
                let action = self.answer(arena, fight, intent, chance, &limits.stop)?;
                Some(Move::from(action))
            }
            (Stone::Hero, None) => self.level_up(view, chance, &limits.stop).map(Move::LevelUp),
        }
    }
}

/// The option with the highest `value`. Of several that are equal, it is the first.
fn best_by<T: Copy>(options: impl IntoIterator<Item = T>, value: impl Fn(T) -> f64) -> Option<T> {
    let mut best = None;
    let mut best_value = f64::NEG_INFINITY;
    for option in options {
        let value = value(option);
        if best.is_none() || value > best_value {
            best = Some(option);
            best_value = value;
        }
    }
    best
}
