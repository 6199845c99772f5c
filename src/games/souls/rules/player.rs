//! The hero, and all that a monster has in common with it.

use crate::games::souls::{Skill, rules::skill::Name};
use crate::{
    game::list::{List, Persistent},
    text::word::names,
};

/// A value that stays between 0 and its maximum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Gauge {
    pub value: u32,
    pub max: u32,
}

impl Gauge {
    pub const fn full(max: u32) -> Gauge {
        Gauge { value: max, max }
    }

    pub fn less(self, amount: u32) -> Gauge {
        Gauge {
            value: self.value.saturating_sub(amount),
            ..self
        }
    }

    pub fn more(self, amount: u32) -> Gauge {
        Gauge {
            value: self.value.saturating_add(amount).min(self.max),
            ..self
        }
    }

    pub fn share(self) -> f64 {
        f64::from(self.value) / f64::from(self.max.max(1))
    }

    fn spend(self, amount: i32) -> Gauge {
        if amount < 0 {
            self.more(amount.unsigned_abs())
        } else {
            self.less(amount.unsigned_abs())
        }
    }
}

/// What a level-up raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Attribute {
    /// The most health.
    Health,
    /// The power.
    Power,
    /// The most mana.
    Mana,
}

names!(
    Attribute,
    "health, power or mana",
    Health = "health",
    Power = "power",
    Mana = "mana"
);

pub(crate) const ATTRIBUTES: [Attribute; 3] =
    [Attribute::Health, Attribute::Power, Attribute::Mana];

/// A fighter. Each change gives a new one, and no argument overflows.
///
/// ```
/// use spielzug::souls::{Attribute, Player};
/// let hurt = Player::new("Wanderer", 10, 50, 8).receive_damage(70).receive_damage(-5);
/// assert_eq!((hurt.health(), hurt.level_up(Attribute::Power).health()), (5, 50));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Player {
    pub(crate) name: Name,
    pub(crate) level: u32,
    pub(crate) power: u32,
    pub(crate) health: Gauge,
    pub(crate) mana: Gauge,
    pub(crate) skill_set: List<Skill>,
    /// What a level-up adds, by `Attribute`.
    pub(crate) growth: [u32; 3],
}

impl Player {
    /// At level 1, with full health and mana, and no skills. A level-up adds 14 health, 2 power or 4 mana.
    pub fn new(name: &str, power: u32, max_health: u32, max_mana: u32) -> Player {
        let (health, mana) = (Gauge::full(max_health), Gauge::full(max_mana));
        Player {
            name: name.into(),
            level: 1,
            power,
            health,
            mana,
            skill_set: List::new(),
            growth: [14, 2, 4],
        }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name.english
    }

    /// From 1.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// What its skills scale with.
    pub fn power(&self) -> u32 {
        self.power
    }

    /// From 0 to [`max_health`](Self::max_health).
    pub fn health(&self) -> u32 {
        self.health.value
    }

    /// The most health.
    pub fn max_health(&self) -> u32 {
        self.health.max
    }

    /// From 0 to [`max_mana`](Self::max_mana).
    pub fn mana(&self) -> u32 {
        self.mana.value
    }

    /// The most mana.
    pub fn max_mana(&self) -> u32 {
        self.mana.max
    }

    /// Its skills, in the order in which moves number them.
    pub fn skill_set(&self) -> impl DoubleEndedIterator<Item = &Skill> + ExactSizeIterator {
        self.skill_set.iter()
    }

    /// With `amount` less health. A negative amount heals.
    #[must_use]
    pub fn receive_damage(&self, amount: i32) -> Player {
        Player {
            health: self.health.spend(amount),
            ..self.clone()
        }
    }

    /// With `amount` less mana. A negative amount restores it.
    #[must_use]
    pub fn use_mana(&self, amount: i32) -> Player {
        Player {
            mana: self.mana.spend(amount),
            ..self.clone()
        }
    }

    /// One level higher, with the `choice` raised, and health and mana full.
    #[must_use]
    pub fn level_up(&self, choice: Attribute) -> Player {
        let raised = |attribute: Attribute, value: u32| {
            if attribute == choice {
                value.saturating_add(self.growth[choice as usize])
            } else {
                value
            }
        };
        Player {
            level: self.level.saturating_add(1),
            power: raised(Attribute::Power, self.power),
            health: Gauge::full(raised(Attribute::Health, self.health.max)),
            mana: Gauge::full(raised(Attribute::Mana, self.mana.max)),
            ..self.clone()
        }
    }

    /// With `skill` as its last one, unless it has that skill already.
    #[must_use]
    pub fn add_skill(&self, skill: Skill) -> Player {
        if self.skill_set.contains(&skill) {
            self.clone()
        } else {
            Player {
                skill_set: self.skill_set.pushed(skill),
                ..self.clone()
            }
        }
    }
}
