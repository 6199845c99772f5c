//! Monsters: the hero's opponents.

use super::{Arena, Attribute, Fight, Player, Skill};
use crate::{
    game::{Stop, chance},
    games::souls::Computer,
    text::word::names,
};
use std::ops::Deref;

/// Whether a monster is a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum MonsterKind {
    /// An ordinary monster, which never flies into a rage.
    Common,
    /// A boss, which flies into a rage when it is down to a third of its health.
    Boss,
}

names!(
    MonsterKind,
    "a kind of monster (common or boss)",
    Common = "common",
    Boss = "boss"
);

/// The figures that a monster has, and the hero has not.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Traits {
    /// The percentage that is taken off the hero's physical hits.
    pub armour: u32,
    /// The percentage that is taken off the hero's sorcery.
    pub ward: u32,
    /// A hit of at least this much interrupts the monster's sorcery or miracle. With 0, no hit does.
    pub poise: u32,
    /// The mana that the monster gains after each turn.
    pub regain: u32,
    /// How many turns a boss's rage lasts.
    pub rage_turns: u32,
}

/// An opponent of the hero. It has all that a [`Player`] has, and a kind and a rage besides.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Monster {
    pub(crate) body: Player,
    pub(crate) kind: MonsterKind,
    pub(crate) traits: Traits,
    /// The turns of rage that are left: `None` before the rage, and `Some(0)` after it.
    pub(crate) rage: Option<u32>,
    /// The skill that the hero learns by beating this monster.
    pub(crate) reward: Option<Skill>,
}

impl Deref for Monster {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.body
    }
}

impl Monster {
    /// Creates a calm monster with the name, figures and skills of `body`.
    pub fn new(body: Player, kind: MonsterKind) -> Monster {
        Monster {
            body,
            kind,
            traits: Traits::default(),
            rage: None,
            reward: None,
        }
    }

    /// Whether the monster is common or a boss.
    pub fn kind(&self) -> MonsterKind {
        self.kind
    }

    pub(crate) fn is_boss(&self) -> bool {
        self.kind == MonsterKind::Boss
    }

    /// The percentage that is taken off the hero's physical hits.
    pub fn armour(&self) -> u32 {
        self.traits.armour
    }

    /// The percentage that is taken off the hero's sorcery.
    pub fn ward(&self) -> u32 {
        self.traits.ward
    }

    /// A hit of at least this much interrupts its sorcery or miracle. With 0, no hit does.
    pub fn poise(&self) -> u32 {
        self.traits.poise
    }

    /// The mana that it gains after each turn.
    pub fn regain(&self) -> u32 {
        self.traits.regain
    }

    /// How many turns of rage are left. This is 0 while the monster is calm.
    pub fn rage(&self) -> u32 {
        self.rage.unwrap_or(0)
    }

    /// The monster's current power, which is doubled while it rages.
    pub fn power(&self) -> u32 {
        if self.rage() > 0 {
            self.raging_power()
        } else {
            self.body.power
        }
    }

    pub(crate) fn raging_power(&self) -> u32 {
        self.body.power.saturating_mul(2)
    }

    /// Returns the monster in a rage that lasts so many `turns`.
    #[must_use]
    pub fn enraged(&self, turns: u32) -> Monster {
        Monster {
            rage: Some(turns),
            ..self.clone()
        }
    }

    /// Does for a monster what [`Player::receive_damage`] does.
    #[must_use]
    pub fn receive_damage(&self, amount: i32) -> Monster {
        self.with_body(self.body.receive_damage(amount))
    }

    /// Does for a monster what [`Player::use_mana`] does.
    #[must_use]
    pub fn use_mana(&self, amount: i32) -> Monster {
        self.with_body(self.body.use_mana(amount))
    }

    /// Does for a monster what [`Player::level_up`] does.
    #[must_use]
    pub fn level_up(&self, choice: Attribute) -> Monster {
        self.with_body(self.body.level_up(choice))
    }

    /// Does for a monster what [`Player::add_skill`] does.
    #[must_use]
    pub fn add_skill(&self, skill: Skill) -> Monster {
        self.with_body(self.body.add_skill(skill))
    }

    fn with_body(&self, body: Player) -> Monster {
        Monster {
            body,
            ..self.clone()
        }
    }

    /// Chooses the monster's next skill against `hero`: at random or by a search, as `tactic` says.
    ///
    /// The monster can always pay for that skill. If it can pay for none, the result is `None`.
    pub fn calculate_turn(&self, hero: &Player, tactic: Computer, seed: u64) -> Option<&Skill> {
        // With the figures mixed in, one seed serves a whole fight without repeating one draw.
        let occasion = format!(
            "{} {} {} {}",
            self.health(),
            self.mana(),
            hero.health(),
            hero.mana()
        );
        let chance = &mut chance::chance(seed, occasion);
        let arena = Arena::new(hero, self);
        let fight = Fight::new(hero, self);
        let intent = tactic.announce(&arena, fight, chance, &Stop::never())?;
        self.skill_set.get(intent)
    }
}
