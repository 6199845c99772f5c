//! Skills.

use crate::{
    game::notation::{self, number},
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    character::complete::{char, digit1},
    combinator::opt,
    sequence::{preceded, separated_pair},
};
use std::{fmt, str::FromStr, sync::Arc};

/// What a skill does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SkillKind {
    /// Hurts. Armour and a guard work against it.
    Physical,
    /// Hurts. A ward works against it, and a guard less so.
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

/// A fraction in lowest terms. It is read from `3/2` or `1.5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fraction {
    pub(crate) numerator: u32,
    pub(crate) denominator: u32,
}

impl Fraction {
    /// `None` if the denominator is 0.
    pub fn new(numerator: u32, denominator: u32) -> Option<Fraction> {
        let (divisor, _) = std::iter::successors(Some((numerator, denominator)), |&(a, b)| {
            Some((b, a.checked_rem(b)?))
        })
        .last()?;
        (denominator != 0).then(|| Fraction {
            numerator: numerator / divisor,
            denominator: denominator / divisor,
        })
    }

    /// This fraction of `whole`, rounded down.
    pub fn of(self, whole: u32) -> u32 {
        u32::try_from(u64::from(whole) * u64::from(self.numerator) / u64::from(self.denominator))
            .unwrap_or(u32::MAX)
    }
}

impl FromStr for Fraction {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Fraction, WordError> {
        let decimal = (number(), opt(preceded(char('.'), digit1))).map_opt(
            |(whole, digits): (u32, Option<&str>)| {
                let digits = digits.unwrap_or("").trim_end_matches('0');
                let scale = 10_u32.checked_pow(digits.len() as u32)?;
                Some((
                    whole
                        .checked_mul(scale)?
                        .checked_add(digits.parse().unwrap_or(0))?,
                    scale,
                ))
            },
        );
        let fraction = alt((separated_pair(number(), char('/'), number()), decimal))
            .map_opt(|(above, below)| Fraction::new(above, below));
        notation::word(word, fraction, "a fraction like 1.5 or \"3/2\"")
    }
}

impl fmt::Display for Fraction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}/{}", self.numerator, self.denominator)
    }
}

/// A name, with its German form.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    pub english: Arc<str>,
    pub german: Arc<str>,
}

impl From<&str> for Name {
    fn from(name: &str) -> Name {
        Name {
            english: name.into(),
            german: name.into(),
        }
    }
}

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
    kind: SkillKind,
    power_scaling: Fraction,
    mana_cost: u32,
}

impl Skill {
    /// A skill. Its `mana_cost` may be 0.
    pub fn new(name: &str, kind: SkillKind, power_scaling: Fraction, mana_cost: u32) -> Skill {
        Skill {
            name: name.into(),
            kind,
            power_scaling,
            mana_cost,
        }
    }

    pub(crate) fn named(self, name: Name) -> Skill {
        Skill { name, ..self }
    }

    /// Its name.
    pub fn name(&self) -> &str {
        &self.name.english
    }

    /// Whether it hurts or heals.
    pub fn kind(&self) -> SkillKind {
        self.kind
    }

    /// What its user's power is multiplied by.
    pub fn power_scaling(&self) -> Fraction {
        self.power_scaling
    }

    /// The mana that it takes.
    pub fn mana_cost(&self) -> u32 {
        self.mana_cost
    }

    /// How much it hurts or heals when used with `power`, rounded down.
    pub fn amount(&self, power: u32) -> u32 {
        self.power_scaling.of(power)
    }
}
