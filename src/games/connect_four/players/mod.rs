//! The built-in players, and the searches behind them.
//!
//! `minimax` looks a few moves ahead, and asks `evaluation` how good the positions there look.
//! `solver` looks to the very end of the game, with the help of `engine`.

mod engine;
mod evaluation;
mod memory_cache;
mod minimax;
mod outlook;
mod review;
mod solver;
#[cfg(test)]
mod tests;

#[cfg(feature = "lab")]
pub use engine::lab;
pub use outlook::Outlook;
pub use solver::{SolveError, Solver};

use super::rules::{Board, Column, Grid, STANDARD_COLUMNS, STANDARD_ROWS, Stone};
use crate::{
    game::{
        Game, Limits, Status, Strategy,
        chance::{self, Chance},
        notation,
        players::Random,
    },
    text::WordError,
};
use minimax::Budget;
use nom::{
    Parser, branch::alt, bytes::complete::tag_no_case, combinator::verify, sequence::preceded,
};
use rand::RngExt;
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// The depths that `minimax:K` takes.
const DEPTHS: RangeInclusive<u8> = 1..=12;

/// On boards other than 7×6, `best` tries for an exact answer with so many nodes.
const EXACT_NODES: u64 = 1_000_000;
/// If that is not enough, it looks ahead with so many nodes.
const LOOK_AHEAD_NODES: u64 = 2_000_000;
/// On 7×6, `best` needs a look-ahead only in case it is stopped. This one takes under a millisecond.
const FALLBACK_NODES: u64 = 5_000;

/// 2⁶⁴ divided by the golden ratio. The tables of all searches multiply a key by it, which mixes
/// every bit of the key into the highest bits of the product (Fibonacci hashing).
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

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
        match self {
            Computer::Random => Strategy::<Board>::choose(Random, board, stone, seed, limits),
            Computer::Minimax(depth) => {
                let chance = chance::for_move(seed, stone, board);
                minimax_move(board, depth, chance, limits)
            }
            Computer::Best => best_move(board, limits),
        }
    }
}

fn minimax_move(board: &Board, depth: u8, mut chance: Chance, limits: &Limits) -> Option<Column> {
    // Of equal moves the search takes the first, so the columns are shuffled: each draws a number.
    let mut columns = columns_from_centre(board.grid);
    columns.sort_by_cached_key(|_| chance.random::<u32>());
    let depth = depth.clamp(*DEPTHS.start(), *DEPTHS.end());
    let budget = Budget::depth(depth.into());
    minimax::search(board.grid, &columns, budget, &limits.stop).map(Column::from_index)
}

fn best_move(board: &Board, limits: &Limits) -> Option<Column> {
    // More time does not lift the node limit here, or each early move on a large board would use it all up.
    let limits = &Limits {
        has_node_limit: true,
        ..limits.clone()
    };
    let exact_move = || quick_solver(limits).best_move(board).ok();
    if !limits.wants_move_if_stopped {
        return exact_move().or_else(|| look_ahead(board, LOOK_AHEAD_NODES, limits));
    }
    // An exact search that is stopped has no move to show, so the look-ahead goes first.
    let nodes = match (board.columns(), board.rows()) {
        (STANDARD_COLUMNS, STANDARD_ROWS) => FALLBACK_NODES,
        _ => LOOK_AHEAD_NODES,
    };
    let fallback = look_ahead(board, nodes, limits);
    exact_move().or(fallback)
}

/// A solver whose node limit, unless that is lifted, suits somebody who waits for a move or a hint.
pub fn quick_solver(limits: &Limits) -> Solver {
    Solver::new(limits).with_node_limit(EXACT_NODES)
}

/// The best move of the deepest minimax search that so many `nodes` allow.
fn look_ahead(board: &Board, nodes: u64, limits: &Limits) -> Option<Column> {
    let columns = columns_from_centre(board.grid);
    let budget = Budget::nodes(nodes);
    minimax::search(board.grid, &columns, budget, &limits.stop).map(Column::from_index)
}

/// The columns with room, from the centre outwards, and left before right.
fn columns_from_centre(grid: Grid) -> Vec<usize> {
    let mut columns: Vec<usize> = grid.open_columns().collect();
    columns.sort_by_key(|&column| distance_from_centre(column, grid.columns));
    columns
}

/// How far `column` is from the centre of a board with so many `columns`, in half columns.
fn distance_from_centre(column: usize, columns: usize) -> usize {
    (2 * column + 1).abs_diff(columns)
}

impl FromStr for Computer {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Computer, WordError> {
        let depth = verify(notation::byte(), |depth| DEPTHS.contains(depth));
        let player = alt((
            tag_no_case("random").map(|_| Computer::Random),
            tag_no_case("best").map(|_| Computer::Best),
            preceded(tag_no_case("minimax:"), depth).map(Computer::Minimax),
        ));
        let expected = "a connect4 player (random, minimax:1 to minimax:12, or best)";
        notation::word(word, player, expected)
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
