//! Exact scores and perfect moves for a `Board`.

use super::{
    Outlook, columns_from_centre,
    engine::{
        book::Book,
        exact::{self, Bounds, Prover, Target, UNLIMITED},
        instructions::Instructions,
        memory::Memory,
        node::Node,
        root::Root,
        rounds::{Engine, Resources},
        shape::{MAX_COLUMNS, MAX_ROWS, Shape, Size, Standard},
    },
    memory_cache::MemoryCache,
};
use crate::{
    game::{Game, Limits, Outcome},
    games::connect_four::rules::{
        Board, COLUMNS, Column, Grid, ROWS, STANDARD_COLUMNS, STANDARD_ROWS,
        bitboard::{self, Bitboard},
    },
};
use std::{error::Error, fmt, ops::RangeInclusive, sync::Arc};

// The engine knows no rules, and must have room for each board that they allow.
const _: () = assert!(*COLUMNS.end() <= MAX_COLUMNS && *ROWS.end() <= MAX_ROWS);

/// On boards other than 7×6, one call gives up after so many nodes, which take some seconds.
const NODE_LIMIT: u64 = 20_000_000;
/// The MiB in the table of such a call.
const FRESH_TABLE_MIB: usize = 32;

/// Why there is no exact score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Nobody is to move.
    GameOver,
    /// The stop signal was raised.
    Stopped,
    /// The board is not 7×6, and the search reached its node limit. [`Limits::without_node_limit`]
    /// lifts that.
    NodeLimit,
    /// No board that the rules allow gives this.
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
            SolveError::TooLarge => "the board is too large for exact scores",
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
/// All solvers with the same table size share one table, which only makes them faster. On boards other
/// than 7×6, a call gives up after a fixed number of nodes. So that this depends on the board alone,
/// it then has one thread and a table of its own. [`Limits::without_node_limit`] lifts all three.
///
/// ```
/// use spielzug::connect_four::Solver;
/// assert_eq!(Solver::default().solve(&"4453".parse()?), Ok(-2));
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    limits: Limits,
    cache: Arc<MemoryCache>,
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
            cache: MemoryCache::shared(limits.table_mib),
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
        self.ask(board, |prover| exact::score(prover, Target::Position))
    }

    /// The score, as [`solve`](Self::solve) gives it. Before each search, `progress` is told in which
    /// range the score is known to lie.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        board: &Board,
        progress: impl Fn(RangeInclusive<i32>),
    ) -> Result<i32, SolveError> {
        let bounds = self.narrow(board, Bounds::beta_for_score, progress)?;
        Ok(bounds.lower)
    }

    /// Whether the side to move wins, draws or loses. This takes less time than the score.
    ///
    /// ```
    /// use spielzug::connect_four::{Outcome, Solver};
    /// assert_eq!(Solver::default().outcome(&"4453".parse()?), Ok(Outcome::Loss));
    /// # Ok::<(), spielzug::BoardError>(())
    /// ```
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn outcome(&self, board: &Board) -> Result<Outcome, SolveError> {
        self.outcome_with_progress(board, |_| {})
    }

    /// [`outcome`](Self::outcome), with the `progress` of [`solve_with_progress`](Self::solve_with_progress).
    pub(crate) fn outcome_with_progress(
        &self,
        board: &Board,
        progress: impl Fn(RangeInclusive<i32>),
    ) -> Result<Outcome, SolveError> {
        let bounds = self.narrow(board, Bounds::beta_for_outcome, progress)?;
        Ok(Outcome::of(bounds.lower))
    }

    fn narrow(
        &self,
        board: &Board,
        next_beta: fn(Bounds) -> Option<i32>,
        progress: impl Fn(RangeInclusive<i32>),
    ) -> Result<Bounds, SolveError> {
        let progress = |bounds: Bounds| progress(bounds.range());
        self.ask(board, |prover| {
            exact::narrow(prover, Target::Position, next_beta, &progress)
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
        self.ask(board, |prover| {
            let mut scores = vec![None; board.columns()];
            for column in board.grid.open_columns() {
                scores[column] = Some(exact::score(prover, Target::Move(column))?);
            }
            Some(scores)
        })
    }

    /// Like [`analyze`](Self::analyze), but where a score is out of reach, it gives the range in which
    /// that is known to lie. The range of a column that is settled has one score.
    ///
    /// # Errors
    /// If the game is over.
    pub fn analyze_partially(
        &self,
        board: &Board,
    ) -> Result<Vec<Option<RangeInclusive<i32>>>, SolveError> {
        let columns = columns_from_centre(board.grid);
        let bounds = self.ask(board, |prover| Some(exact::column_bounds(prover, &columns)))?;
        let mut ranges = vec![None; board.columns()];
        for (column, bounds) in columns.into_iter().zip(bounds) {
            ranges[column] = Some(bounds.range());
        }
        Ok(ranges)
    }

    /// The score of the legal move in this `column` alone.
    pub(super) fn score_of_move(&self, board: &Board, column: Column) -> Result<i32, SolveError> {
        let index = column.index(board.columns()).unwrap_or_default();
        self.ask(board, |prover| exact::score(prover, Target::Move(index)))
    }

    /// A move of the highest score. Of several, it is one that blocks a four if there is one; then the
    /// nearest to the centre; then the left one.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn best_move(&self, board: &Board) -> Result<Column, SolveError> {
        let columns = columns_from_centre(board.grid);
        let index = self.ask(board, |prover| exact::best_column(prover, &columns))?;
        Ok(Column::from_index(index))
    }

    /// Puts `question` to the engine that suits the size of `board`.
    fn ask<T>(
        &self,
        board: &Board,
        question: impl FnOnce(&dyn Prover) -> Option<T>,
    ) -> Result<T, SolveError> {
        if board.status().is_over() {
            return Err(SolveError::GameOver);
        }
        let grid = board.grid;
        let is_standard = (grid.columns, grid.rows) == (STANDARD_COLUMNS, STANDARD_ROWS);
        let (memory, threads, node_limit) = if is_standard || !self.limits.has_node_limit {
            (self.cache.for_size(grid), self.limits.threads, UNLIMITED)
        } else {
            (Arc::new(Memory::new(FRESH_TABLE_MIB)), 1, self.node_limit)
        };
        let has_book = is_standard && self.limits.book;
        let resources = Resources {
            memory: &memory,
            callers: &self.cache.callers,
            book: if has_book { Book::EMBEDDED } else { Book::NONE },
            instructions: self.instructions,
            threads,
            stop: &self.limits.stop,
            node_limit,
        };

        let (columns, rows) = (grid.columns, grid.rows as u32);
        let answer = if is_standard {
            ask_engine(Standard, grid, resources, question)
        } else if let Some(one_word) = Shape::<1>::new(columns, rows) {
            ask_engine(&one_word, grid, resources, question)
        } else {
            let two_words = Shape::<2>::new(columns, rows).ok_or(SolveError::TooLarge)?;
            ask_engine(&two_words, grid, resources, question)
        };
        answer.ok_or_else(|| self.cause_of_giving_up())
    }

    /// Why a search of this solver has been broken off.
    fn cause_of_giving_up(&self) -> SolveError {
        if self.limits.is_stopped() {
            SolveError::Stopped
        } else {
            SolveError::NodeLimit
        }
    }
}

/// Translates `grid` for the engine of this `size`, and puts `question` to that.
fn ask_engine<const W: usize, T>(
    size: impl Size<W>,
    grid: Grid,
    resources: Resources,
    question: impl FnOnce(&dyn Prover) -> T,
) -> T {
    let shape = size.shape();
    let translated =
        |cells: Bitboard| shape.join_columns(|column| cells >> (column * bitboard::STRIDE));
    let own = translated(grid.stones(grid.mover()));
    question(&Root {
        shape,
        node: Node::new(shape, own, translated(grid.occupied())),
        search: &Engine::new(size, resources),
    })
}

#[cfg(any(test, feature = "lab"))]
#[doc(hidden)]
impl Solver {
    /// A solver for each set of instructions that this processor has, with the name of that set.
    /// Each has an empty table of its own.
    pub fn on_each_path(limits: &Limits) -> Vec<(String, Solver)> {
        let solver = |instructions| Solver {
            instructions,
            cache: Arc::new(MemoryCache::new(limits.table_mib)),
            ..Solver::new(limits)
        };
        Instructions::available()
            .map(|instructions| (instructions.name().into(), solver(instructions)))
            .collect()
    }

    /// Whether the score of a game that goes on is at least `score`. That is quicker to tell than the score.
    pub fn reaches(&self, board: &Board, score: i32) -> Result<bool, SolveError> {
        self.ask(board, |prover| match prover.bounds(Target::Position) {
            Bounds { lower, .. } if lower >= score => Some(true),
            Bounds { upper, .. } if upper < score => Some(false),
            _ => Some(prover.search(Target::Position, score, UNLIMITED)? >= score),
        })
    }

    /// How many nodes have been searched with this solver's lasting table.
    pub fn nodes(&self) -> u64 {
        self.cache.latest().map_or(0, |memory| memory.nodes())
    }
}
