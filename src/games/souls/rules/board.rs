//! The board and its moves.

use crate::games::souls::{
    Attribute, Computer, Content, Monster, Player, View,
    rules::fight::{Action, CRITICAL_ODDS, Events, Fight},
    rules::player::ATTRIBUTES,
};
use crate::{
    game::{Game, Message, OptionError, Options, Status, chance},
    text::{WordError, joined},
};
use rand::RngExt;

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Answers each announced skill, and levels up.
    Hero,
    /// Plays every monster of the run, and begins each turn.
    Monster,
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Uses, or as the monster announces, the skill with this number, from 1.
    Skill(u32),
    /// The hero blocks much of the announced blow, and hits harder next time: `guard`.
    Guard,
    /// The hero's choice after a fight: `health`, `power` or `mana`.
    LevelUp(Attribute),
}

impl From<Action> for Move {
    fn from(action: Action) -> Move {
        if let Action::Skill(index) = action {
            Move::Skill(index as u32 + 1)
        } else {
            Move::Guard
        }
    }
}

/// A valid Souls board. `protocol/README.md` in the repository describes its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) seed: u64,
    pub(crate) run: View,
}

impl Board {
    /// The start of a run as `class`. The encounters and the critical hits follow from `seed`.
    ///
    /// # Errors
    /// If the content has no such class.
    pub fn new(content: Content, class: &str, seed: u64) -> Result<Board, OptionError> {
        let names = || {
            joined(
                content
                    .classes()
                    .iter()
                    .map(|class| class.name().to_lowercase()),
                ", ",
            )
        };
        let hero = content
            .class(class)
            .ok_or_else(|| OptionError::value("class", class, format!("a class ({})", names())))?
            .clone();
        let chance = &mut chance::chance(seed, "route");
        // A monster is not met twice in a row if the stage has another.
        let route = content.campaign().iter().scan(None, |last, stage| {
            let others: Vec<usize> = stage
                .iter()
                .copied()
                .filter(|&monster| Some(monster) != *last)
                .collect();
            *last = chance::pick(chance, &others).or(*last);
            *last
        });
        Ok(Board {
            seed,
            run: View::start(content.clone(), hero, route.collect()),
        })
    }

    /// The hero.
    pub fn hero(&self) -> &Player {
        self.run.hero()
    }

    /// The monster of the current fight.
    pub fn monster(&self) -> &Monster {
        self.run.monster()
    }

    /// The action for a move in a fight, by the side whose turn it is.
    fn action(&self, chosen: Move) -> Result<Action, Message> {
        let actor: &Player = if self.run.intent.is_some() {
            self.hero()
        } else {
            self.monster()
        };
        match chosen {
            Move::Skill(number @ 1..) if !self.run.is_levelling_up() => {
                match actor.skill_set.get(number as usize - 1) {
                    Some(skill) if skill.mana_cost() <= actor.mana() => {
                        Ok(Action::Skill(number as usize - 1))
                    }
                    Some(_) => Err(Message::UsedUp),
                    None => Err(Message::NoSuchMove),
                }
            }
            Move::Guard if self.run.intent.is_some() => Ok(Action::Guard),
            _ => Err(Message::NoSuchMove),
        }
    }

    /// How the turn ends if the hero answers the announced skill with `chosen`.
    pub(crate) fn resolved(&self, chosen: Move) -> Result<(Fight, Events), Message> {
        let critical =
            chance::for_move(self.seed, "critical", &self.run).random_range(0..CRITICAL_ODDS) == 0;
        Ok(self.run.fight().resolved(
            &self.run.arena(),
            self.run.intent.ok_or(Message::NoSuchMove)?,
            self.action(chosen)?,
            critical,
        ))
    }
}

pub(crate) fn content(rules: &Options) -> Result<Content, OptionError> {
    let read = |word: &str| {
        word.parse()
            .map_err(|cause| WordError::new(word, format!("content: {cause}")))
    };
    Ok(rules.read("content", read)?.unwrap_or_default())
}

impl Game for Board {
    type Stone = Stone;
    type Move = Move;
    type View = View;
    type Computer = Computer;

    const NAME: &'static str = "souls";
    const STONES: [Stone; 2] = [Stone::Monster, Stone::Hero];
    const CHANCE: bool = true;

    fn start(rules: &Options, seed: u64) -> Result<Board, OptionError> {
        rules.only(&["class", "content"])?;
        let content = content(rules)?;
        Board::new(
            content.clone(),
            rules.get("class").unwrap_or(content.classes()[0].name()),
            seed,
        )
    }

    fn status(&self) -> Status<Stone> {
        self.run.status()
    }

    fn view(&self, _stone: Stone) -> View {
        self.run.clone()
    }

    fn legal_moves(&self) -> Vec<Move> {
        let (fight, arena) = (self.run.fight(), &self.run.arena());
        match self.status() {
            Status::Turn(_) if self.run.is_levelling_up() => ATTRIBUTES.map(Move::LevelUp).into(),
            Status::Turn(Stone::Hero) => fight.actions(arena).map(Move::from).collect(),
            Status::Turn(Stone::Monster) => fight
                .announcements(arena)
                .map(|index| Action::Skill(index).into())
                .collect(),
            _ => Vec::new(),
        }
    }

    fn play(&self, chosen: Move) -> Result<Board, Message> {
        let run = match (self.status(), chosen) {
            (Status::Won(_) | Status::Draw, _) => return Err(Message::NotYourTurn),
            (_, Move::LevelUp(choice)) => self
                .run
                .advanced(choice)
                .filter(|_| self.run.is_levelling_up())
                .ok_or(Message::NoSuchMove)?,
            (Status::Turn(Stone::Hero), _) => self.run.with_fight(self.resolved(chosen)?.0, None),
            (Status::Turn(Stone::Monster), _) => {
                let Action::Skill(intent) = self.action(chosen)? else {
                    return Err(Message::NoSuchMove);
                };
                self.run.with_fight(
                    self.run.fight().announced(&self.run.arena(), intent),
                    Some(intent),
                )
            }
        };
        Ok(Board { run, ..*self })
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn details(&self, before: &Board, played: Move) -> Vec<(&'static str, String)> {
        if let Some(skill) = self.run.intent() {
            return vec![
                ("intent", skill.kind().to_string()),
                ("amount", skill.amount(self.monster().power()).to_string()),
            ];
        }
        let Ok((_, events)) = before.resolved(played) else {
            return vec![("level", self.hero().level().to_string())];
        };
        let Events {
            dealt,
            critical,
            healed,
            interrupted,
            blocked,
            taken,
            monster_healed,
            enraged,
        } = events;
        let numbers = [
            ("dealt", dealt),
            ("healed", healed),
            ("blocked", blocked),
            ("taken", taken),
            ("monster-healed", monster_healed),
        ];
        let flags = [
            ("critical", critical),
            ("interrupted", interrupted),
            ("rage", enraged),
            ("slain", self.monster().health() == 0),
        ];
        let numbers = numbers
            .into_iter()
            .filter(|&(_, number)| number > 0)
            .map(|(key, number)| (key, number.to_string()));
        numbers
            .chain(
                flags
                    .into_iter()
                    .filter(|&(_, set)| set)
                    .map(|(key, _)| (key, "yes".into())),
            )
            .collect()
    }

    fn describe(view: &View, _stone: Stone, _odds: bool) -> Vec<(&'static str, String)> {
        super::facts::facts(view)
    }

    fn merit(&self) -> Option<[i64; 2]> {
        Some([self.run.fights_won() as i64, self.hero().health().into()])
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        let figures = [
            ("fights", self.run.fights_won() as i64),
            ("health", self.hero().health().into()),
        ];
        if matches!(self.status(), Status::Turn(_)) {
            Vec::new()
        } else {
            figures.into()
        }
    }
}
