//! A run through the campaign, without its seed.

use crate::game::{Status, list::List};
use crate::games::souls::{
    Attribute, Content, Monster, Player, Skill, Stone,
    rules::fight::{Arena, Fight, TURN_LIMIT},
};

/// What both sides know: everything but the seed, and so not which hits will be critical.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct View {
    pub(crate) content: Content,
    /// The monster of each fight, by its place in the content.
    pub(crate) route: List<usize>,
    /// The current fight, from 0.
    pub(crate) stage: usize,
    pub(crate) hero: Player,
    pub(crate) monster: Monster,
    pub(crate) riposte: u32,
    pub(crate) turn: u32,
    /// The index of the skill that the monster has announced.
    pub(crate) intent: Option<usize>,
}

impl View {
    pub(crate) fn start(content: Content, hero: Player, route: List<usize>) -> View {
        let monster = content.monsters()[route[0]].clone();
        View {
            content,
            route,
            stage: 0,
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

    /// The skill that the monster has announced and paid for.
    pub fn intent(&self) -> Option<&Skill> {
        self.monster.skill_set.get(self.intent?)
    }

    /// The monster of each fight of the run, unhurt.
    pub fn route(&self) -> impl DoubleEndedIterator<Item = &Monster> + ExactSizeIterator {
        self.route
            .iter()
            .map(|&index| &self.content.monsters()[index])
    }

    /// How many monsters have fallen.
    pub fn fights_won(&self) -> usize {
        self.stage + usize::from(self.monster.health() == 0)
    }

    /// Whether the hero has to choose what to raise.
    pub fn is_levelling_up(&self) -> bool {
        self.monster.health() == 0 && self.fights_won() < self.route.len()
    }

    pub(crate) fn status(&self) -> Status<Stone> {
        match self.intent {
            _ if self.hero.health() == 0 => Status::Won(Stone::Monster),
            _ if self.fights_won() == self.route.len() => Status::Won(Stone::Hero),
            _ if self.turn > TURN_LIMIT => Status::Draw,
            None if !self.is_levelling_up() => Status::Turn(Stone::Monster),
            _ => Status::Turn(Stone::Hero),
        }
    }

    pub(crate) fn arena(&self) -> Arena {
        Arena::new(&self.hero, &self.monster)
    }

    pub(crate) fn fight(&self) -> Fight {
        Fight {
            riposte: self.riposte,
            turn: self.turn,
            ..Fight::of(&self.hero, &self.monster)
        }
    }

    pub(crate) fn with_fight(&self, fight: Fight, intent: Option<usize>) -> View {
        let body = Player {
            health: fight.foe_health,
            mana: fight.foe_mana,
            ..self.monster.body.clone()
        };
        View {
            hero: Player {
                health: fight.health,
                mana: fight.mana,
                ..self.hero.clone()
            },
            monster: Monster {
                body,
                rage: fight.rage,
                ..self.monster.clone()
            },
            riposte: fight.riposte,
            turn: fight.turn,
            intent,
            ..self.clone()
        }
    }

    /// The start of the next fight, if there is one.
    pub(crate) fn advanced(&self, choice: Attribute) -> Option<View> {
        let hero = self
            .monster
            .reward
            .iter()
            .cloned()
            .fold(self.hero.level_up(choice), |hero, skill| {
                hero.add_skill(skill)
            });
        let monster = self.route().nth(self.stage + 1)?.clone();
        Some(View {
            stage: self.stage + 1,
            hero,
            monster,
            riposte: 0,
            turn: 1,
            intent: None,
            ..self.clone()
        })
    }
}
