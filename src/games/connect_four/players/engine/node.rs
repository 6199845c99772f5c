//! A position as the exact search sees it.

use super::{
    patterns::{safe_moves, threats},
    shape::Shape,
};

/// A position without a four, seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// With `safe` next to `last`, the compiler reads both in one load, which has to wait for two stores.
#[repr(C)]
pub struct Node {
    pub own: u64,
    pub all: u64,
    pub own_threats: u64,
    pub other_threats: u64,
    /// The moves that do not let the other side win at once.
    pub safe: u64,
    pub stones: i32,
    /// The cell of the latest stone, or 0 if it is not known.
    pub last: u64,
    /// The sum of the column numbers, from 1, of all stones: siblings differ in it by less than 8.
    pub tilt: u32,
}

impl Node {
    pub fn new(shape: &Shape, own: u64, all: u64) -> Node {
        let other_threats = threats(shape, own ^ all, all);
        Node {
            own,
            all,
            own_threats: threats(shape, own, all),
            other_threats,
            safe: safe_moves(shape, all, other_threats),
            last: 0,
            stones: all.count_ones() as i32,
            tilt: shape
                .column
                .iter()
                .zip(1..)
                .map(|(cells, number)| number * (all & cells).count_ones())
                .sum(),
        }
    }

    /// The position after a stone on `cell`, which must not make a four.
    #[inline(always)]
    pub fn play(&self, shape: &Shape, cell: u64) -> Node {
        let threats = threats(shape, self.own | cell, self.all | cell);
        self.child(
            shape.column_of(cell),
            cell,
            threats,
            safe_moves(shape, self.all | cell, threats),
        )
    }

    /// Like `play`, when the mover's `threats` and the safe `replies` are known.
    #[inline(always)]
    pub fn child(&self, column: usize, cell: u64, threats: u64, replies: u64) -> Node {
        Node {
            own: self.own ^ self.all,
            all: self.all | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
            safe: replies,
            last: cell,
            stones: self.stones + 1,
            tilt: self.tilt + column as u32 + 1,
        }
    }

    /// Tells positions apart: in each column `all` is a run of ones, so that the sum gives both the
    /// height and the colours.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.own + self.all
    }

    /// The position that has this `key`.
    pub fn from_key(shape: &Shape, key: u64) -> Node {
        let column = |index: usize| {
            let place = index as u32 * shape.stride;
            let height = ((key >> place) % (1 << shape.stride) + 1).ilog2();
            ((1 << height) - 1) << place
        };
        let all: u64 = (0..shape.columns).map(column).sum();
        Node::new(shape, key - all, all)
    }

    /// The moves that make a four.
    pub fn wins(&self, shape: &Shape) -> u64 {
        self.own_threats & shape.playable(self.all)
    }

    /// The least and the most that a position without a `plain_score` can score.
    #[inline(always)]
    pub fn bounds(&self, shape: &Shape) -> (i32, i32) {
        (-shape.win(self.stones + 3), shape.win(self.stones + 2))
    }

    /// The score, if the game ends within two stones. Only the other positions may be searched.
    pub fn plain_score(&self, shape: &Shape) -> Option<i32> {
        if self.wins(shape) != 0 {
            Some(shape.win(self.stones))
        } else {
            (self.safe == 0).then(|| -shape.win(self.stones + 1))
        }
    }
}
