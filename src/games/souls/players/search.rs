//! How `best` fights: a minimax search that averages over chance, which is called expectimax.
//!
//! Each turn has three levels. All values are from the hero's point of view.
//!
//! | level | function | takes |
//! |---|---|---|
//! | the monster announces | [`Search::value`] | the minimum |
//! | the hero answers | [`Search::answer_value`] | the maximum |
//! | a hit is critical, or not | [`Search::expected_value`] | the weighted mean |

use super::{
    best_by,
    playout::{Policy, victory_score},
};
use crate::{
    game::Stop,
    games::souls::rules::{Action, Arena, CRITICAL_ODDS, Fight, TURN_LIMIT},
};

/// The search goes as many turns deep as a full tree with at most so many leaves would.
const MAX_LEAVES: usize = 4000;

/// However few skills there are, the search goes at most so many turns deep.
const MAX_DEPTH: u32 = 3;

/// What it is worth that a fight is won, apart from the health that is left. Health is refilled
/// after a fight, so it counts only as a margin of safety.
const WIN: f64 = 1.0;

/// What it is worth at most that a playout is won. A playout is only a guess, so this is less than [`WIN`].
const PLAYOUT_WIN: f64 = 0.5;

/// A playout with this score earns half of [`PLAYOUT_WIN`]. A playout leaves out chance, so a close
/// one could go either way.
const CLOSE_SCORE: f64 = 0.1;

/// How much value the monster gives up to use a skill that costs mana. Against a perfect answer, its
/// free blow is often a little better. But a free blow is easy to answer, so the hero never errs.
const BOLDNESS: f64 = 0.1;

/// The search for one move.
pub struct Search<'a> {
    arena: &'a Arena,
    /// How the hero plays in the playouts at the leaves.
    policy: Policy,
    stop: &'a Stop,
    /// How many turns the search looks ahead.
    depth: u32,
}

impl<'a> Search<'a> {
    pub fn new(arena: &'a Arena, fight: Fight, stop: &'a Stop) -> Self {
        let (policy, _) = Policy::best(arena, fight);
        Search {
            arena,
            policy,
            stop,
            depth: depth_for(arena),
        }
    }

    /// The index of the monster's best skill.
    pub fn best_intent(&self, fight: Fight) -> Option<usize> {
        best_by(fight.intents(self.arena), |intent| {
            self.value_of_intent(fight, intent)
        })
    }

    /// How good it is for the monster to announce the skill `intent`.
    pub fn value_of_intent(&self, fight: Fight, intent: usize) -> f64 {
        let costs_mana = fight.threats(self.arena)[intent].cost > 0;
        let bonus = if costs_mana { BOLDNESS } else { 0.0 };
        let announced = fight.announce(self.arena, intent);
        bonus - self.answer_value(announced, intent, self.depth, f64::INFINITY)
    }

    /// The hero's best answer to the announced skill `intent`.
    pub fn best_action(&self, fight: Fight, intent: usize) -> Option<Action> {
        best_by(fight.actions(self.arena), |action| {
            self.value_of_action(fight, intent, action)
        })
    }

    /// How good it is for the hero to answer the announced skill `intent` with `action`.
    pub fn value_of_action(&self, fight: Fight, intent: usize, action: Action) -> f64 {
        self.expected_value(fight, intent, action, self.depth)
    }

    /// The value of `fight` at the start of a turn, looking `depth` turns ahead.
    fn value(&self, fight: Fight, depth: u32) -> f64 {
        if fight.hero_health.is_empty() {
            return -WIN - fight.monster_health.share();
        }
        if fight.monster_health.is_empty() {
            return WIN + victory_score(fight);
        }
        if depth == 0 || fight.turn > TURN_LIMIT || self.stop.is_raised() {
            return self.estimate(fight);
        }
        let mut worst = f64::INFINITY;
        for intent in fight.intents(self.arena) {
            let announced = fight.announce(self.arena, intent);
            worst = worst.min(self.answer_value(announced, intent, depth, worst));
        }
        worst
    }

    /// The value of the hero's best answer to the announced skill `intent`, but at most `cutoff`.
    ///
    /// The monster has another skill that holds the hero to `cutoff`. So once an answer reaches
    /// that value, the other answers need not be searched, as in alpha-beta pruning.
    fn answer_value(&self, fight: Fight, intent: usize, depth: u32, cutoff: f64) -> f64 {
        let mut best = f64::NEG_INFINITY;
        for action in fight.actions(self.arena) {
            best = best.max(self.expected_value(fight, intent, action, depth));
            if best >= cutoff {
                return cutoff;
            }
        }
        best
    }

    /// The value of answering the announced skill `intent` with `action`, averaged over chance.
    fn expected_value(&self, fight: Fight, intent: usize, action: Action, depth: u32) -> f64 {
        let value_if = |critical| {
            let (next, _) = fight.resolve(self.arena, intent, action, critical);
            self.value(next, depth - 1)
        };
        let can_be_critical = match action {
            Action::Skill(index) => !self.arena.hero_skills[index].heals(),
            Action::Guard => false,
        };
        if !can_be_critical {
            return value_if(false);
        }
        let odds = f64::from(CRITICAL_ODDS);
        let critical = value_if(true);
        let ordinary = value_if(false);
        (critical + (odds - 1.0) * ordinary) / odds
    }

    /// The value of an undecided fight at a leaf of the search.
    fn estimate(&self, fight: Fight) -> f64 {
        let score = self.policy.score(self.arena, fight);
        // This rises smoothly from -PLAYOUT_WIN for a clear loss to PLAYOUT_WIN for a clear win.
        let bonus = PLAYOUT_WIN * score / (score.abs() + CLOSE_SCORE);
        score + bonus
    }
}

/// How many turns deep the search can afford to go.
fn depth_for(arena: &Arena) -> u32 {
    let intents = arena.calm_skills.len();
    // Each skill may be critical or not, and there is the guard.
    let answers = 2 * arena.hero_skills.len() + 1;
    // Each level counts as at least two branches, which also keeps the logarithm's base above 1.
    let branches = intents.max(2) * answers.max(2);
    MAX_LEAVES.ilog(branches).clamp(1, MAX_DEPTH)
}
