//! Monsters.

use crate::games::souls::{
    Computer, Player, Skill,
    rules::fight::{Arena, Fight},
};
use crate::{
    game::{Stop, chance},
    text::word::names,
};
use std::ops::Deref;

/// Only a boss rages when it is badly hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MonsterKind {
    /// One of the many.
    Common,
    /// One of the few.
    Boss,
}

names!(
    MonsterKind,
    "a kind of monster (common or boss)",
    Common = "common",
    Boss = "boss"
);

/// What sets a monster's way of fighting apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Traits {
    /// The percentages of physical damage and of sorcery that it does not take.
    pub armour: u32,
    pub ward: u32,
    /// A hit of this much breaks off its sorcery or miracle. 0: none does.
    pub poise: u32,
    /// The mana that it gains after each turn.
    pub regain: u32,
    pub rage_turns: u32,
}

/// All that a [`Player`] has, and a kind and rage besides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    pub(crate) body: Player,
    pub(crate) kind: MonsterKind,
    pub(crate) traits: Traits,
    /// The turns of rage that are left; `None` before it has begun.
    pub(crate) rage: Option<u32>,
    /// What the hero learns from it.
    pub(crate) reward: Option<Skill>,
}

impl Deref for Monster {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.body
    }
}

impl Monster {
    /// A calm monster with the name, figures and skills of `body`.
    pub fn new(body: Player, kind: MonsterKind) -> Monster {
        Monster {
            body,
            kind,
            traits: Traits::default(),
            rage: None,
            reward: None,
        }
    }

    /// Whether it is a boss.
    pub fn kind(&self) -> MonsterKind {
        self.kind
    }

    /// For how many more turns it rages.
    pub fn rage(&self) -> u32 {
        self.rage.unwrap_or(0)
    }

    /// Its power, which is doubled while it rages.
    pub fn power(&self) -> u32 {
        self.body
            .power
            .saturating_mul(if self.rage() > 0 { 2 } else { 1 })
    }

    /// In a rage for so many `turns`.
    #[must_use]
    pub fn enraged(&self, turns: u32) -> Monster {
        Monster {
            rage: Some(turns),
            ..self.clone()
        }
    }

    /// As [`Player::receive_damage`].
    #[must_use]
    pub fn receive_damage(&self, amount: i32) -> Monster {
        Monster {
            body: self.body.receive_damage(amount),
            ..self.clone()
        }
    }

    /// As [`Player::use_mana`].
    #[must_use]
    pub fn use_mana(&self, amount: i32) -> Monster {
        Monster {
            body: self.body.use_mana(amount),
            ..self.clone()
        }
    }

    /// As [`Player::level_up`].
    #[must_use]
    pub fn level_up(&self, choice: crate::games::souls::Attribute) -> Monster {
        Monster {
            body: self.body.level_up(choice),
            ..self.clone()
        }
    }

    /// As [`Player::add_skill`].
    #[must_use]
    pub fn add_skill(&self, skill: Skill) -> Monster {
        Monster {
            body: self.body.add_skill(skill),
            ..self.clone()
        }
    }

    /// The skill that it uses next against `hero`, picked at random or by a search. It is never one
    /// that it cannot pay for, and `None` if there is no other.
    pub fn calculate_turn(&self, hero: &Player, tactic: Computer, seed: u64) -> Option<&Skill> {
        let chance = &mut chance::chance(
            seed,
            format_args!(
                "{} {} {} {}",
                self.health(),
                self.mana(),
                hero.health(),
                hero.mana()
            ),
        );
        self.skill_set.get(tactic.announce(
            &Arena::new(hero, self),
            Fight::of(hero, self),
            chance,
            &Stop::never(),
        )?)
    }
}
