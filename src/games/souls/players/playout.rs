//! How a fight stands, for the leaves of the search: both sides play it to the end by simple habits.
//! Unlike a formula, that never promises more than some way of playing gets.

use crate::games::souls::{
    SkillKind,
    rules::fight::{Action, Arena, Effect, Fight, TURN_LIMIT},
};
use std::cmp::Reverse;

/// A simple way to play the hero.
#[derive(Clone, Copy)]
pub struct Habit {
    /// The skill for an ordinary turn, while it can be paid for. Without it, the hardest hit that can.
    favourite: Option<usize>,
    /// Whether it guards against blows that cost the monster mana.
    guards: bool,
}

/// The skills that hurt, or those that heal, and that `mana` pays for.
fn usable(effects: &[Effect], heals: bool, mana: u32) -> impl Iterator<Item = (usize, Effect)> {
    effects
        .iter()
        .copied()
        .enumerate()
        .filter(move |(_, effect)| {
            (effect.kind == SkillKind::Miracle) == heals && effect.cost <= mana
        })
}

fn strongest(effects: &[Effect], heals: bool, mana: u32) -> Option<(usize, Effect)> {
    usable(effects, heals, mana).max_by_key(|(_, effect)| (effect.amount, Reverse(effect.cost)))
}

impl Habit {
    /// The habit that does best from `fight` on, and its outcome.
    pub fn best(arena: &Arena, fight: Fight) -> (Habit, f64) {
        let favourites = usable(&arena.hero, false, u32::MAX).map(|(index, _)| Some(index));
        let habits = favourites
            .flat_map(|favourite| [true, false].map(|guards| Habit { favourite, guards }));
        let plain = Habit {
            favourite: None,
            guards: false,
        };
        let tried = habits.map(|habit| (habit, habit.outcome(arena, fight)));
        tried.fold((plain, plain.outcome(arena, fight)), |best, next| {
            if next.1 > best.1 { next } else { best }
        })
    }

    /// From 1 to -1: the share of its health that the hero wins with, or less the share that the monster keeps.
    /// No hit is critical.
    pub fn outcome(self, arena: &Arena, fight: Fight) -> f64 {
        // A blow that is guarded or interrupted can do the hero more good than harm, so the monster may hold back.
        self.against(arena, fight, true)
            .min(self.against(arena, fight, false))
    }

    fn against(self, arena: &Arena, mut fight: Fight, spends: bool) -> f64 {
        while fight.health.value > 0 && fight.foe_health.value > 0 && fight.turn <= TURN_LIMIT {
            let Some(intent) = announcement(arena, fight, spends) else {
                break;
            };
            fight = fight.announced(arena, intent);
            fight = fight
                .resolved(
                    arena,
                    intent,
                    self.answer(arena, fight, fight.threats(arena)[intent]),
                    false,
                )
                .0;
        }
        if fight.foe_health.value == 0 {
            fight.health.share() * haste(fight)
        } else {
            -fight.foe_health.share()
        }
    }

    fn answer(self, arena: &Arena, fight: Fight, threat: Effect) -> Action {
        let hits = || usable(&arena.hero, false, fight.mana.value);
        let cheapest = |damage: u32| {
            hits()
                .filter(|(_, hit)| hit.amount.saturating_add(fight.riposte) >= damage)
                .min_by_key(|(_, hit)| hit.cost)
        };
        let can_interrupt = threat.kind != SkillKind::Physical && arena.traits.poise > 0;
        if let Some((index, _)) = cheapest(fight.foe_health.value)
            .or_else(|| can_interrupt.then(|| cheapest(arena.traits.poise))?)
        {
            return Action::Skill(index);
        }
        if self.guards && threat.kind == SkillKind::Physical && threat.cost > 0 {
            return Action::Guard;
        }
        let is_hurt = fight.health.value <= fight.health.max / 2;
        let heal = is_hurt
            .then(|| strongest(&arena.hero, true, fight.mana.value))
            .flatten()
            .filter(|(_, heal)| heal.amount / 2 >= threat.amount);
        let hit = || {
            hits()
                .find(|&(index, _)| Some(index) == self.favourite)
                .or_else(|| strongest(&arena.hero, false, fight.mana.value))
        };
        heal.or_else(hit)
            .map_or(Action::Guard, |(index, _)| Action::Skill(index))
    }
}

/// A later win counts for less, or the search would put it off until the turn limit.
pub fn haste(fight: Fight) -> f64 {
    1.0 - f64::from(fight.turn) / f64::from(TURN_LIMIT + 2)
}

/// The monster's habit: its hardest blow, if it `spends` mana on blows; but rather than one that costs nothing, a healing that it needs.
fn announcement(arena: &Arena, fight: Fight, spends: bool) -> Option<usize> {
    let [blow, heal] = [false, true].map(|heals| {
        strongest(
            fight.threats(arena),
            heals,
            if heals || spends {
                fight.foe_mana.value
            } else {
                0
            },
        )
    });
    let needed =
        heal.filter(|(_, heal)| heal.amount <= fight.foe_health.max - fight.foe_health.value);
    blow.filter(|(_, blow)| blow.cost > 0)
        .or(needed)
        .or(blow)
        .or(heal)
        .map(|(index, _)| index)
}
