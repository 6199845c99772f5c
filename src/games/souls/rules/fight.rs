//! The rules of one turn, on `Copy` values, so that board and search share them.
//!
//! The monster announces a skill and pays for it; the hero acts; then the skill takes effect.

use crate::games::souls::{
    Monster, MonsterKind, Player, Skill, SkillKind, rules::monster::Traits, rules::player::Gauge,
};

/// A fight that has not ended after so many turns ends the run in a draw.
pub const TURN_LIMIT: u32 = 60;
/// One hit of the hero in so many is critical, and does half as much again.
pub const CRITICAL_ODDS: u32 = 5;

/// A skill in its user's hands.
#[derive(Clone, Copy, Debug)]
pub struct Effect {
    pub kind: SkillKind,
    pub amount: u32,
    pub cost: u32,
}

/// What does not change during a fight.
pub struct Arena {
    /// The hero's skills, with the monster's armour and ward taken off.
    pub hero: Vec<Effect>,
    /// The monster's skills when it is calm, and when it rages.
    pub monster: [Vec<Effect>; 2],
    pub traits: Traits,
    pub can_rage: bool,
}

impl Arena {
    pub fn new(hero: &Player, monster: &Monster) -> Arena {
        let effect = |skill: &Skill, power| Effect {
            kind: skill.kind(),
            amount: skill.amount(power),
            cost: skill.mana_cost(),
        };
        let against = |effect: Effect| {
            let resisted = [monster.traits.armour, monster.traits.ward, 0][effect.kind as usize];
            Effect {
                amount: (u64::from(effect.amount) * u64::from(100 - resisted) / 100) as u32,
                ..effect
            }
        };
        Arena {
            hero: hero
                .skill_set()
                .map(|skill| against(effect(skill, hero.power)))
                .collect(),
            monster: [0, 1].map(|rage| {
                monster
                    .skill_set()
                    .map(|skill| effect(skill, monster.enraged(rage).power()))
                    .collect()
            }),
            traits: monster.traits,
            can_rage: monster.kind == MonsterKind::Boss,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// By its index.
    Skill(usize),
    Guard,
}

/// What a turn did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    pub dealt: u32,
    pub critical: bool,
    pub healed: u32,
    pub interrupted: bool,
    pub blocked: u32,
    pub taken: u32,
    pub monster_healed: u32,
    pub enraged: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub health: Gauge,
    pub mana: Gauge,
    pub foe_health: Gauge,
    pub foe_mana: Gauge,
    pub rage: Option<u32>,
    /// What the hero's next hit gains from the last guard.
    pub riposte: u32,
    /// From 1.
    pub turn: u32,
}

impl Fight {
    pub fn of(hero: &Player, monster: &Monster) -> Fight {
        Fight {
            health: hero.health,
            mana: hero.mana,
            foe_health: monster.health,
            foe_mana: monster.mana,
            rage: monster.rage,
            riposte: 0,
            turn: 1,
        }
    }

    /// The monster's skills as they are now.
    pub fn threats(self, arena: &Arena) -> &[Effect] {
        &arena.monster[usize::from(self.rage.is_some_and(|turns| turns > 0))]
    }

    /// The skills that the monster can pay for.
    pub fn announcements(self, arena: &Arena) -> impl Iterator<Item = usize> {
        self.threats(arena)
            .iter()
            .enumerate()
            .filter(move |(_, effect)| effect.cost <= self.foe_mana.value)
            .map(|(index, _)| index)
    }

    /// The skills that the hero can pay for, and the guard, which is always there.
    pub fn actions(self, arena: &Arena) -> impl Iterator<Item = Action> {
        let affordable = arena
            .hero
            .iter()
            .enumerate()
            .filter(move |(_, effect)| effect.cost <= self.mana.value);
        affordable
            .map(|(index, _)| Action::Skill(index))
            .chain([Action::Guard])
    }

    pub fn announced(self, arena: &Arena, intent: usize) -> Fight {
        Fight {
            foe_mana: self.foe_mana.less(self.threats(arena)[intent].cost),
            ..self
        }
    }

    /// The rest of the turn in which the monster has announced `intent`.
    pub fn resolved(
        self,
        arena: &Arena,
        intent: usize,
        action: Action,
        critical: bool,
    ) -> (Fight, Events) {
        let threat = self.threats(arena)[intent];
        let (fight, events) = self.after_hero(arena, threat, action, critical);
        if fight.foe_health.value == 0 {
            return (fight, events);
        }
        let interrupted =
            threat.kind != SkillKind::Physical && (1..=events.dealt).contains(&arena.traits.poise);
        let (fight, events) = if interrupted {
            (
                fight,
                Events {
                    interrupted,
                    ..events
                },
            )
        } else {
            fight.after_monster(threat, events)
        };
        // Rage begins after the turn, so that what was announced is what happens.
        let enraged = arena.can_rage
            && fight.rage.is_none()
            && fight.foe_health.value <= fight.foe_health.max / 3;
        let rage = if enraged {
            Some(arena.traits.rage_turns)
        } else {
            fight.rage.map(|turns| turns.saturating_sub(1))
        };
        (
            Fight {
                rage,
                foe_mana: fight.foe_mana.more(arena.traits.regain),
                turn: fight.turn + 1,
                ..fight
            },
            Events { enraged, ..events },
        )
    }

    fn after_hero(
        self,
        arena: &Arena,
        threat: Effect,
        action: Action,
        critical: bool,
    ) -> (Fight, Events) {
        let Action::Skill(index) = action else {
            let blocked = match threat.kind {
                SkillKind::Physical => threat.amount - threat.amount / 3,
                SkillKind::Sorcery => threat.amount / 3,
                SkillKind::Miracle => 0,
            };
            let riposte = self.riposte.max(blocked / 4);
            // Only a blow that cost mana gives some, or guarding and healing could go on for ever.
            let mana = self.mana.more(u32::from(blocked > 0 && threat.cost > 0));
            return (
                Fight {
                    mana,
                    riposte,
                    ..self
                },
                Events {
                    blocked,
                    ..Events::default()
                },
            );
        };
        let Effect { kind, amount, cost } = arena.hero[index];
        let paid = Fight {
            mana: self.mana.less(cost),
            ..self
        };
        if kind == SkillKind::Miracle {
            let health = self.health.more(amount);
            return (
                Fight { health, ..paid },
                Events {
                    healed: health.value - self.health.value,
                    ..Events::default()
                },
            );
        }
        let dealt = amount
            .saturating_add(self.riposte)
            .saturating_add(if critical { amount / 2 } else { 0 });
        (
            Fight {
                foe_health: self.foe_health.less(dealt),
                riposte: 0,
                ..paid
            },
            Events {
                dealt,
                critical,
                ..Events::default()
            },
        )
    }

    fn after_monster(self, threat: Effect, events: Events) -> (Fight, Events) {
        if threat.kind == SkillKind::Miracle {
            let foe_health = self.foe_health.more(threat.amount);
            (
                Fight { foe_health, ..self },
                Events {
                    monster_healed: foe_health.value - self.foe_health.value,
                    ..events
                },
            )
        } else {
            let taken = threat.amount - events.blocked;
            (
                Fight {
                    health: self.health.less(taken),
                    ..self
                },
                Events { taken, ..events },
            )
        }
    }
}
