//! Decides whether the numbers in a board's text make a board that the rules allow.

use super::{ATTRIBUTES, Attribute, Fight, Monster, Player, TURN_LIMIT, View};
use crate::{
    game::{BoardError, list::List},
    games::souls::Content,
};
use std::iter::repeat_n;

/// A view as its text gives it, before any rule has been checked. All its numbers count from 1.
pub struct UncheckedView {
    pub class: String,
    /// The number of each fight's monster in the content.
    pub route: Vec<u32>,
    /// The number of the current fight in the route.
    pub fight_number: u32,
    /// The hero's power.
    pub power: u32,
    pub fight: Fight,
    /// The number of the skill that the monster has announced.
    pub intent: Option<u32>,
}

impl UncheckedView {
    /// Rebuilds the run from its start up to the current fight, and compares the figures with it.
    pub fn check(&self, content: Content) -> Result<View, BoardError> {
        let Some(class) = content.class(&self.class).cloned() else {
            return Err(BoardError::impossible("no-such-class"));
        };
        let route = self.checked_route(content.campaign())?;
        let fight_exists = (1..=route.len()).contains(&(self.fight_number as usize));
        BoardError::require(fight_exists, "no-such-fight")?;

        let start = View::start(content, class, route);
        let Some(run) = self.replay_level_ups(start) else {
            return Err(BoardError::impossible("no-level-ups-give-this-hero"));
        };
        check_fight(self.fight, &run)?;
        let intent = self.checked_intent(&run.monster)?;
        Ok(run.with_fight(self.fight, intent))
    }

    /// The route as indices into the content's monsters. It must have one monster of each stage.
    fn checked_route(&self, campaign: &[Vec<usize>]) -> Result<List<usize>, BoardError> {
        let error = || BoardError::impossible("route-is-not-one-of-the-campaign");
        if self.route.len() != campaign.len() {
            return Err(error());
        }
        let stops = self.route.iter().zip(campaign);
        stops
            .map(|(&number, stage)| match (number as usize).checked_sub(1) {
                Some(monster) if stage.contains(&monster) => Ok(monster),
                _ => Err(error()),
            })
            .collect()
    }

    /// What the text says about one of the hero's attributes.
    fn attribute(&self, attribute: Attribute) -> u32 {
        match attribute {
            Attribute::Health => self.fight.hero_health.max,
            Attribute::Power => self.power,
            Attribute::Mana => self.fight.hero_mana.max,
        }
    }

    /// The level-ups that raise a hero of this `class` to the attributes in the text, or as near
    /// as they come from below. The text does not tell their order, which makes no difference.
    fn level_ups(&self, class: &Player) -> impl Iterator<Item = Attribute> {
        ATTRIBUTES.into_iter().flat_map(|choice| {
            let gain = self
                .attribute(choice)
                .saturating_sub(class.attribute(choice));
            let times = gain / class.growth.of(choice);
            repeat_n(choice, times as usize)
        })
    }

    /// The start of the current fight, if one level-up for each earlier fight gives this very hero.
    fn replay_level_ups(&self, start: View) -> Option<View> {
        let mut run = start.clone();
        for choice in self.level_ups(&start.hero) {
            run = run.next_fight(choice)?;
        }
        let agrees = |attribute| run.hero.attribute(attribute) == self.attribute(attribute);
        if run.hero.level == self.fight_number && ATTRIBUTES.into_iter().all(agrees) {
            Some(run)
        } else {
            None
        }
    }

    /// The announced skill as an index. The monster must have it, and the fight must be going on.
    fn checked_intent(&self, monster: &Monster) -> Result<Option<usize>, BoardError> {
        let Some(number) = self.intent else {
            return Ok(None);
        };
        let skill_exists = (1..=monster.skill_set.len()).contains(&(number as usize));
        BoardError::require(skill_exists && !self.fight.is_over(), "intent-out-of-range")?;
        Ok(Some(number as usize - 1))
    }
}

/// Checks the figures of `fight` against `run`, which stands at the start of that fight.
fn check_fight(fight: Fight, run: &View) -> Result<(), BoardError> {
    let arena = run.arena();

    let is_same_monster = fight.monster_health.max == run.monster.max_health()
        && fight.monster_mana.max == run.monster.max_mana();
    BoardError::require(is_same_monster, "monster-differs-from-the-content")?;

    let gauges = [
        fight.hero_health,
        fight.hero_mana,
        fight.monster_health,
        fight.monster_mana,
    ];
    let gauges_fit = gauges.iter().all(|gauge| gauge.value <= gauge.max);
    BoardError::require(gauges_fit, "health-or-mana-above-its-maximum")?;

    let rage_fits = match fight.rage {
        Some(turns) => arena.can_rage && turns <= arena.traits.rage_turns,
        None => true,
    };
    BoardError::require(rage_fits, "rage-out-of-range")?;

    // A riposte is a part of some blow, so it cannot be more than the monster's strongest skill.
    let mut threats = arena.raging_skills.iter();
    let riposte_fits = threats.any(|threat| fight.riposte <= threat.amount);
    BoardError::require(riposte_fits, "riposte-out-of-range")?;

    // The count goes on to the next turn only if the monster survives, as it has in a draw.
    let last_turn = if fight.monster_health.is_empty() {
        TURN_LIMIT
    } else {
        TURN_LIMIT + 1
    };
    BoardError::require((1..=last_turn).contains(&fight.turn), "turn-out-of-range")?;

    let both_have_fallen = fight.hero_health.is_empty() && fight.monster_health.is_empty();
    BoardError::require(!both_have_fallen, "both-sides-have-fallen")
}
