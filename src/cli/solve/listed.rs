//! The position that a line gives.

use super::{
    dialect::Dialect,
    moves::{self, Written},
    unreadable::Unreadable,
};
use crate::games::connect_four::Board;

/// The position before the first move.
pub const EMPTY_BOARD: &str = "start";

pub struct Listed {
    pub board: Board,
    /// One word that reads back as the same position.
    pub name: String,
    /// How the line was read, if that may surprise.
    pub remark: Option<String>,
}

impl Listed {
    pub fn named(board: Board, name: String) -> Listed {
        Listed {
            board,
            name,
            remark: None,
        }
    }

    pub fn after(moves: &[Written], dialect: &Dialect) -> Result<Listed, Unreadable> {
        let board = moves::play(moves, dialect)?;
        let name = moves::name(&board, dialect);
        Ok(Listed::named(board, name))
    }

    /// The position that is written in one word.
    pub fn in_word(word: &str, dialect: &Dialect) -> Result<Listed, Unreadable> {
        if word.eq_ignore_ascii_case(EMPTY_BOARD) {
            return Ok(Listed::named(dialect.empty_board.clone(), word.into()));
        }
        let Some(moves) = moves::in_one_word(word, dialect) else {
            let board = word
                .parse()
                .map_err(|cause| Unreadable::Board(word.into(), cause))?;
            return Ok(Listed::named(board, word.into()));
        };
        let as_several = Listed::after(&moves, dialect);
        match Written::read(word, dialect) {
            // The word is 10, 11 or 12, and the board has such a column.
            Some(_) if moves.len() > 1 && as_several.is_ok() => {
                Err(Unreadable::OneMoveOrTwo(word.into()))
            }
            Some(only) => Listed::after(&[only], dialect),
            None => as_several,
        }
    }

    pub fn with_remark(self, remark: String) -> Listed {
        Listed {
            remark: Some(match self.remark {
                Some(earlier) => format!("{earlier}; {remark}"),
                None => remark,
            }),
            ..self
        }
    }
}
