//! What each answer to the announced skill would lead to. It helps a person to choose.

use super::{Action, Arena, Fight};

/// The most important consequence of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consequence {
    MonsterFalls,
    HeroFalls,
    Interrupts,
    NothingSpecial,
}

/// What an answer does if it is no critical hit. So it does not depend on the seed.
pub struct Forecast {
    pub consequence: Consequence,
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
        let consequence = if after.monster_health.is_empty() {
            Consequence::MonsterFalls
        } else if after.hero_health.is_empty() {
            Consequence::HeroFalls
        } else if events.interrupted {
            Consequence::Interrupts
        } else {
            Consequence::NothingSpecial
        };
        Forecast {
            consequence,
            taken: events.taken,
            mana_gained: after.hero_mana.value.saturating_sub(fight.hero_mana.value),
            riposte: after.riposte,
        }
    }
}
