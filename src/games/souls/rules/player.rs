//! The hero, and all that a monster has in common with it.

use super::{Gauge, Name, Skill};
use crate::{
    game::list::{List, Persistent},
    text::word::names,
};

/// What a level-up raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    /// Maximum health.
    Health,
    /// Power, which makes every skill stronger.
    Power,
    /// Maximum mana.
    Mana,
}

names!(
    Attribute,
    "health, power or mana",
    Health = "health",
    Power = "power",
    Mana = "mana"
);

/// Every attribute, in the order in which moves, menus and boards list them.
pub const ATTRIBUTES: [Attribute; 3] = [Attribute::Health, Attribute::Power, Attribute::Mana];

/// How much a level-up adds to the attribute that is chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Growth {
    pub health: u32,
    pub power: u32,
    pub mana: u32,
}

impl Growth {
    pub const DEFAULT: Growth = Growth {
        health: 14,
        power: 2,
        mana: 4,
    };

    pub fn of(self, attribute: Attribute) -> u32 {
        match attribute {
            Attribute::Health => self.health,
            Attribute::Power => self.power,
            Attribute::Mana => self.mana,
        }
    }
}

/// A fighter. It is immutable: each change returns a new one. No argument can make it overflow.
///
/// ```
/// use spielzug::souls::{Attribute, Player};
///
/// let fallen = Player::new("Wanderer", 10, 50, 8).receive_damage(70);
/// assert_eq!(fallen.health(), 0);
/// assert_eq!(fallen.receive_damage(-5).health(), 5);
/// assert_eq!(fallen.level_up(Attribute::Power).health(), 50);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub(crate) name: Name,
    pub(crate) level: u32,
    pub(crate) power: u32,
    pub(crate) health: Gauge,
    pub(crate) mana: Gauge,
    pub(crate) skill_set: List<Skill>,
    pub(crate) growth: Growth,
}

impl Player {
    /// Creates a fighter at level 1, with full health and mana, and no skills. A level-up adds 14
    /// health, 2 power or 4 mana.
    pub fn new(name: &str, power: u32, max_health: u32, max_mana: u32) -> Player {
        Player::named(Name::untranslated(name), power, max_health, max_mana)
    }

    /// Like [`new`](Self::new), with a name that has a German form.
    pub(crate) fn named(name: Name, power: u32, max_health: u32, max_mana: u32) -> Player {
        Player {
            name,
            level: 1,
            power,
            health: Gauge::full(max_health),
            mana: Gauge::full(max_mana),
            skill_set: List::new(),
            growth: Growth::DEFAULT,
        }
    }

    /// The fighter's English name.
    pub fn name(&self) -> &str {
        &self.name.english
    }

    /// The level, which starts at 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// The power, with which the amount of each skill scales.
    pub fn power(&self) -> u32 {
        self.power
    }

    /// Current health, from 0 to [`max_health`](Self::max_health).
    pub fn health(&self) -> u32 {
        self.health.value
    }

    /// Maximum health.
    pub fn max_health(&self) -> u32 {
        self.health.max
    }

    /// Current mana, from 0 to [`max_mana`](Self::max_mana).
    pub fn mana(&self) -> u32 {
        self.mana.value
    }

    /// Maximum mana.
    pub fn max_mana(&self) -> u32 {
        self.mana.max
    }

    /// The fighter's skills, in the order in which moves number them.
    pub fn skill_set(&self) -> impl DoubleEndedIterator<Item = &Skill> + ExactSizeIterator {
        self.skill_set.iter()
    }

    /// The current value of what a level-up can raise.
    pub(crate) fn attribute(&self, attribute: Attribute) -> u32 {
        match attribute {
            Attribute::Health => self.health.max,
            Attribute::Power => self.power,
            Attribute::Mana => self.mana.max,
        }
    }

    /// Returns the fighter with `amount` less health. A negative amount heals.
    #[must_use]
    pub fn receive_damage(&self, amount: i32) -> Player {
        Player {
            health: self.health.minus_signed(amount),
            ..self.clone()
        }
    }

    /// Returns the fighter with `amount` less mana. A negative amount restores mana.
    #[must_use]
    pub fn use_mana(&self, amount: i32) -> Player {
        Player {
            mana: self.mana.minus_signed(amount),
            ..self.clone()
        }
    }

    /// Returns the fighter one level higher, with the `choice` raised, and health and mana refilled.
    #[must_use]
    pub fn level_up(&self, choice: Attribute) -> Player {
        let new_value = |attribute| {
            let value = self.attribute(attribute);
            if attribute == choice {
                value.saturating_add(self.growth.of(choice))
            } else {
                value
            }
        };
        Player {
            level: self.level.saturating_add(1),
            power: new_value(Attribute::Power),
            health: Gauge::full(new_value(Attribute::Health)),
            mana: Gauge::full(new_value(Attribute::Mana)),
            ..self.clone()
        }
    }

    /// Returns the fighter with `skill` after its other skills. A skill that it has is not added again.
    #[must_use]
    pub fn add_skill(&self, skill: Skill) -> Player {
        if self.skill_set.contains(&skill) {
            return self.clone();
        }
        Player {
            skill_set: self.skill_set.pushed(skill),
            ..self.clone()
        }
    }

    /// Like [`add_skill`](Self::add_skill), for each of `skills` in turn.
    pub(crate) fn add_skills(self, skills: impl IntoIterator<Item = Skill>) -> Player {
        skills
            .into_iter()
            .fold(self, |player, skill| player.add_skill(skill))
    }
}
