//! The board and its moves.

use super::{Cell, Direction, Field, Outcome, Rules, Ship, Shot, View};
use crate::{
    game::{Game, Message, OptionError, Options, Status, ViewRules},
    games::battleship::{players::Computer, show::facts},
};

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// The side that places its ships first, and shoots first.
    First,
    /// The other side.
    Second,
}

impl Stone {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Stone {
        match self {
            Stone::First => Stone::Second,
            Stone::Second => Stone::First,
        }
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Places the next ship with its top-left segment on a cell: `B3h` or `B3v`.
    Place(Cell, Direction),
    /// Shoots at a cell: `B3`.
    Shoot(Cell),
}

impl Move {
    /// The move that places `ship`.
    pub(crate) fn placing(ship: Ship) -> Move {
        Move::Place(ship.start(), ship.direction())
    }
}

/// A valid Battleship board. `protocol/README.md` in the repository describes its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) seed: u64,
    /// Both fields, with no ship hidden.
    pub(crate) whole: View,
}

impl Board {
    /// Two empty fields. The computer's moves follow from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Board {
        let whole = View::before_first_shot(rules, Field::default(), Field::default());
        Board { seed, whole }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.whole.rules
    }

    /// The field on which the ships of `stone` lie.
    pub fn field(&self, stone: Stone) -> &Field {
        self.whole.field(stone)
    }

    /// Whether ships are still to be placed.
    pub fn is_placing(&self) -> bool {
        self.whole.is_placing()
    }

    /// The shot that led from `before` to this board, if it was one.
    pub(crate) fn shot_since(&self, before: &Board) -> Option<Shot> {
        let target = before.whole.shooter.other();
        self.field(target).shots().next_back()
    }
}

impl Game for Board {
    type Stone = Stone;
    type Move = Move;
    type View = View;
    type Computer = Computer;

    const NAME: &'static str = "battleship";
    const STONES: [Stone; 2] = [Stone::First, Stone::Second];
    const CHANCE: bool = true;
    const DICE: bool = false;

    fn start(rules: &Options, seed: u64) -> Result<Board, OptionError> {
        Ok(Board::new(Rules::from_options(rules)?, seed))
    }

    fn has_rules_of(&self, other: &Board) -> bool {
        self.rules() == other.rules()
    }

    fn status(&self) -> Status<Stone> {
        self.whole.status()
    }

    fn view(&self, stone: Stone) -> View {
        let other = stone.other();
        self.whole.with_field(other, self.field(other).hidden())
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.whole.legal_moves()
    }

    fn play(&self, chosen: Move) -> Result<Board, Message> {
        let Status::Turn(stone) = self.status() else {
            return Err(Message::NotYourTurn);
        };
        let rules = &self.whole.rules;
        let whole = match chosen {
            Move::Place(start, direction) => {
                let own = self.field(stone).with_ship(rules, start, direction)?;
                self.whole.with_field(stone, own)
            }
            Move::Shoot(_) if self.is_placing() => return Err(Message::NoSuchMove),
            Move::Shoot(cell) => {
                let (target, outcome) = self.whole.target().with_shot(rules, cell)?;
                self.whole.after_shot(target, outcome)
            }
        };
        Ok(Board { whole, ..*self })
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn describe(view: &View, stone: Stone, odds: bool) -> Vec<(&'static str, String)> {
        facts::describe(view, stone, odds)
    }

    fn details(&self, before: &Board, _played: Move) -> Vec<(&'static str, String)> {
        let Some(shot) = self.shot_since(before) else {
            return Vec::new();
        };
        match shot.outcome {
            Outcome::Miss => vec![("result", "miss".into())],
            Outcome::Hit => vec![("result", "hit".into())],
            Outcome::Sunk(length) => {
                vec![("result", "sunk".into()), ("length", length.to_string())]
            }
        }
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
