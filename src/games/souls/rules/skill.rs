//! Skills: the ways to hurt and to heal.

use super::{Fraction, Name};
use crate::text::word::names;

/// What a skill does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SkillKind {
    /// Deals damage. Armour reduces it, and a guard blocks two thirds of it.
    Physical,
    /// Deals damage. A ward reduces it, and a guard blocks one third of it.
    Sorcery,
    /// Heals its user.
    Miracle,
}

names!(
    SkillKind,
    "a kind of skill (physical, sorcery or miracle)",
    Physical = "physical",
    Sorcery = "sorcery" | "sorcerie",
    Miracle = "miracle"
);

/// Something that a player or monster can do on its turn.
///
/// ```
/// use spielzug::souls::{Skill, SkillKind};
/// assert_eq!(Skill::new("Cleave", SkillKind::Physical, "1.5".parse()?, 2).amount(7), 10);
/// # Ok::<(), spielzug::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Skill {
    pub(crate) name: Name,
    pub(crate) kind: SkillKind,
    pub(crate) power_scaling: Fraction,
    pub(crate) mana_cost: u32,
}

impl Skill {
    /// Creates a skill. Its `mana_cost` may be 0.
    pub fn new(name: &str, kind: SkillKind, power_scaling: Fraction, mana_cost: u32) -> Skill {
        Skill {
            name: Name::untranslated(name),
            kind,
            power_scaling,
            mana_cost,
        }
    }

    /// The skill's English name.
    pub fn name(&self) -> &str {
        &self.name.english
    }

    /// Whether the skill is a physical blow, a sorcery or a healing miracle.
    pub fn kind(&self) -> SkillKind {
        self.kind
    }

    /// The factor by which the user's power is multiplied to give the [`amount`](Self::amount).
    pub fn power_scaling(&self) -> Fraction {
        self.power_scaling
    }

    /// How much mana one use costs.
    pub fn mana_cost(&self) -> u32 {
        self.mana_cost
    }

    /// How much the skill hurts or heals when its user has this `power`, rounded down.
    pub fn amount(&self, power: u32) -> u32 {
        self.power_scaling.of(power)
    }
}
