//! The board, and how a move is played on it.

use super::{
    Column, Stone, bitboard,
    grid::{self, Grid, STANDARD_COLUMNS, STANDARD_ROWS},
};
use crate::{
    game::{
        Game, Message, OptionError, Options, Status,
        list::{List, Persistent},
        options::within,
    },
    games::connect_four::{Computer, openings},
    text::joined,
};
use std::hash::{Hash, Hasher};

/// A valid Connect Four board, with the moves that led to it if they are known.
///
/// Its text is the rows from the top, in `.`, `r` and `y`, with `/` between them. For 7×6, `start` and
/// the columns played so far are read too. Boards are equal when their text is, whatever their history.
///
/// ```
/// use spielzug::connect_four::Board;
/// let board: Board = "4453".parse()?;
/// assert_eq!(board.to_string(), "......./......./......./......./...y.../..yrr..");
/// assert_eq!(board.undo(), "445".parse().ok());
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone)]
pub struct Board {
    pub(crate) grid: Grid,
    /// The index of the column of each move.
    history: List<u8>,
}

impl Board {
    /// The empty board of 7 columns and 6 rows.
    pub fn new() -> Board {
        Board::from_grid(Grid::empty(STANDARD_COLUMNS, STANDARD_ROWS))
    }

    /// An empty board of another size.
    ///
    /// # Errors
    /// Unless there are 4 to 12 columns and 4 to 9 rows.
    pub fn with_size(columns: usize, rows: usize) -> Result<Board, OptionError> {
        within("columns", columns, grid::COLUMNS)?;
        within("rows", rows, grid::ROWS)?;
        Ok(Board::from_grid(Grid::empty(columns, rows)))
    }

    /// The board with these stones, and without a history.
    pub(crate) fn from_grid(grid: Grid) -> Board {
        Board {
            grid,
            history: List::new(),
        }
    }

    /// How many columns there are.
    pub fn columns(&self) -> usize {
        self.grid.columns
    }

    /// How many rows there are.
    pub fn rows(&self) -> usize {
        self.grid.rows
    }

    /// The stone in a cell, if there is one. Column 1 is on the left, and row 1 at the top.
    pub fn stone_at(&self, column: usize, row: usize) -> Option<Stone> {
        if (1..=self.columns()).contains(&column) && (1..=self.rows()).contains(&row) {
            self.grid.at(column - 1, self.rows() - row)
        } else {
            None
        }
    }

    /// The moves so far. A board that was read from rows knows only those made since.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator {
        self.history
            .iter()
            .map(|&index| Column::from_index(index.into()))
    }

    /// The board before the last move of its [`history`](Self::history).
    pub fn undo(&self) -> Option<Board> {
        let mut history = self.history.clone();
        let last = history.pop_back()?;
        Some(Board {
            grid: self.grid.without_top_stone(last.into()),
            history,
        })
    }

    /// The cells that have won the game, as `(column, row)` like in [`stone_at`](Self::stone_at): four,
    /// or more if the last stone made several fours. Empty while nobody has won.
    pub fn winning_line(&self) -> Vec<(usize, usize)> {
        bitboard::each_cell(self.grid.winning_cells())
            .map(bitboard::coordinates)
            .map(|(column, row)| (column + 1, self.rows() - row))
            .collect()
    }

    /// The cell of the last move of the history, as `(column, row)` like in `stone_at`.
    pub(crate) fn last_stone(&self) -> Option<(usize, usize)> {
        let index = usize::from(*self.history.last()?);
        let empty_cells_above = self.rows() - self.grid.height(index);
        Some((index + 1, empty_cells_above + 1))
    }
}

impl Game for Board {
    type Stone = Stone;
    type Move = Column;
    /// Connect Four has no secrets.
    type View = Board;
    type Computer = Computer;

    const NAME: &'static str = "connect4";
    const STONES: [Stone; 2] = [Stone::Red, Stone::Yellow];
    const CHANCE: bool = false;

    fn start(rules: &Options, _seed: u64) -> Result<Board, OptionError> {
        rules.only(&["columns", "rows"])?;
        let columns = rules.number("columns", grid::COLUMNS)?;
        let rows = rules.number("rows", grid::ROWS)?;
        Board::with_size(
            columns.unwrap_or(STANDARD_COLUMNS),
            rows.unwrap_or(STANDARD_ROWS),
        )
    }

    fn has_rules_of(&self, other: &Board) -> bool {
        (self.columns(), self.rows()) == (other.columns(), other.rows())
    }

    fn status(&self) -> Status<Stone> {
        self.grid.status()
    }

    fn view(&self, _stone: Stone) -> Board {
        self.clone()
    }

    fn legal_moves(&self) -> Vec<Column> {
        if self.status().is_over() {
            return Vec::new();
        }
        self.grid.open_columns().map(Column::from_index).collect()
    }

    fn play(&self, column: Column) -> Result<Board, Message> {
        if self.status().is_over() {
            return Err(Message::NotYourTurn);
        }
        let Some(index) = column.index(self.columns()) else {
            return Err(Message::NoSuchMove);
        };
        if !self.grid.is_open(index) {
            return Err(Message::UsedUp);
        }
        Ok(Board {
            grid: self.grid.drop_into(index),
            history: self.history.pushed(index as u8),
        })
    }

    fn balanced_openings(&self) -> &'static [&'static str] {
        if *self == Board::new() {
            &openings::BALANCED
        } else {
            &[]
        }
    }

    fn describe(board: &Board, _stone: Stone, _odds: bool) -> Vec<(&'static str, String)> {
        let line = board.winning_line();
        let cells = line.iter().map(|(column, row)| format!("{column}:{row}"));
        vec![("line", joined(cells, ","))]
    }
}

impl Default for Board {
    fn default() -> Board {
        Board::new()
    }
}

impl PartialEq for Board {
    fn eq(&self, other: &Board) -> bool {
        self.grid == other.grid
    }
}

impl Eq for Board {}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.grid.hash(state);
    }
}
