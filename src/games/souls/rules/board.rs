//! The board: how a run starts, and which moves it accepts.

use super::{
    Action, Attribute, CRITICAL_ODDS, Events, Fight, Monster, Move, Player, Stone, View, facts,
};
use crate::{
    game::{
        Game, Message, OptionError, Options, Status, ViewRules, chance,
        list::{List, Persistent},
    },
    games::souls::{Computer, Content},
    text::joined,
};
use rand::RngExt;

/// A valid Souls board. `protocol/README.md` in the repository describes its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) seed: u64,
    pub(crate) run: View,
}

impl Board {
    /// Starts a run with a hero of this `class`. The monsters on the route and the critical hits
    /// follow from `seed`.
    ///
    /// # Errors
    /// If the content has no such class.
    pub fn new(content: Content, class: &str, seed: u64) -> Result<Board, OptionError> {
        let Some(hero) = content.class(class).cloned() else {
            return Err(no_such_class(&content, class));
        };
        let route = draw_route(content.campaign(), seed);
        let run = View::start(content, hero, route);
        Ok(Board { seed, run })
    }

    /// The hero.
    pub fn hero(&self) -> &Player {
        self.run.hero()
    }

    /// The monster of the current fight.
    pub fn monster(&self) -> &Monster {
        self.run.monster()
    }

    /// The monster's move: it announces a skill.
    fn announce(&self, chosen: Move) -> Result<View, Message> {
        let Move::Skill(number) = chosen else {
            return Err(Message::NoSuchMove);
        };
        let intent = usable_skill(self.monster(), number)?;
        let fight = self.run.fight().announce(&self.run.arena(), intent);
        Ok(self.run.with_fight(fight, Some(intent)))
    }

    /// The hero's move in a fight: it answers the announced skill.
    fn answer(&self, chosen: Move) -> Result<View, Message> {
        let (fight, _) = self.resolve(chosen)?;
        Ok(self.run.with_fight(fight, None))
    }

    /// The hero's move between two fights.
    fn level_up(&self, choice: Attribute) -> Result<View, Message> {
        if !self.run.is_levelling_up() {
            return Err(Message::NoSuchMove);
        }
        self.run.next_fight(choice).ok_or(Message::NoSuchMove)
    }

    /// How the turn ends if the hero answers the announced skill with `chosen`.
    fn resolve(&self, chosen: Move) -> Result<(Fight, Events), Message> {
        let intent = self.run.intent.ok_or(Message::NoSuchMove)?;
        let action = match chosen {
            Move::Skill(number) => Action::Skill(usable_skill(self.hero(), number)?),
            Move::Guard => Action::Guard,
            Move::LevelUp(_) => return Err(Message::NoSuchMove),
        };
        let arena = self.run.arena();
        let fight = self.run.fight();
        Ok(fight.resolve(&arena, intent, action, self.is_critical()))
    }

    /// What happens if `chosen` is played. Returns `None` unless it is the hero's answer to a skill.
    pub(crate) fn events(&self, chosen: Move) -> Option<Events> {
        let (_, events) = self.resolve(chosen).ok()?;
        Some(events)
    }

    /// Whether a hit by the hero is critical in this turn, whichever skill it uses.
    fn is_critical(&self) -> bool {
        let mut chance = chance::for_move(self.seed, "critical", &self.run);
        chance.random_range(0..CRITICAL_ODDS) == 0
    }
}

fn no_such_class(content: &Content, given: &str) -> OptionError {
    let classes = content.classes().iter();
    let names = joined(classes.map(|class| class.name().to_lowercase()), ", ");
    OptionError::value("class", given, format!("a class ({names})"))
}

/// Picks one monster for each stage of the `campaign`. The same monster comes twice in a row only
/// if its second stage has no other.
fn draw_route(campaign: &[Vec<usize>], seed: u64) -> List<usize> {
    let chance = &mut chance::chance(seed, "route");
    let mut route = List::new();
    for stage in campaign {
        let others: Vec<usize> = stage
            .iter()
            .copied()
            .filter(|monster| Some(monster) != route.last())
            .collect();
        let monster = chance::pick(chance, &others).unwrap_or(stage[0]);
        route = route.pushed(monster);
    }
    route
}

/// The index of the skill with this `number`, if `fighter` has such a skill and can pay for it.
fn usable_skill(fighter: &Player, number: u32) -> Result<usize, Message> {
    let index = number.checked_sub(1).ok_or(Message::NoSuchMove)? as usize;
    match fighter.skill_set.get(index) {
        None => Err(Message::NoSuchMove),
        Some(skill) if skill.mana_cost() > fighter.mana() => Err(Message::UsedUp),
        Some(_) => Ok(index),
    }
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
        let content = Content::from_options(rules)?;
        let first_class = content.classes()[0].name();
        let class = rules.get("class").unwrap_or(first_class);
        Board::new(content.clone(), class, seed)
    }

    fn status(&self) -> Status<Stone> {
        self.run.status()
    }

    fn view(&self, _stone: Stone) -> View {
        self.run.clone()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.run.legal_moves()
    }

    fn play(&self, chosen: Move) -> Result<Board, Message> {
        let Status::Turn(stone) = self.status() else {
            return Err(Message::NotYourTurn);
        };
        let run = match (stone, chosen) {
            (Stone::Monster, _) => self.announce(chosen)?,
            (Stone::Hero, Move::LevelUp(choice)) => self.level_up(choice)?,
            (Stone::Hero, _) => self.answer(chosen)?,
        };
        Ok(Board { run, ..*self })
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn details(&self, before: &Board, played: Move) -> Vec<(&'static str, String)> {
        facts::details(before, played, self)
    }

    fn describe(view: &View, _stone: Stone, _odds: bool) -> Vec<(&'static str, String)> {
        facts::describe(view)
    }

    fn merit(&self) -> Option<[i64; 2]> {
        Some([self.run.fights_won() as i64, self.hero().health().into()])
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        if !self.status().is_over() {
            return Vec::new();
        }
        vec![
            ("fights", self.run.fights_won() as i64),
            ("health", self.hero().health().into()),
        ]
    }
}

impl ViewRules for Board {
    fn status_of(view: &View) -> Status<Stone> {
        view.status()
    }

    fn legal_moves_of(view: &View) -> Vec<Move> {
        view.legal_moves()
    }
}
