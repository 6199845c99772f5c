//! A position as the exact search sees it.

use super::{
    patterns::{safe_moves, threats},
    shape::Shape,
};

/// A position without a four, seen from the side to move. Each `u64` is a set of cells, laid out as
/// `shape` shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// The order of the fields is fixed to keep `safe` and `last` apart. Side by side, the compiler would
// read both in one load, which has to wait for two stores.
#[repr(C)]
pub struct Node {
    /// The stones of the side to move.
    pub own: u64,
    /// The stones of both sides.
    pub all: u64,
    /// The empty cells that would give the side to move a four.
    pub own_threats: u64,
    /// The empty cells that would give the other side a four.
    pub other_threats: u64,
    /// The moves that do not let the other side win at once.
    pub safe: u64,
    /// How many stones are on the board.
    pub stones: i32,
    /// The cell of the latest stone, or 0 if it is not known.
    pub last: u64,
    /// The sum of the column numbers, from 1, of all stones. The children of a node have sums that
    /// follow one another, which gives them neighbouring slots in a table.
    pub column_sum: u32,
}

impl Node {
    pub fn new(shape: &Shape, own: u64, all: u64) -> Node {
        let other_threats = threats(shape, own ^ all, all);
        let column_sum = (1..)
            .zip(&shape.column)
            .map(|(number, cells)| number * (all & cells).count_ones())
            .sum();
        Node {
            own,
            all,
            own_threats: threats(shape, own, all),
            other_threats,
            safe: safe_moves(shape, all, other_threats),
            stones: all.count_ones() as i32,
            last: 0,
            column_sum,
        }
    }

    /// The stones of the side that waits.
    #[inline(always)]
    pub fn other(&self) -> u64 {
        self.own ^ self.all
    }

    /// The position after a stone on `cell`, which must not make a four.
    #[inline(always)]
    pub fn play(&self, shape: &Shape, cell: u64) -> Node {
        let threats = threats(shape, self.own | cell, self.all | cell);
        let replies = safe_moves(shape, self.all | cell, threats);
        self.child(shape.column_of(cell), cell, threats, replies)
    }

    /// Like `play`, when the mover's `threats` and the safe `replies` are known.
    #[inline(always)]
    pub fn child(&self, column: usize, cell: u64, threats: u64, replies: u64) -> Node {
        Node {
            own: self.other(),
            all: self.all | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
            safe: replies,
            last: cell,
            stones: self.stones + 1,
            column_sum: self.column_sum + column as u32 + 1,
        }
    }

    /// A number that is different for every position.
    ///
    /// ```text
    /// one column, bottom on the left
    /// all            x x x . . .
    /// own            . x . . . .
    /// key + 1        . x . x . .    `own`, and a mark on top that gives the height
    /// ```
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.own + self.all
    }

    /// The position that has this `key`.
    pub fn from_key(shape: &Shape, key: u64) -> Node {
        let stones_in = |column: usize| {
            let part_of_key = (key >> shape.first_bit(column)) % (1 << shape.stride);
            let height = (part_of_key + 1).ilog2();
            ((1 << height) - 1) << shape.first_bit(column)
        };
        let all: u64 = (0..shape.columns).map(stones_in).sum();
        Node::new(shape, key - all, all)
    }

    /// Whether the position is its own mirror image.
    pub fn is_symmetric(&self, shape: &Shape) -> bool {
        shape.mirror(self.all) == self.all && shape.mirror(self.own) == self.own
    }

    /// The moves that make a four.
    pub fn winning_moves(&self, shape: &Shape) -> u64 {
        self.own_threats & shape.playable(self.all)
    }

    /// The score, if the game ends within two stones. Only the other positions may be searched.
    pub fn immediate_score(&self, shape: &Shape) -> Option<i32> {
        if self.winning_moves(shape) != 0 {
            Some(shape.win_score(self.stones))
        } else if self.safe == 0 {
            Some(-shape.win_score(self.stones + 1))
        } else {
            None
        }
    }

    /// The least and the most that a position without an `immediate_score` can score. Neither side
    /// wins before its second stone from now.
    #[inline(always)]
    pub fn bounds(&self, shape: &Shape) -> (i32, i32) {
        let quickest_loss = -shape.win_score(self.stones + 3);
        let quickest_win = shape.win_score(self.stones + 2);
        (quickest_loss, quickest_win)
    }
}
