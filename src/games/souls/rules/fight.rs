//! The rules of one turn. They work on small `Copy` values, so that board and search share them.
//!
//! 1. The monster announces a skill, and pays for it. The skill's index is the *intent*, and its
//!    effect is the *threat*.
//! 2. The hero uses a skill, or guards.
//! 3. The threat takes effect, unless the monster has fallen or is interrupted.

use super::{Arena, Effect, Gauge, Monster, Player, SkillKind};

/// A fight that has not ended after so many turns ends the run in a draw.
pub const TURN_LIMIT: u32 = 60;

/// One in so many of the hero's hits is critical, and adds half of the skill's amount.
pub const CRITICAL_ODDS: u32 = 5;

/// The health at or below which a boss flies into a rage: a third of its maximum.
pub const fn rage_threshold(max_health: u32) -> u32 {
    max_health / 3
}

/// The hero's answer to an announced skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Uses the skill at this index of the hero's skill set.
    Skill(usize),
    Guard,
}

/// What happened in a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Events {
    /// The damage that the hero dealt.
    pub dealt: u32,
    /// Whether the hero's hit was critical.
    pub critical: bool,
    /// The health that the hero regained.
    pub healed: u32,
    /// Whether the hero's hit interrupted the announced skill.
    pub interrupted: bool,
    /// The damage that the hero's guard blocked.
    pub blocked: u32,
    /// The damage that the hero took.
    pub taken: u32,
    /// The health that the monster regained.
    pub monster_healed: u32,
    /// Whether the monster flew into a rage.
    pub enraged: bool,
}

/// All that changes during a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fight {
    pub hero_health: Gauge,
    pub hero_mana: Gauge,
    pub monster_health: Gauge,
    pub monster_mana: Gauge,
    /// The monster's turns of rage that are left: `None` before the rage, and `Some(0)` after it.
    pub rage: Option<u32>,
    /// The damage that a guard has earned, which is added to the hero's next hit.
    pub riposte: u32,
    /// The number of the current turn, from 1.
    pub turn: u32,
}

impl Fight {
    /// The first turn of a fight between these two.
    pub fn new(hero: &Player, monster: &Monster) -> Fight {
        Fight {
            hero_health: hero.health,
            hero_mana: hero.mana,
            monster_health: monster.health,
            monster_mana: monster.mana,
            rage: monster.rage,
            riposte: 0,
            turn: 1,
        }
    }

    /// Whether a side has fallen, or the turns have run out.
    pub fn is_over(self) -> bool {
        self.hero_health.is_empty() || self.monster_health.is_empty() || self.turn > TURN_LIMIT
    }

    /// The monster's skills at its current power.
    pub fn threats(self, arena: &Arena) -> &[Effect] {
        match self.rage {
            None | Some(0) => &arena.calm_skills,
            Some(_) => &arena.raging_skills,
        }
    }

    /// The index of each skill that the monster can pay for.
    pub fn intents(self, arena: &Arena) -> impl Iterator<Item = usize> {
        affordable(self.threats(arena), self.monster_mana.value)
    }

    /// Each skill that the hero can pay for, and then the guard, which is always allowed.
    pub fn actions(self, arena: &Arena) -> impl Iterator<Item = Action> {
        affordable(&arena.hero_skills, self.hero_mana.value)
            .map(Action::Skill)
            .chain([Action::Guard])
    }

    /// The first step of a turn: the monster pays for the skill that it announces.
    pub fn announce(self, arena: &Arena, intent: usize) -> Fight {
        let cost = self.threats(arena)[intent].cost;
        Fight {
            monster_mana: self.monster_mana.minus(cost),
            ..self
        }
    }

    /// The rest of the turn: the hero answers the announced skill `intent` with `action`.
    pub fn resolve(
        self,
        arena: &Arena,
        intent: usize,
        action: Action,
        critical: bool,
    ) -> (Fight, Events) {
        let threat = self.threats(arena)[intent];
        let (fight, events) = match action {
            Action::Guard => self.guard(threat),
            Action::Skill(index) => self.use_skill(arena.hero_skills[index], critical),
        };
        if fight.monster_health.is_empty() {
            return (fight, events);
        }
        let (fight, events) = fight.carry_out_threat(arena, threat, events);
        fight.end_turn(arena, events)
    }

    /// The hero blocks two thirds of a physical blow, or one third of a sorcery.
    fn guard(self, threat: Effect) -> (Fight, Events) {
        let third = threat.amount / 3;
        let blocked = match threat.kind {
            SkillKind::Physical => threat.amount - third,
            SkillKind::Sorcery => third,
            SkillKind::Miracle => 0,
        };
        // Only a blow that cost mana gives some. Otherwise, guarding and healing could go on for ever.
        let mana_gained = if blocked > 0 && threat.cost > 0 { 1 } else { 0 };
        let fight = Fight {
            hero_mana: self.hero_mana.plus(mana_gained),
            // Several guards do not add up: the best one counts.
            riposte: self.riposte.max(blocked / 4),
            ..self
        };
        let events = Events {
            blocked,
            ..Events::default()
        };
        (fight, events)
    }

    /// The hero pays for `skill`, and uses it.
    fn use_skill(self, skill: Effect, critical: bool) -> (Fight, Events) {
        let paid = Fight {
            hero_mana: self.hero_mana.minus(skill.cost),
            ..self
        };
        if skill.heals() {
            paid.heal_hero(skill.amount)
        } else {
            paid.hit_monster(skill.amount, critical)
        }
    }

    fn heal_hero(self, amount: u32) -> (Fight, Events) {
        let hero_health = self.hero_health.plus(amount);
        let fight = Fight {
            hero_health,
            ..self
        };
        let events = Events {
            healed: hero_health.value - self.hero_health.value,
            ..Events::default()
        };
        (fight, events)
    }

    fn hit_monster(self, amount: u32, critical: bool) -> (Fight, Events) {
        let bonus = if critical { amount / 2 } else { 0 };
        let dealt = amount.saturating_add(self.riposte).saturating_add(bonus);
        let fight = Fight {
            monster_health: self.monster_health.minus(dealt),
            riposte: 0,
            ..self
        };
        let events = Events {
            dealt,
            critical,
            ..Events::default()
        };
        (fight, events)
    }

    /// The announced skill takes effect, unless the hero's `events` have interrupted it.
    fn carry_out_threat(self, arena: &Arena, threat: Effect, events: Events) -> (Fight, Events) {
        let needed = arena.damage_to_interrupt(threat);
        let interrupted = needed.is_some_and(|needed| events.dealt >= needed);
        if interrupted {
            let events = Events {
                interrupted,
                ..events
            };
            (self, events)
        } else if threat.heals() {
            self.heal_monster(threat.amount, events)
        } else {
            self.hit_hero(threat.amount, events)
        }
    }

    fn heal_monster(self, amount: u32, events: Events) -> (Fight, Events) {
        let monster_health = self.monster_health.plus(amount);
        let fight = Fight {
            monster_health,
            ..self
        };
        let events = Events {
            monster_healed: monster_health.value - self.monster_health.value,
            ..events
        };
        (fight, events)
    }

    fn hit_hero(self, amount: u32, events: Events) -> (Fight, Events) {
        let taken = amount - events.blocked;
        let fight = Fight {
            hero_health: self.hero_health.minus(taken),
            ..self
        };
        (fight, Events { taken, ..events })
    }

    /// The monster regains mana, and its rage begins or runs down. Rage changes only here, between
    /// two turns, so that a skill is always as strong as it was announced.
    fn end_turn(self, arena: &Arena, events: Events) -> (Fight, Events) {
        let is_badly_hurt = self.monster_health.value <= rage_threshold(self.monster_health.max);
        let enraged = arena.can_rage && self.rage.is_none() && is_badly_hurt;
        let rage = if enraged {
            Some(arena.traits.rage_turns)
        } else {
            self.rage.map(|turns| turns.saturating_sub(1))
        };
        let fight = Fight {
            rage,
            monster_mana: self.monster_mana.plus(arena.traits.regain),
            turn: self.turn + 1,
            ..self
        };
        (fight, Events { enraged, ..events })
    }
}

/// The index of each of the `skills` that `mana` pays for.
fn affordable(skills: &[Effect], mana: u32) -> impl Iterator<Item = usize> {
    skills
        .iter()
        .enumerate()
        .filter(move |(_, skill)| skill.cost <= mana)
        .map(|(index, _)| index)
}
