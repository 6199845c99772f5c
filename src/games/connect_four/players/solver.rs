//! Exact scores and perfect moves for a `Board`.

use super::engine::{
    book::Book,
    exact::{self, Test},
    general::General,
    instructions::Instructions,
    memory::Memory,
    node::Node,
    shape::{STANDARD, Shape},
    tuned::Tuned,
};
use super::{Outlook, columns_from_centre};
use crate::game::{Game, Limits, Status};
use crate::games::connect_four::rules::{Board, Column, Grid, bitboard};
use std::{
    error::Error,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

/// Off 7×6, one call gives up after so many nodes: some seconds.
const NODE_LIMIT: u64 = 60_000_000;

/// Why there is no exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Nobody is to move.
    GameOver,
    /// The stop signal was raised.
    Stopped,
    /// The board is not 7×6, and the search reached its node limit.
    NodeLimit,
    /// `columns × (rows + 1)` is more than 64.
    TooLarge,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            SolveError::GameOver => "the game is over",
            SolveError::Stopped => "no exact score within the time",
            SolveError::NodeLimit => {
                "no exact score within the node limit for boards other than 7x6"
            }
            SolveError::TooLarge => {
                "exact scores need a board whose columns x (rows + 1) is at most 64"
            }
        })
    }
}

impl Error for SolveError {}

/// The exact solver.
///
/// A score is for the side to move. 0 is a draw; a win is 22 less the number of stones that the winner
/// will have played; a loss is the negative of that. On other sizes, 22 becomes half the cells,
/// rounded up, plus 1.
///
/// All solvers with the same table size share one table, which only makes them faster.
///
/// ```
/// use spielzug::connect_four::Solver;
/// assert_eq!(Solver::default().solve(&"4453".parse()?), Ok(-2));
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    limits: Limits,
    memory: Arc<Memory>,
    instructions: Instructions,
    node_limit: u64,
}

impl Default for Solver {
    fn default() -> Solver {
        Solver::new(&Limits::default())
    }
}

impl Solver {
    /// A solver that keeps to `limits`. It allocates nothing until it has to search.
    pub fn new(limits: &Limits) -> Solver {
        static LATEST: Mutex<Option<Arc<Memory>>> = Mutex::new(None);
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        latest.take_if(|memory| memory.mib() != limits.table_mib);
        let memory = latest
            .get_or_insert_with(|| Arc::new(Memory::new(limits.table_mib)))
            .clone();
        Solver {
            limits: limits.clone(),
            memory,
            instructions: Instructions::fastest(),
            node_limit: NODE_LIMIT,
        }
    }

    pub(crate) fn with_node_limit(self, node_limit: u64) -> Solver {
        Solver { node_limit, ..self }
    }

    /// The score of the board.
    ///
    /// # Errors
    /// If the game is over, or the score is out of reach. On 7×6 it is in reach unless the solver is stopped.
    pub fn solve(&self, board: &Board) -> Result<i32, SolveError> {
        self.ask(board, |shape, node, mut test| {
            exact::score(shape, node, &mut test)
        })
    }

    /// Who wins with perfect play, and in how many moves. [`Outlook`] has an example.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn outlook(&self, board: &Board) -> Result<Outlook, SolveError> {
        let score = self.solve(board)?;
        Ok(Outlook::of(board, score))
    }

    /// The score of the move in each column, and `None` for a full one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn analyze(&self, board: &Board) -> Result<Vec<Option<i32>>, SolveError> {
        self.ask(board, |shape, node, mut test| {
            let cells = shape.column[..shape.columns]
                .iter()
                .map(|column| column & shape.playable(node.all));
            cells
                .map(|cell| {
                    if cell == 0 {
                        Some(None)
                    } else {
                        exact::move_score(shape, node, cell, &mut test).map(Some)
                    }
                })
                .collect()
        })
    }

    /// A move of the highest score. Of several, it is one that blocks a four if there is one; then the
    /// nearest to the centre; then the left one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn best_move(&self, board: &Board) -> Result<Column, SolveError> {
        let columns = columns_from_centre(board.grid);
        self.ask(board, |shape, node, mut test| {
            exact::best_column(shape, node, &columns, &mut test)
        })
        .map(Column::from_index)
    }

    fn ask<T>(
        &self,
        board: &Board,
        question: impl FnOnce(&Shape, &Node, &mut dyn Test) -> Option<T>,
    ) -> Result<T, SolveError> {
        let Status::Turn(mover) = board.status() else {
            return Err(SolveError::GameOver);
        };
        let shape =
            &Shape::new(board.columns(), board.rows() as u32).ok_or(SolveError::TooLarge)?;
        let node = Node::new(
            shape,
            packed(board.grid, board.grid.stones(mover)),
            packed(board.grid, board.grid.occupied()),
        );
        let Limits {
            threads,
            book,
            ref stop,
            ..
        } = self.limits;
        let answer = if shape == STANDARD {
            let book = if book { Book::EMBEDDED } else { Book::NONE };
            let tuned = Tuned {
                memory: &self.memory,
                book,
                instructions: self.instructions,
                threads,
                stop,
            };
            question(shape, &node, &mut |node, beta| tuned.test(node, beta))
        } else {
            let mut general = General::new(*shape, self.node_limit, stop);
            question(shape, &node, &mut |node, beta| general.test(node, beta))
        };
        answer.ok_or(if stop.is_raised() {
            SolveError::Stopped
        } else {
            SolveError::NodeLimit
        })
    }
}

/// `cells` with the columns moved together, as the engine wants them.
fn packed(grid: Grid, cells: u128) -> u64 {
    (0..grid.columns)
        .map(|column| {
            ((cells >> (column * bitboard::STRIDE)) as u64 % (1 << grid.rows))
                << (column * (grid.rows + 1))
        })
        .sum()
}

#[cfg(any(test, feature = "lab"))]
#[doc(hidden)]
impl Solver {
    /// A solver with an empty table of its own for each kernel that this processor can run, with its name.
    pub fn on_each_path(limits: &Limits) -> Vec<(String, Solver)> {
        let solver = |instructions| Solver {
            instructions,
            memory: Arc::new(Memory::new(limits.table_mib)),
            ..Solver::new(limits)
        };
        Instructions::available()
            .map(|path| {
                (
                    format!("{path:?}")
                        .chars()
                        .take_while(|&c| c != '(')
                        .collect(),
                    solver(path),
                )
            })
            .collect()
    }

    /// How many 7×6 nodes have been searched with this solver's table.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes()
    }
}
