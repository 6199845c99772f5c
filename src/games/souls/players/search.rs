//! `best`: expectimax within a fight, and a plan for the level-ups.

use super::playout::{Habit, haste};
use crate::game::Stop;
use crate::games::souls::{
    Attribute, SkillKind, View,
    rules::fight::{Action, Arena, CRITICAL_ODDS, Fight, TURN_LIMIT},
    rules::player::ATTRIBUTES,
};

/// The search goes as many turns deep as a full tree of so many leaves would.
const LEAVES: usize = 4000;
/// What winning is worth, beside the share of health that is left. Health is refilled after a fight,
/// so it counts only as a margin of safety.
const SURVIVAL: f64 = 0.5;
/// What the monster gives up to use a skill that costs mana. Against a perfect answer, its free blow is often
/// a little better; but that asks the hero no question, and so never gets a wrong answer.
const BOLDNESS: f64 = 0.1;

pub struct Search<'a> {
    arena: &'a Arena,
    habit: Habit,
    stop: &'a Stop,
    turns: u32,
}

impl<'a> Search<'a> {
    pub fn new(arena: &'a Arena, fight: Fight, stop: &'a Stop) -> Self {
        let width = arena.monster[0].len().max(2) * (2 * arena.hero.len() + 1).max(2);
        Search {
            arena,
            habit: Habit::best(arena, fight).0,
            stop,
            turns: LEAVES.ilog(width).clamp(1, 3),
        }
    }

    /// The monster's best skill.
    pub fn announce(&self, fight: Fight) -> Option<usize> {
        let boldness = |intent: usize| {
            if fight.threats(self.arena)[intent].cost > 0 {
                BOLDNESS
            } else {
                0.0
            }
        };
        let value = |intent| {
            self.answer(
                fight.announced(self.arena, intent),
                intent,
                self.turns,
                f64::INFINITY,
            )
        };
        best_by(fight.announcements(self.arena), |intent| {
            boldness(intent) - value(intent)
        })
    }

    /// The hero's best answer.
    pub fn act(&self, fight: Fight, intent: usize) -> Option<Action> {
        best_by(fight.actions(self.arena), |action| {
            self.expected(fight, intent, action, self.turns)
        })
    }

    /// For the hero, at the start of a turn.
    fn value(&self, fight: Fight, turns: u32) -> f64 {
        match fight.health.value {
            0 => -2.0 * SURVIVAL - fight.foe_health.share(),
            _ if fight.foe_health.value == 0 => {
                2.0 * SURVIVAL + fight.health.share() * haste(fight)
            }
            _ if turns == 0 || fight.turn > TURN_LIMIT || self.stop.is_raised() => {
                let outcome = self.habit.outcome(self.arena, fight);
                // A playout leaves out chance, so a close one could go either way.
                outcome + SURVIVAL * outcome / (outcome.abs() + 0.1)
            }
            _ => {
                let least = |least: f64, intent| {
                    least.min(self.answer(
                        fight.announced(self.arena, intent),
                        intent,
                        turns,
                        least,
                    ))
                };
                fight.announcements(self.arena).fold(f64::INFINITY, least)
            }
        }
    }

    /// The value of the hero's best answer, or of the first that is `enough`.
    fn answer(&self, fight: Fight, intent: usize, turns: u32, enough: f64) -> f64 {
        let better = |most: f64, action| {
            Some(most.max(self.expected(fight, intent, action, turns)))
                .filter(|&most| most < enough)
        };
        fight
            .actions(self.arena)
            .try_fold(f64::NEG_INFINITY, better)
            .unwrap_or(enough)
    }

    fn expected(&self, fight: Fight, intent: usize, action: Action, turns: u32) -> f64 {
        let after = |critical| {
            self.value(
                fight.resolved(self.arena, intent, action, critical).0,
                turns - 1,
            )
        };
        match action {
            Action::Skill(index) if self.arena.hero[index].kind != SkillKind::Miracle => {
                (after(true) + f64::from(CRITICAL_ODDS - 1) * after(false))
                    / f64::from(CRITICAL_ODDS)
            }
            _ => after(false),
        }
    }
}

/// The first of the `options` with the highest `value`.
fn best_by<T: Copy>(options: impl Iterator<Item = T>, value: impl Fn(T) -> f64) -> Option<T> {
    options
        .map(|option| (option, value(option)))
        .reduce(|best, next| if next.1 > best.1 { next } else { best })
        .map(|(option, _)| option)
}

/// How many level-ups ahead the plan goes.
const PLANNED: u32 = 4;

/// The choice after which the coming fights look least dangerous, if the later choices are good too.
pub fn level_up(view: &View) -> Option<Attribute> {
    best_by(ATTRIBUTES.into_iter(), |choice| {
        -danger(view, choice, PLANNED)
    })
}

fn danger(view: &View, choice: Attribute, fights: u32) -> f64 {
    let Some(next) = view.advanced(choice).filter(|_| fights > 0) else {
        return 0.0;
    };
    let (_, margin) = Habit::best(&next.arena(), next.fight());
    // One close fight weighs more than several easy ones.
    let risk = 1.0 - margin;
    risk * risk * risk
        + ATTRIBUTES
            .into_iter()
            .map(|choice| danger(&next, choice, fights - 1))
            .fold(f64::INFINITY, f64::min)
}
