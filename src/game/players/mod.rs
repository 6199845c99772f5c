//! Built-in players that serve any game: name one as its [`Computer`](crate::Game::Computer).
//!
//! | type | players | for |
//! |---|---|---|
//! | [`Search`] | `random`, `minimax:K`, `best` | a game without secrets |
//! | [`Random`] | `random` | any game with [`ViewRules`] |

pub(crate) mod lookahead;

use super::{Game, Limits, Side, Status, Strategy, ViewRules, chance};
use crate::text::{WordError, word};
use lookahead::Node;
use std::{convert::Infallible, fmt, ops::RangeInclusive, str::FromStr};

/// The depths that `minimax:K` takes.
const DEPTHS: RangeInclusive<u8> = 1..=12;

/// The player `random`, which takes any legal move, each as likely as the next. It is also `best`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Random;

impl<G: ViewRules> Strategy<G> for Random {
    const BEST: Random = Random;

    fn choose(
        self,
        view: &G::View,
        stone: G::Stone,
        seed: u64,
        _limits: &Limits,
    ) -> Option<G::Move> {
        if G::status_of(view) != Status::Turn(stone) {
            return None;
        }
        chance::pick(
            &mut chance::for_move(seed, stone, view),
            &G::legal_moves_of(view),
        )
    }
}

impl fmt::Display for Random {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad("random")
    }
}

impl FromStr for Random {
    type Err = WordError;

    fn from_str(name: &str) -> Result<Random, WordError> {
        word::named(
            name,
            &[("random", Random), ("best", Random)],
            "a player (random)",
        )
    }
}

/// The players for a game without secrets. They know nothing but the rules: they take a win that
/// they can force, avoid a loss that they can see, and otherwise let the seed decide.
///
/// A search visits at most 200,000 boards for a move, and then plays the best that it has found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Search {
    /// `random`: any legal move.
    Random,
    /// `minimax:K`: looks so many moves ahead, from 1 to 12.
    Minimax(u8),
    /// `best`: looks as far ahead as it can, and so plays a small game perfectly.
    Best,
}

impl Search {
    /// The same as [`Strategy::choose`], without having to name the game.
    pub fn choose<G: Game<View = G>>(
        self,
        board: &G,
        stone: G::Stone,
        seed: u64,
        limits: &Limits,
    ) -> Option<G::Move> {
        if self == Search::Random {
            return Strategy::<G>::choose(Random, board, stone, seed, limits);
        }
        let chance = &mut chance::for_move(seed, stone, board);
        let root = Board(board.clone());
        let Ok(best) =
            lookahead::best_move(&root, Side::of::<G>(stone), self.depth(), chance, limits);
        best
    }

    /// How many moves it looks ahead.
    pub(crate) fn depth(self) -> u8 {
        match self {
            Search::Random => 0,
            Search::Minimax(depth) => depth,
            Search::Best => u8::MAX,
        }
    }
}

impl<G: Game<View = G>> Strategy<G> for Search {
    const BEST: Search = Search::Best;

    fn choose(self, board: &G, stone: G::Stone, seed: u64, limits: &Limits) -> Option<G::Move> {
        Search::choose(self, board, stone, seed, limits)
    }
}

/// A typed board, as a search sees it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Board<G>(G);

impl<G: Game> Node for Board<G> {
    type Move = G::Move;
    type Error = Infallible;

    const BUDGET: u32 = 200_000;

    fn status(&self) -> Status<Side> {
        self.0.status().map(Side::of::<G>)
    }

    fn moves(&self) -> Result<Vec<G::Move>, Infallible> {
        Ok(self.0.legal_moves())
    }

    fn after(&self, chosen: &G::Move) -> Result<Option<Self>, Infallible> {
        Ok(self.0.play(*chosen).ok().map(Board))
    }
}

impl fmt::Display for Search {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Search::Random => write!(f, "random"),
            Search::Minimax(depth) => write!(f, "minimax:{depth}"),
            Search::Best => write!(f, "best"),
        }
    }
}

impl FromStr for Search {
    type Err = WordError;

    fn from_str(name: &str) -> Result<Search, WordError> {
        let expected = "a player (random, minimax:1 to minimax:12, or best)";
        match name.trim().to_ascii_lowercase().strip_prefix("minimax:") {
            Some(depth) => word::number(depth, DEPTHS)
                .map(Search::Minimax)
                .map_err(|_| WordError::new(name, expected)),
            None => word::named(
                name,
                &[("random", Search::Random), ("best", Search::Best)],
                expected,
            ),
        }
    }
}
