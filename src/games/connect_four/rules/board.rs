//! The board, its stones and its moves.

use super::grid::{self, Grid};
use crate::{
    game::{
        Game, Message, OptionError, Options, Status,
        list::{List, Persistent},
        options::within,
    },
    games::connect_four::Computer,
    text::joined,
};
use std::hash::{Hash, Hasher};

/// A side. Red starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// Moves first.
    Red,
    /// Moves second.
    Yellow,
}

impl Stone {
    /// The opponent.
    #[must_use]
    pub const fn other(self) -> Stone {
        match self {
            Stone::Red => Stone::Yellow,
            Stone::Yellow => Stone::Red,
        }
    }
}

/// A move: the number of a column, from 1 on the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(pub i32);

impl Column {
    pub(crate) const fn at(index: usize) -> Column {
        Column(index as i32 + 1)
    }
}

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
    /// Column indices.
    history: List<u8>,
}

impl Board {
    /// The empty board of 7 columns and 6 rows.
    pub fn new() -> Board {
        Board::of(Grid::empty(7, 6))
    }

    /// An empty board of another size.
    ///
    /// # Errors
    /// Unless there are 4 to 12 columns and 4 to 9 rows.
    pub fn with_size(columns: usize, rows: usize) -> Result<Board, OptionError> {
        within("columns", columns, grid::COLUMNS)?;
        within("rows", rows, grid::ROWS)?;
        Ok(Board::of(Grid::empty(columns, rows)))
    }

    pub(crate) fn of(grid: Grid) -> Board {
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
        let inside = (1..=self.columns()).contains(&column) && (1..=self.rows()).contains(&row);
        inside.then(|| self.grid.at(column - 1, self.rows() - row))?
    }

    /// The moves so far. A board that was read from rows knows only those made since.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator {
        self.history.iter().map(|&index| Column::at(index.into()))
    }

    /// The board before the last move of its [`history`](Self::history).
    pub fn undo(&self) -> Option<Board> {
        let mut history = self.history.clone();
        let last = history.pop_back()?;
        Some(Board {
            grid: self.grid.lift(last.into()),
            history,
        })
    }

    /// The cells that have won the game, as `(column, row)` like in [`stone_at`](Self::stone_at): four,
    /// or more if the last stone made several fours. Empty while nobody has won.
    pub fn winning_line(&self) -> Vec<(usize, usize)> {
        let places =
            grid::each_cell(self.grid.winning_cells()).map(|cell| cell.trailing_zeros() as usize);
        places
            .map(|place| (place / grid::STRIDE + 1, self.rows() - place % grid::STRIDE))
            .collect()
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
        Board::with_size(
            rules.number("columns", grid::COLUMNS)?.unwrap_or(7),
            rules.number("rows", grid::ROWS)?.unwrap_or(6),
        )
    }

    fn status(&self) -> Status<Stone> {
        self.grid.status()
    }

    fn view(&self, _stone: Stone) -> Board {
        self.clone()
    }

    fn describe(board: &Board, _stone: Stone, _odds: bool) -> Vec<(&'static str, String)> {
        vec![(
            "line",
            joined(
                board
                    .winning_line()
                    .into_iter()
                    .map(|(column, row)| format!("{column}:{row}")),
                ",",
            ),
        )]
    }

    fn legal_moves(&self) -> Vec<Column> {
        match self.status() {
            Status::Turn(_) => self.grid.open_columns().map(Column::at).collect(),
            _ => Vec::new(),
        }
    }

    fn play(&self, column: Column) -> Result<Board, Message> {
        let index = usize::try_from(column.0)
            .ok()
            .and_then(|number| number.checked_sub(1));
        match (self.status(), index.filter(|&index| index < self.columns())) {
            (Status::Won(_) | Status::Draw, _) => Err(Message::NotYourTurn),
            (_, None) => Err(Message::NoSuchMove),
            (_, Some(index)) if self.grid.height(index) == self.rows() => Err(Message::UsedUp),
            (_, Some(index)) => {
                let history = self.history.pushed(index as u8);
                Ok(Board {
                    grid: self.grid.drop_into(index),
                    history,
                })
            }
        }
    }
}
