//! A run through the campaign, without its seed.

use super::{ATTRIBUTES, Arena, Attribute, Fight, Monster, Move, Player, Skill, Stone, TURN_LIMIT};
use crate::{
    game::{Status, list::List},
    games::souls::Content,
};

/// What both sides know: everything but the seed, which decides the critical hits.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) content: Content,
    /// The monster of each fight, as an index into the content's monsters. It is never empty.
    pub(crate) route: List<usize>,
    /// The index of the current fight in the route.
    pub(crate) fight_index: usize,
    pub(crate) hero: Player,
    pub(crate) monster: Monster,
    /// The damage that a guard has earned, which is added to the hero's next hit.
    pub(crate) riposte: u32,
    /// The number of the turn in the current fight, from 1.
    pub(crate) turn: u32,
    /// The index of the skill that the monster has announced.
    pub(crate) intent: Option<usize>,
}

impl View {
    /// The first turn of the first fight.
    pub(crate) fn start(content: Content, hero: Player, route: List<usize>) -> View {
        let monster = content.monsters()[route[0]].clone();
        View {
            content,
            route,
            fight_index: 0,
            hero,
            monster,
            riposte: 0,
            turn: 1,
            intent: None,
        }
    }

    /// The hero.
    pub fn hero(&self) -> &Player {
        &self.hero
    }

    /// The monster of the current fight.
    pub fn monster(&self) -> &Monster {
        &self.monster
    }

    /// The damage that a guard has earned, which is added to the hero's next hit.
    pub fn riposte(&self) -> u32 {
        self.riposte
    }

    /// The number of the turn in the current fight, from 1.
    pub fn turn_number(&self) -> u32 {
        self.turn
    }

    /// The skill that the monster has announced and paid for, if the hero has yet to answer it.
    pub fn intent(&self) -> Option<&Skill> {
        self.monster.skill_set.get(self.intent?)
    }

    /// The monster of each fight of the run, as it is at the start of its fight.
    pub fn route(&self) -> impl DoubleEndedIterator<Item = &Monster> + ExactSizeIterator {
        self.route
            .iter()
            .map(|&index| &self.content.monsters()[index])
    }

    /// How many monsters have fallen.
    pub fn fights_won(&self) -> usize {
        if self.monster.health.is_empty() {
            self.fight_index + 1
        } else {
            self.fight_index
        }
    }

    /// Whether the hero has won a fight, and has to choose what to raise before the next one.
    pub fn is_levelling_up(&self) -> bool {
        self.monster.health.is_empty() && self.fights_won() < self.route.len()
    }

    /// The skill that the hero learns with the level-up that is due, if any.
    pub(crate) fn new_skill(&self) -> Option<&Skill> {
        let reward = self.monster.reward.as_ref()?;
        let is_new = !self.hero.skill_set.contains(reward);
        (is_new && self.is_levelling_up()).then_some(reward)
    }

    /// The hero, or the monster of the current fight.
    pub(crate) fn fighter(&self, stone: Stone) -> &Player {
        match stone {
            Stone::Hero => &self.hero,
            Stone::Monster => &self.monster,
        }
    }

    /// Whose turn it is, or how the run ended.
    pub fn status(&self) -> Status<Stone> {
        if self.hero.health.is_empty() {
            Status::Won(Stone::Monster)
        } else if self.fights_won() == self.route.len() {
            Status::Won(Stone::Hero)
        } else if self.turn > TURN_LIMIT {
            Status::Draw
        } else if self.intent.is_some() || self.is_levelling_up() {
            Status::Turn(Stone::Hero)
        } else {
            Status::Turn(Stone::Monster)
        }
    }

    /// Every move that the side whose turn it is may make. There are none once the run is over.
    pub fn legal_moves(&self) -> Vec<Move> {
        let Status::Turn(stone) = self.status() else {
            return Vec::new();
        };
        if self.is_levelling_up() {
            return ATTRIBUTES.map(Move::LevelUp).into();
        }
        let arena = self.arena();
        let fight = self.fight();
        match stone {
            Stone::Hero => fight.actions(&arena).map(Move::from).collect(),
            Stone::Monster => fight.intents(&arena).map(Move::for_skill).collect(),
        }
    }

    /// The figures that stay the same during the current fight.
    pub(crate) fn arena(&self) -> Arena {
        Arena::new(&self.hero, &self.monster)
    }

    /// The figures that change during the current fight.
    pub(crate) fn fight(&self) -> Fight {
        Fight {
            riposte: self.riposte,
            turn: self.turn,
            ..Fight::new(&self.hero, &self.monster)
        }
    }

    /// The same run with the figures of `fight`, and with this announced skill.
    pub(crate) fn with_fight(&self, fight: Fight, intent: Option<usize>) -> View {
        let hero = Player {
            health: fight.hero_health,
            mana: fight.hero_mana,
            ..self.hero.clone()
        };
        let body = Player {
            health: fight.monster_health,
            mana: fight.monster_mana,
            ..self.monster.body.clone()
        };
        let monster = Monster {
            body,
            rage: fight.rage,
            ..self.monster.clone()
        };
        View {
            hero,
            monster,
            riposte: fight.riposte,
            turn: fight.turn,
            intent,
            ..self.clone()
        }
    }

    /// The start of the next fight, if there is one. Before it, the hero levels up by `choice`, and
    /// learns the current monster's reward.
    pub(crate) fn next_fight(&self, choice: Attribute) -> Option<View> {
        let fight_index = self.fight_index + 1;
        let monster = self.route().nth(fight_index)?.clone();
        let reward = self.monster.reward.clone();
        let hero = self.hero.level_up(choice).add_skills(reward);
        Some(View {
            fight_index,
            hero,
            monster,
            riposte: 0,
            turn: 1,
            intent: None,
            ..self.clone()
        })
    }
}
