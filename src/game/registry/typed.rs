//! Puts any Rust game behind [`AnyGame`], [`AnyBoard`] and [`AnyView`].

use super::{AnyBoard, AnyGame, AnyView, GameError, Position, Screen, Turn};
use crate::{
    game::{self, BoardError, Game, Limits, Options, Show, Side, Status, Strategy},
    text::WordError,
};
use std::{fmt, marker::PhantomData};

/// What a game can do beyond [`AnyGame`] if it is written in Rust. The protocol and the terminal
/// need this.
pub trait RustGame: AnyGame {
    fn read_view(&self, text: &str) -> Result<Box<dyn AnyView>, BoardError>;

    fn read_stone(&self, word: &str) -> Result<Side, WordError>;

    /// Checks that `word` has the form of a move, whether the rules allow it or not.
    fn check_move(&self, word: &str) -> Result<(), WordError>;

    /// The side that a person takes unless they ask for the other.
    fn person(&self) -> Side;

    /// What the game calls this side.
    fn stone(&self, side: Side) -> String;
}

/// Stands for the game `G`, and holds nothing.
pub struct TypedGame<G>(PhantomData<fn() -> G>);

impl<G> TypedGame<G> {
    pub const fn new() -> Self {
        TypedGame(PhantomData)
    }
}

impl<G: Show> AnyGame for TypedGame<G> {
    fn name(&self) -> &str {
        G::NAME
    }

    fn has_chance(&self, _rules: &Options) -> Result<bool, GameError> {
        Ok(G::CHANCE)
    }

    fn has_unused_seed(&self) -> bool {
        G::CHANCE && !G::DICE
    }

    fn start(&self, rules: &Options, seed: u64) -> Result<Position, GameError> {
        Ok(Position::new(G::start(rules, seed)?))
    }

    fn read_board(&self, text: &str) -> Result<Position, GameError> {
        Ok(Position::new(text.parse::<G>()?))
    }

    fn read_player(&self, name: Option<&str>) -> Result<String, WordError> {
        let player = name.map_or(Ok(G::Computer::BEST), str::parse)?;
        Ok(player.to_string())
    }
}

impl<G: Show> RustGame for TypedGame<G> {
    fn read_view(&self, text: &str) -> Result<Box<dyn AnyView>, BoardError> {
        Ok(Box::new(TypedView::<G>(text.parse()?)))
    }

    fn read_stone(&self, word: &str) -> Result<Side, WordError> {
        word.parse().map(Side::of::<G>)
    }

    fn check_move(&self, word: &str) -> Result<(), WordError> {
        word.parse::<G::Move>().map(drop)
    }

    fn person(&self) -> Side {
        Side::of::<G>(G::PERSON)
    }

    fn stone(&self, side: Side) -> String {
        side.stone::<G>().to_string()
    }
}

struct TypedView<G: Game>(G::View);

impl<G: Game> AnyView for TypedView<G> {
    fn describe(&self, side: Side, odds: bool) -> Options {
        G::describe(&self.0, side.stone::<G>(), odds)
            .into_iter()
            .collect()
    }

    fn choose(
        &self,
        player: &str,
        side: Side,
        seed: u64,
        limits: &Limits,
    ) -> Result<Option<String>, WordError> {
        let player: G::Computer = player.parse()?;
        let chosen = player.choose(&self.0, side.stone::<G>(), seed, limits);
        Ok(chosen.map(|chosen| chosen.to_string()))
    }
}

pub struct TypedBoard<G>(pub G);

impl<G: Game> TypedBoard<G> {
    fn view_of(&self, side: Side) -> TypedView<G> {
        TypedView(self.0.view(side.stone::<G>()))
    }
}

impl<G: Game> fmt::Display for TypedBoard<G> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl<G: Show> AnyBoard for TypedBoard<G> {
    fn status(&self) -> Status<Side> {
        self.0.status().map(Side::of::<G>)
    }

    fn stone(&self, side: Side) -> String {
        side.stone::<G>().to_string()
    }

    fn view(&self, side: Side) -> Result<String, GameError> {
        Ok(self.view_of(side).0.to_string())
    }

    fn legal_moves(&self) -> Result<Box<dyn Iterator<Item = String>>, GameError> {
        let moves = self.0.legal_moves().into_iter();
        Ok(Box::new(moves.map(|chosen| chosen.to_string())))
    }

    fn spielzug(&self, side: Option<Side>, chosen: Option<&str>) -> Result<Turn, GameError> {
        let chosen: Option<G::Move> = chosen.map(str::parse).transpose()?;
        let (next, played, message) = game::turn(&self.0, side.map(Side::stone::<G>), |_| chosen);
        let details = match played {
            Some(played) => next.details(&self.0, played).into_iter().collect(),
            None => Options::new(),
        };
        Ok(Turn {
            board: Position::new(next),
            played: played.map(|played| played.to_string()),
            message,
            details,
        })
    }

    fn choose(
        &self,
        player: &str,
        seed: u64,
        limits: &Limits,
    ) -> Result<Option<String>, GameError> {
        match self.status() {
            Status::Turn(side) => Ok(self.view_of(side).choose(player, side, seed, limits)?),
            Status::Won(_) | Status::Draw => Ok(None),
        }
    }

    fn figures(&self) -> Options {
        let figures = self.0.figures().into_iter();
        figures
            .map(|(key, number)| (key, number.to_string()))
            .collect()
    }

    fn facts(&self) -> Options {
        self.view_of(Side::First).describe(Side::First, false)
    }

    fn has_rules_of(&self, other: &Position) -> bool {
        other
            .board()
            .is_some_and(|other| self.0.has_rules_of(other))
    }

    fn seed(&self) -> u64 {
        self.0.seed()
    }

    fn merit(&self) -> Option<[i64; 2]> {
        self.0.merit()
    }

    fn balanced_openings(&self) -> &'static [&'static str] {
        self.0.balanced_openings()
    }

    fn screen(&self) -> Option<&dyn Screen> {
        Some(self)
    }
}
