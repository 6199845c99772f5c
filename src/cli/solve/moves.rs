//! A position as the moves that lead to it: `4453`, `4-4-5-3`, `ddec` or `d1d2e1c1`.

use super::{
    dialect::Dialect,
    unreadable::{BadMove, Unreadable},
};
use crate::{
    game::{
        Game, Message,
        notation::{self, Grammar},
    },
    games::connect_four::{Board, Column},
};
use nom::{
    Parser,
    branch::alt,
    character::complete::{char, satisfy},
    combinator::{consumed, opt, verify},
    multi::{many1, separated_list1},
};

/// A move as it is written.
#[derive(Clone, Copy)]
pub struct Written<'a> {
    text: &'a str,
    place: Place,
}

#[derive(Clone, Copy)]
enum Place {
    Number(usize),
    /// Both count from 1.
    Letter {
        column: usize,
        row: Option<usize>,
    },
}

/// How a move is written. The moves of a list are all of one kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    Letter,
    Cell,
}

fn digit<'a>() -> impl Grammar<'a, usize> {
    satisfy(|c| c.is_ascii_digit()).map(|digit| digit as usize - '0' as usize)
}

/// `a` to `l`, perhaps with a row.
fn letter<'a>() -> impl Grammar<'a, Place> {
    let column = satisfy(|c| matches!(c.to_ascii_lowercase(), 'a'..='l'))
        .map(|letter| letter.to_ascii_lowercase() as usize - 'a' as usize + 1);
    (column, opt(digit())).map(|(column, row)| Place::Letter { column, row })
}

/// One digit, or two if the board has such a column. Any other number may be a score.
fn number<'a>(dialect: &Dialect) -> impl Grammar<'a, Place> {
    let last = *dialect.numbers().end();
    let two_digits = (digit(), digit()).map(|(tens, ones)| 10 * tens + ones);
    let wide = verify(two_digits, move |number| (10..=last).contains(number));
    alt((wide, digit())).map(Place::Number)
}

fn written<'a>(place: impl Grammar<'a, Place>) -> impl Grammar<'a, Written<'a>> {
    consumed(place).map(|(text, place)| Written { text, place })
}

impl<'a> Written<'a> {
    /// The move, if `word` is exactly one.
    pub fn read(word: &'a str, dialect: &Dialect) -> Option<Written<'a>> {
        notation::whole(word, written(alt((number(dialect), letter())))).ok()
    }

    pub fn kind(self) -> Kind {
        match self.place {
            Place::Number(_) => Kind::Number,
            Place::Letter { row: None, .. } => Kind::Letter,
            Place::Letter { row: Some(_), .. } => Kind::Cell,
        }
    }

    /// The board after this move.
    fn play(self, board: &Board, dialect: &Dialect) -> Result<Board, BadMove> {
        let (column, row) = match self.place {
            Place::Number(0) if !dialect.from_zero => return Err(BadMove::Zero),
            Place::Number(number) => (number + usize::from(dialect.from_zero), None),
            Place::Letter { column, row } => (column, row),
        };
        let next = board
            .play(Column(column as i32))
            .map_err(|refusal| match refusal {
                Message::NoSuchMove => BadMove::NoSuchColumn(board.columns()),
                Message::UsedUp => BadMove::FullColumn,
                _ => BadMove::AfterTheEnd,
            })?;
        let is_filled = |&row: &usize| next.stone_at(column, row).is_some();
        let landing_row = (1..=next.rows()).filter(is_filled).count();
        match row {
            Some(row) if row != landing_row => Err(BadMove::WrongRow(landing_row)),
            _ => Ok(next),
        }
    }
}

/// The moves, if `word` is several without a separator, or with `-`. Without one, each digit is a move.
pub fn in_one_word<'a>(word: &'a str, dialect: &Dialect) -> Option<Vec<Written<'a>>> {
    let dashed = separated_list1(char('-'), written(alt((number(dialect), letter()))));
    notation::whole(word, many1(written(digit().map(Place::Number))))
        .or_else(|_| notation::whole(word, many1(written(letter()))))
        .or_else(|_| notation::whole(word, dashed))
        .ok()
}

/// The board after the `moves`.
pub fn play(moves: &[Written], dialect: &Dialect) -> Result<Board, Unreadable> {
    let mut numbered = moves.iter().zip(1..);
    numbered.try_fold(dialect.empty_board.clone(), |board, (written, number)| {
        let next = written.play(&board, dialect);
        next.map_err(|cause| Unreadable::Move {
            number,
            word: written.text.into(),
            cause,
        })
    })
}

/// The moves of `board` in one word that reads back in the same dialect: as digits, or as letters if
/// the board is too wide for that.
pub fn name(board: &Board, dialect: &Dialect) -> String {
    let first = match dialect.numbers().into_inner() {
        (_, 10..) => b'a',
        (first, _) => b'0' + first as u8,
    };
    let sign = |Column(column)| char::from(first + column as u8 - 1);
    board.history().map(sign).collect()
}
