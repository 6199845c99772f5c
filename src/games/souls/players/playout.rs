//! Playouts: to judge a fight, both sides play it to the end by simple rules of thumb.
//!
//! Unlike a formula, a playout never promises more than some way of playing really gets.

use crate::games::souls::rules::{Action, Arena, Effect, Fight, TURN_LIMIT};
use std::cmp::Reverse;

/// A simple way to play the hero.
#[derive(Clone, Copy)]
pub struct Policy {
    /// The index of the skill for an ordinary turn. If there is none, or the hero cannot pay for it,
    /// the hero uses the strongest attack that it can pay for.
    favourite: Option<usize>,
    /// Whether the hero guards against heavy blows.
    guards: bool,
}

/// A simple way to play the monster.
#[derive(Clone, Copy)]
enum MonsterPolicy {
    /// It uses the strongest attack that it can pay for.
    Spending,
    /// It uses only attacks that cost nothing.
    Saving,
}

/// A skill that a fighter could use.
#[derive(Clone, Copy)]
struct Candidate {
    /// Its place in the fighter's skill set.
    index: usize,
    effect: Effect,
}

impl Policy {
    /// The policy that does best from `fight` on, and its [`score`](Self::score).
    pub fn best(arena: &Arena, fight: Fight) -> (Policy, f64) {
        let mut best = Policy {
            favourite: None,
            guards: false,
        };
        let mut best_score = best.score(arena, fight);
        for attack in attacks(&arena.hero_skills, u32::MAX) {
            for guards in [true, false] {
                let favourite = Some(attack.index);
                let policy = Policy { favourite, guards };
                let score = policy.score(arena, fight);
                if score > best_score {
                    best = policy;
                    best_score = score;
                }
            }
        }
        (best, best_score)
    }

    /// How `fight` ends under this policy, if no hit is critical. A win has its [`victory_score`],
    /// from 0 to 1. Anything else scores from 0 down to -1, by the share of health that the monster keeps.
    pub fn score(self, arena: &Arena, fight: Fight) -> f64 {
        // A blow that is guarded or interrupted can do the hero more good than harm, so the monster
        // may do better by saving its mana.
        let against_spending = self.play_out(arena, fight, MonsterPolicy::Spending);
        let against_saving = self.play_out(arena, fight, MonsterPolicy::Saving);
        against_spending.min(against_saving)
    }

    fn play_out(self, arena: &Arena, mut fight: Fight, monster: MonsterPolicy) -> f64 {
        let critical = false;
        while !fight.is_over() {
            let Some(threat) = monster.announce(arena, fight) else {
                break;
            };
            let announced = fight.announce(arena, threat.index);
            let action = self.answer(arena, announced, threat.effect);
            (fight, _) = announced.resolve(arena, threat.index, action, critical);
        }
        if fight.monster_health.is_empty() {
            victory_score(fight)
        } else {
            -fight.monster_health.share()
        }
    }

    /// The hero takes the first of these that applies: kill, interrupt, guard, heal, attack.
    fn answer(self, arena: &Arena, fight: Fight, threat: Effect) -> Action {
        if let Some(kill) = cheapest_attack(arena, fight, fight.monster_health.value) {
            return Action::Skill(kill.index);
        }
        if let Some(damage) = arena.damage_to_interrupt(threat)
            && let Some(interruption) = cheapest_attack(arena, fight, damage)
        {
            return Action::Skill(interruption.index);
        }
        if self.guards && threat.is_heavy_blow() {
            return Action::Guard;
        }
        if let Some(healing) = worthwhile_healing(arena, fight, threat) {
            return Action::Skill(healing.index);
        }
        match self.ordinary_attack(arena, fight) {
            Some(attack) => Action::Skill(attack.index),
            None => Action::Guard,
        }
    }

    fn ordinary_attack(self, arena: &Arena, fight: Fight) -> Option<Candidate> {
        let mana = fight.hero_mana.value;
        attacks(&arena.hero_skills, mana)
            .find(|attack| Some(attack.index) == self.favourite)
            .or_else(|| strongest(attacks(&arena.hero_skills, mana)))
    }
}

/// The hero's cheapest attack that deals at least `damage`.
fn cheapest_attack(arena: &Arena, fight: Fight, damage: u32) -> Option<Candidate> {
    attacks(&arena.hero_skills, fight.hero_mana.value)
        .filter(|attack| attack.effect.amount.saturating_add(fight.riposte) >= damage)
        .min_by_key(|attack| attack.effect.cost)
}

/// The hero's strongest healing, if the hero is down to half its health, and the healing restores at
/// least twice the amount of `threat`.
fn worthwhile_healing(arena: &Arena, fight: Fight, threat: Effect) -> Option<Candidate> {
    if fight.hero_health.value > fight.hero_health.max / 2 {
        return None;
    }
    strongest(healings(&arena.hero_skills, fight.hero_mana.value))
        .filter(|healing| healing.effect.amount / 2 >= threat.amount)
}

impl MonsterPolicy {
    /// The monster takes the first of these that it has: an attack that costs mana, a healing of
    /// which nothing is wasted, a free attack, any healing.
    fn announce(self, arena: &Arena, fight: Fight) -> Option<Candidate> {
        let skills = fight.threats(arena);
        let mana = fight.monster_mana.value;
        let mana_for_attacks = match self {
            MonsterPolicy::Spending => mana,
            MonsterPolicy::Saving => 0,
        };
        let attack = strongest(attacks(skills, mana_for_attacks));
        let healing = strongest(healings(skills, mana));
        let wounds = fight.monster_health.missing();
        let costly_attack = attack.filter(|attack| attack.effect.cost > 0);
        let needed_healing = healing.filter(|healing| healing.effect.amount <= wounds);
        costly_attack.or(needed_healing).or(attack).or(healing)
    }
}

/// The score of a fight that the hero has won: the share of its health that is left. A later win
/// counts for less, or the search would put it off until the turn limit.
pub fn victory_score(fight: Fight) -> f64 {
    // The turn is at most `TURN_LIMIT + 1`, so even the latest win scores above 0.
    let lateness = f64::from(fight.turn) / f64::from(TURN_LIMIT + 2);
    fight.hero_health.share() * (1.0 - lateness)
}

/// Those of the `skills` that `mana` pays for.
fn affordable(skills: &[Effect], mana: u32) -> impl Iterator<Item = Candidate> {
    skills
        .iter()
        .enumerate()
        .map(|(index, &effect)| Candidate { index, effect })
        .filter(move |skill| skill.effect.cost <= mana)
}

fn attacks(skills: &[Effect], mana: u32) -> impl Iterator<Item = Candidate> {
    affordable(skills, mana).filter(|skill| !skill.effect.heals())
}

fn healings(skills: &[Effect], mana: u32) -> impl Iterator<Item = Candidate> {
    affordable(skills, mana).filter(|skill| skill.effect.heals())
}

/// The skill with the highest amount. Of several such, it is the cheapest.
fn strongest(skills: impl Iterator<Item = Candidate>) -> Option<Candidate> {
    skills.max_by_key(|skill| (skill.effect.amount, Reverse(skill.effect.cost)))
}
