//! The two sides, and what they can do.

use super::{Action, Attribute};

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// The hero answers each announced skill, and levels up after each fight.
    Hero,
    /// This side plays every monster of the run, and begins each turn.
    Monster,
}

/// A move by either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// The hero uses the skill with this number, or the monster announces it. Numbers start at 1.
    Skill(u32),
    /// The hero blocks part of the announced blow, and hits harder next time. It is written `guard`.
    Guard,
    /// The hero's choice after a fight. It is written `health`, `power` or `mana`.
    LevelUp(Attribute),
}

impl Move {
    /// The move for the skill at this `index` of a skill set. Indices start at 0.
    pub(crate) fn for_skill(index: usize) -> Move {
        Move::Skill(index as u32 + 1)
    }
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        match action {
            Action::Skill(index) => Move::for_skill(index),
            Action::Guard => Move::Guard,
        }
    }
}
