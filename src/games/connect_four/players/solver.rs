//! Exact scores and perfect moves for a `Board`.

use super::{
    Outlook, columns_from_centre,
    engine::{
        book::Book,
        exact::{self, NullWindow},
        general::GeneralSearch,
        instructions::Instructions,
        memory::Memory,
        node::Node,
        shape::{STANDARD, Shape},
        standard::StandardSearch,
    },
};
use crate::{
    game::{Game, Limits},
    games::connect_four::rules::{
        Board, Column, Grid,
        bitboard::{self, Bitboard},
    },
};
use std::{
    error::Error,
    fmt,
    sync::{Arc, Mutex, PoisonError},
};

/// On boards other than 7×6, one call gives up after so many nodes, which take some seconds.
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
        Solver {
            limits: limits.clone(),
            memory: shared_memory(limits.table_mib),
            instructions: Instructions::fastest(),
            node_limit: NODE_LIMIT,
        }
    }

    /// The same solver, with another node limit for boards other than 7×6.
    pub(super) fn with_node_limit(self, node_limit: u64) -> Solver {
        Solver { node_limit, ..self }
    }

    /// The score of the board.
    ///
    /// # Errors
    /// If the game is over, or the score is out of reach. On 7×6 it is in reach unless the solver is stopped.
    pub fn solve(&self, board: &Board) -> Result<i32, SolveError> {
        self.ask(board, exact::score)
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
        self.ask(board, exact::column_scores)
    }

    /// The score of the legal move in this `column` alone.
    pub(super) fn score_of_move(&self, board: &Board, column: Column) -> Result<i32, SolveError> {
        let index = column.index(board.columns()).unwrap_or_default();
        self.ask(board, |shape, node, search| {
            exact::move_score(
                shape,
                node,
                shape.playable(node.all) & shape.column[index],
                search,
            )
        })
    }

    /// A move of the highest score. Of several, it is one that blocks a four if there is one; then the
    /// nearest to the centre; then the left one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn best_move(&self, board: &Board) -> Result<Column, SolveError> {
        let columns = columns_from_centre(board.grid);
        let index = self.ask(board, |shape, node, search| {
            exact::best_column(shape, node, &columns, search)
        })?;
        Ok(Column::from_index(index))
    }

    /// Translates `board` for the engine, and puts `question` to the search that suits its size.
    fn ask<T>(
        &self,
        board: &Board,
        question: impl FnOnce(&Shape, &Node, &mut dyn NullWindow) -> Option<T>,
    ) -> Result<T, SolveError> {
        if board.status().is_over() {
            return Err(SolveError::GameOver);
        }
        let Some(shape) = Shape::new(board.columns(), board.rows() as u32) else {
            return Err(SolveError::TooLarge);
        };
        let node = to_node(&shape, board.grid);
        let stop = &self.limits.stop;
        let answer = if shape == *STANDARD {
            question(&shape, &node, &mut self.standard_search())
        } else {
            let mut search = GeneralSearch::new(shape, self.node_limit, stop);
            question(&shape, &node, &mut search)
        };
        match answer {
            Some(answer) => Ok(answer),
            None if stop.is_raised() => Err(SolveError::Stopped),
            None => Err(SolveError::NodeLimit),
        }
    }

    fn standard_search(&self) -> StandardSearch<'_> {
        let book = if self.limits.book {
            Book::EMBEDDED
        } else {
            Book::NONE
        };
        StandardSearch {
            memory: &self.memory,
            book,
            instructions: self.instructions,
            threads: self.limits.threads,
            stop: &self.limits.stop,
        }
    }
}

/// The tables of the latest solver if they have this size, and otherwise new ones.
fn shared_memory(mib: usize) -> Arc<Memory> {
    static LATEST: Mutex<Option<Arc<Memory>>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    match &*latest {
        Some(memory) if memory.mib() == mib => Arc::clone(memory),
        _ => {
            let memory = Arc::new(Memory::new(mib));
            *latest = Some(Arc::clone(&memory));
            memory
        }
    }
}

fn to_node(shape: &Shape, grid: Grid) -> Node {
    let own = to_engine_cells(shape, grid.stones(grid.mover()));
    let all = to_engine_cells(shape, grid.occupied());
    Node::new(shape, own, all)
}

/// `cells` with the columns moved closer together, so that they fit into the engine's 64 bits.
fn to_engine_cells(shape: &Shape, cells: Bitboard) -> u64 {
    let moved_column = |column: usize| {
        let as_first_column = (cells >> (column * bitboard::STRIDE)) as u64 & shape.column[0];
        as_first_column << shape.first_bit(column)
    };
    (0..shape.columns).map(moved_column).sum()
}

#[cfg(any(test, feature = "lab"))]
#[doc(hidden)]
impl Solver {
    /// A solver for each set of instructions that this processor has, with the name of that set.
    /// Each has an empty table of its own.
    pub fn on_each_path(limits: &Limits) -> Vec<(String, Solver)> {
        let solver = |instructions| Solver {
            instructions,
            memory: Arc::new(Memory::new(limits.table_mib)),
            ..Solver::new(limits)
        };
        Instructions::available()
            .map(|instructions| (instructions.name().into(), solver(instructions)))
            .collect()
    }

    /// Whether the score of a game that goes on is at least `score`. That is quicker to tell than the score.
    pub fn reaches(&self, board: &Board, score: i32) -> Result<bool, SolveError> {
        self.ask(board, |shape, node, search| {
            let bound = node.immediate_score(shape);
            Some(bound.or_else(|| search.search(node, score))? >= score)
        })
    }

    /// How many 7×6 nodes have been searched with this solver's table.
    pub fn nodes(&self) -> u64 {
        self.memory.nodes()
    }
}
