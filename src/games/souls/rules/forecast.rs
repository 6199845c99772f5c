//! What each answer to the announced skill would lead to. It helps a person to choose.

use super::{Action, Arena, Fight};

/// The most important consequence of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    MonsterFalls,
    HeroFalls,
    Interrupts,
    NothingSpecial,
}

/// What an answer does if it is no critical hit. So it does not depend on the seed.
pub struct Forecast {
    pub outcome: Outcome,
    /// The damage that the hero takes.
    pub taken: u32,
    /// The mana that the hero gains, which only a guard does.
    pub mana_gained: u32,
    /// What is then added to the hero's next hit.
    pub riposte: u32,
}

impl Forecast {
    /// The forecast for answering the announced skill `intent` with `action`.
    pub fn new(arena: &Arena, fight: Fight, intent: usize, action: Action) -> Forecast {
        let critical = false;
        let (after, events) = fight.resolve(arena, intent, action, critical);
        let outcome = if after.monster_health.is_empty() {
            Outcome::MonsterFalls
        } else if after.hero_health.is_empty() {
            Outcome::HeroFalls
        } else if events.interrupted {
            Outcome::Interrupts
        } else {
            Outcome::NothingSpecial
        };
        Forecast {
            outcome,
            taken: events.taken,
            mana_gained: after.hero_mana.value.saturating_sub(fight.hero_mana.value),
            riposte: after.riposte,
        }
    }
}
