//! The flags that say how a list of positions is written.

use super::fields::Fields;
use crate::{games::connect_four::Board, text::WordError};
use clap::Args;
use std::ops::RangeInclusive;

#[derive(Args, Clone)]
pub struct Dialect {
    /// The board that lists of moves or cells are for, as columns x rows
    #[arg(long = "size", value_name = "SIZE", default_value = "7x6", value_parser = empty_board)]
    pub empty_board: Board,
    /// Columns count from 0, and not from 1
    #[arg(long)]
    pub from_zero: bool,
    /// The position is in these fields of each line, such as 2, 1-42 or 2- [default: as a header says]
    #[arg(long, value_name = "N[-M]")]
    pub fields: Option<Fields>,
}

impl Dialect {
    pub fn columns(&self) -> usize {
        self.empty_board.columns()
    }

    pub fn rows(&self) -> usize {
        self.empty_board.rows()
    }

    pub fn cells(&self) -> usize {
        self.columns() * self.rows()
    }

    /// Whether `--fields` says where the position ends.
    pub fn names_last_field(&self) -> bool {
        self.fields.is_some_and(|fields| fields.last.is_some())
    }

    pub fn highest_score(&self) -> usize {
        self.cells().div_ceil(2)
    }

    /// The numbers that the columns have.
    pub fn numbers(&self) -> RangeInclusive<usize> {
        let first = usize::from(!self.from_zero);
        first..=first + self.columns() - 1
    }
}

fn empty_board(word: &str) -> Result<Board, WordError> {
    let read = || {
        let (columns, rows) = word.split_once(['x', 'X', '×'])?;
        Board::with_size(columns.trim().parse().ok()?, rows.trim().parse().ok()?).ok()
    };
    read().ok_or_else(|| WordError::new(word, "a size from 4x4 to 12x9, with the columns first"))
}
