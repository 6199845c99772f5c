//! The board and its moves.

use super::{
    Cell, Direction, Field, Outcome, Rules, Shot, View,
    cell::{Cells, DIRECTIONS},
};
use crate::games::battleship::players::{Chart, Computer};
use crate::{
    game::{Game, Message, OptionError, Options, Status},
    text::joined,
};

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Places first, and shoots first.
    First,
    /// Places second.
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

/// A valid Battleship board. `protocol/README.md` in the repository describes its text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) seed: u64,
    /// With no ship hidden.
    pub(crate) whole: View,
}

impl Board {
    /// Two empty fields. The computer's moves follow from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Board {
        Board {
            seed,
            whole: View {
                rules,
                fields: Default::default(),
                shooter: Stone::First,
            },
        }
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
        self.field(before.whole.shooter.other()).shots().next_back()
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

    fn start(rules: &Options, seed: u64) -> Result<Board, OptionError> {
        Ok(Board::new(Rules::from_options(rules)?, seed))
    }

    fn status(&self) -> Status<Stone> {
        self.whole.status()
    }

    fn view(&self, stone: Stone) -> View {
        self.whole
            .with_field(stone.other(), self.field(stone.other()).hidden())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let area = self.whole.rules.area();
        match self.status() {
            Status::Turn(_) if self.is_placing() => {
                let places = area
                    .iter()
                    .flat_map(|cell| DIRECTIONS.map(|direction| Move::Place(cell, direction)));
                places.filter(|&place| self.play(place).is_ok()).collect()
            }
            Status::Turn(stone) => (area - self.field(stone.other()).shot_cells())
                .iter()
                .map(Move::Shoot)
                .collect(),
            _ => Vec::new(),
        }
    }

    fn play(&self, chosen: Move) -> Result<Board, Message> {
        let Status::Turn(stone) = self.status() else {
            return Err(Message::NotYourTurn);
        };
        let rules = &self.whole.rules;
        let whole = match chosen {
            Move::Place(start, direction) => {
                let field = Some(self.field(stone).with_ship(rules, start, direction)?)
                    .filter(|field| field.has_room(rules));
                self.whole.with_field(stone, field.ok_or(Message::UsedUp)?)
            }
            Move::Shoot(_) if self.is_placing() => return Err(Message::NoSuchMove),
            Move::Shoot(cell) => self.whole.with_shot(cell, Outcome::Miss)?.0,
        };
        Ok(Board { whole, ..*self })
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn describe(view: &View, stone: Stone, odds: bool) -> Vec<(&'static str, String)> {
        let field = |stone, [sunk, clear]: [&'static str; 2]| {
            let chart = Chart::new(&view.rules, view.field(stone));
            let struck: Cells = view
                .field(stone)
                .shots()
                .filter(|shot| shot.outcome != Outcome::Miss)
                .map(|shot| shot.cell)
                .collect();
            [
                (sunk, joined((struck - chart.hits).iter(), ",")),
                (clear, joined((chart.unshot - chart.covered()).iter(), ",")),
            ]
        };
        let odds = odds.then(|| {
            (
                "odds",
                joined(
                    view.odds(stone)
                        .into_iter()
                        .map(|(cell, odds)| format!("{cell}:{odds:.3}")),
                    ",",
                ),
            )
        });
        let fields = [
            field(Stone::First, ["first-sunk", "first-clear"]),
            field(Stone::Second, ["second-sunk", "second-clear"]),
        ];
        fields.into_iter().flatten().chain(odds).collect()
    }

    fn details(&self, before: &Board, _played: Move) -> Vec<(&'static str, String)> {
        match self.shot_since(before).map(|shot| shot.outcome) {
            None => Vec::new(),
            Some(Outcome::Miss) => vec![("result", "miss".into())],
            Some(Outcome::Hit) => vec![("result", "hit".into())],
            Some(Outcome::Sunk(length)) => {
                vec![("result", "sunk".into()), ("length", length.to_string())]
            }
        }
    }
}
