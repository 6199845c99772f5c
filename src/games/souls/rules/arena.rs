//! The figures that stay the same during a fight. They are worked out once, before a search.

use super::{Monster, Player, Skill, SkillKind, Traits};

/// What a skill does in the hands of one fighter.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub kind: SkillKind,
    /// The damage that it deals, or the health that it restores.
    pub amount: u32,
    /// The mana that it costs.
    pub cost: u32,
}

impl Effect {
    pub fn new(skill: &Skill, power: u32) -> Effect {
        Effect {
            kind: skill.kind(),
            amount: skill.amount(power),
            cost: skill.mana_cost(),
        }
    }

    pub fn heals(self) -> bool {
        self.kind == SkillKind::Miracle
    }

    /// Whether this is a physical blow that costs mana. A guard pays best against such a blow.
    pub fn is_heavy_blow(self) -> bool {
        self.kind == SkillKind::Physical && self.cost > 0
    }

    /// What is left of the hero's effect after a monster's armour or ward, rounded down.
    fn against(self, traits: Traits) -> Effect {
        let resisted_percent = match self.kind {
            SkillKind::Physical => traits.armour,
            SkillKind::Sorcery => traits.ward,
            SkillKind::Miracle => 0,
        };
        // The product may not fit a `u32`, but the quotient does.
        let amount = u64::from(self.amount) * u64::from(100 - resisted_percent) / 100;
        Effect {
            amount: amount as u32,
            ..self
        }
    }
}

/// What does not change during a fight. Each list has the order of its fighter's skill set.
pub struct Arena {
    /// The hero's skills, with the monster's armour and ward taken off.
    pub hero_skills: Vec<Effect>,
    /// The monster's skills while it is calm.
    pub calm_skills: Vec<Effect>,
    /// The monster's skills while it rages.
    pub raging_skills: Vec<Effect>,
    pub traits: Traits,
    pub can_rage: bool,
}

impl Arena {
    pub fn new(hero: &Player, monster: &Monster) -> Arena {
        let hero_skills = effects(hero, hero.power).map(|effect| effect.against(monster.traits));
        Arena {
            hero_skills: hero_skills.collect(),
            calm_skills: effects(monster, monster.body.power).collect(),
            raging_skills: effects(monster, monster.raging_power()).collect(),
            traits: monster.traits,
            can_rage: monster.is_boss(),
        }
    }

    /// The least damage that interrupts the monster's `threat`, or `None` if nothing does.
    pub fn damage_to_interrupt(&self, threat: Effect) -> Option<u32> {
        if threat.kind == SkillKind::Physical || self.traits.poise == 0 {
            None
        } else {
            Some(self.traits.poise)
        }
    }
}

fn effects(fighter: &Player, power: u32) -> impl Iterator<Item = Effect> {
    fighter
        .skill_set()
        .map(move |skill| Effect::new(skill, power))
}
