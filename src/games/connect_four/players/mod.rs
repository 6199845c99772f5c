//! The built-in players.

mod engine;
mod evaluation;
mod minimax;
mod solver;
#[cfg(test)]
mod tests;

#[cfg(feature = "lab")]
pub use engine::lab;
pub use solver::{SolveError, Solver};

use super::{Board, Column, Stone};
use crate::{
    game::{Game, Limits, Status, Strategy, chance, notation},
    text::WordError,
};
use nom::{Parser, branch::alt, bytes::complete::tag_no_case, sequence::preceded};
use rand::RngExt;
use std::{fmt, str::FromStr};

/// Off 7×6, `best` tries for an exact answer with so many nodes, and then looks ahead with so many.
pub(super) const EXACT_NODES: u64 = 3_000_000;
const LOOK_AHEAD_NODES: u64 = 2_000_000;
/// The look-ahead that `best` keeps in hand on 7×6, in case it is stopped: under a millisecond.
const RESERVE_NODES: u64 = 5_000;

/// A built-in player: `random`, `minimax:K` or `best`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Computer {
    /// Any open column.
    Random,
    /// Looks so many stones ahead, from 1 to 12; the seed decides between equal moves.
    Minimax(u8),
    /// Perfect on 7×6, and on other sizes once the end is in reach.
    Best,
}

impl Strategy<Board> for Computer {
    const BEST: Computer = Computer::Best;

    fn choose(self, board: &Board, stone: Stone, seed: u64, limits: &Limits) -> Option<Column> {
        if board.status() != Status::Turn(stone) {
            return None;
        }
        let chance = || chance::for_move(seed, stone, board);
        match self {
            Computer::Random => chance::pick(&mut chance(), &board.legal_moves()),
            Computer::Minimax(depth) => {
                let (mut columns, mut chance) = (board.grid.central_columns(), chance());
                columns.sort_by_cached_key(|_| chance.random::<u32>());
                minimax::search(
                    board.grid,
                    &columns,
                    depth.clamp(1, 12).into(),
                    u64::MAX,
                    &limits.stop,
                )
                .map(Column::at)
            }
            Computer::Best => best(board, limits),
        }
    }
}

fn best(board: &Board, limits: &Limits) -> Option<Column> {
    let look_ahead = |nodes| {
        minimax::search(
            board.grid,
            &board.grid.central_columns(),
            u32::MAX,
            nodes,
            &limits.stop,
        )
        .map(Column::at)
    };
    let exact = || {
        Solver::new(limits)
            .with_node_limit(EXACT_NODES)
            .best_move(board)
            .ok()
    };
    let standard = (board.columns(), board.rows()) == (7, 6);
    if limits.stop.is_armed() {
        // A stopped exact search has no move to show, so the other one goes first.
        let reserve = look_ahead(if standard {
            RESERVE_NODES
        } else {
            LOOK_AHEAD_NODES
        });
        exact().or(reserve)
    } else {
        exact().or_else(|| look_ahead(LOOK_AHEAD_NODES))
    }
}

impl FromStr for Computer {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Computer, WordError> {
        let depth = notation::number().map_opt(|depth| {
            (1..=12)
                .contains(&depth)
                .then_some(Computer::Minimax(depth as u8))
        });
        let player = alt((
            tag_no_case("random").map(|_| Computer::Random),
            tag_no_case("best").map(|_| Computer::Best),
            preceded(tag_no_case("minimax:"), depth),
        ));
        notation::word(
            word,
            player,
            "a connect4 player (random, minimax:1 to minimax:12, or best)",
        )
    }
}

impl fmt::Display for Computer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Computer::Random => write!(f, "random"),
            Computer::Minimax(depth) => write!(f, "minimax:{depth}"),
            Computer::Best => write!(f, "best"),
        }
    }
}
