//! A position as the exact search sees it.

use super::{
    cells::Cells,
    patterns::{safe_moves, threats},
    shape::Shape,
};

/// The bits for each column in `Node::heights`.
pub const HEIGHT_BITS: usize = 4;

/// A position without a four, seen from the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// The order of the fields is fixed to keep `safe` and `last` apart. Side by side, the compiler would
// read both in one load, which has to wait for two stores.
#[repr(C)]
pub struct Node<const W: usize> {
    /// The stones of the side to move.
    pub own: Cells<W>,
    /// The stones of both sides.
    pub all: Cells<W>,
    /// The empty cells that would give the side to move a four.
    pub own_threats: Cells<W>,
    /// The empty cells that would give the other side a four.
    pub other_threats: Cells<W>,
    /// The moves that do not let the other side win at once.
    pub safe: Cells<W>,
    /// How many stones are on the board.
    pub stones: i32,
    /// The cell of the latest stone, or none if it is not known.
    pub last: Cells<W>,
    /// The sum of the column numbers, from 1, of all stones. The children of a node have sums that
    /// follow one another, which gives them neighbouring slots in a table.
    pub column_sum: u32,
    /// How many stones each column has, as one hexadecimal digit. The first column has the lowest.
    pub heights: u64,
    /// Whether the search expects all moves to fail here, since it trusts the move that has led here.
    pub is_likely_to_fail: bool,
}

impl<const W: usize> Node<W> {
    pub fn new(shape: &Shape<W>, own: Cells<W>, all: Cells<W>) -> Self {
        let other_threats = threats(shape, own ^ all, all);
        let height = |column: usize| (all & shape.column(column)).count();
        let columns = || 0..shape.columns;
        Node {
            own,
            all,
            own_threats: threats(shape, own, all),
            other_threats,
            safe: safe_moves(shape, all, other_threats),
            stones: all.count() as i32,
            last: Cells::NONE,
            column_sum: columns()
                .map(|column| (column as u32 + 1) * height(column) as u32)
                .sum(),
            heights: columns()
                .map(|column| height(column) << (HEIGHT_BITS * column))
                .sum(),
            is_likely_to_fail: false,
        }
    }

    /// The stones of the side that waits.
    #[inline(always)]
    pub fn other(&self) -> Cells<W> {
        self.own ^ self.all
    }

    /// The position after a stone on `cell`, which must not make a four.
    #[cfg_attr(optimised, inline(always))]
    pub fn play(&self, shape: &Shape<W>, cell: Cells<W>) -> Self {
        let threats = threats(shape, self.own | cell, self.all | cell);
        let replies = safe_moves(shape, self.all | cell, threats);
        self.child(shape.column_of(cell), cell, threats, replies)
    }

    /// Like `play`, when the mover's `threats` and the safe `replies` are known.
    #[inline(always)]
    pub fn child(
        &self,
        column: usize,
        cell: Cells<W>,
        threats: Cells<W>,
        replies: Cells<W>,
    ) -> Self {
        Node {
            own: self.other(),
            all: self.all | cell,
            own_threats: self.other_threats & !cell,
            other_threats: threats,
            safe: replies,
            last: cell,
            stones: self.stones + 1,
            column_sum: self.column_sum + column as u32 + 1,
            heights: self.heights + (1 << (HEIGHT_BITS * column)),
            is_likely_to_fail: false,
        }
    }

    /// Bits that are different for every position.
    ///
    /// ```text
    /// one column, bottom on the left
    /// all            x x x . . .
    /// own            . x . . . .
    /// key + 1        . x . x . .    `own`, and a mark on top that gives the height
    /// ```
    #[inline(always)]
    pub fn key(&self) -> Cells<W> {
        self.own.plus(self.all)
    }

    /// The position that has this `key`.
    pub fn from_key(shape: &Shape<W>, key: Cells<W>) -> Self {
        let all = shape.join_columns(|column| {
            let part_of_key = (key.bits() >> shape.first_bit(column)) % (1 << shape.stride);
            let height = (part_of_key + 1).ilog2();
            (1 << height) - 1
        });
        Node::new(shape, key.minus(all), all)
    }

    /// The position with its columns in reverse order.
    pub fn mirrored(&self, shape: &Shape<W>) -> Self {
        Node::new(shape, shape.mirror(self.own), shape.mirror(self.all))
    }

    /// Whether the position is its own mirror image.
    pub fn is_symmetric(&self, shape: &Shape<W>) -> bool {
        shape.mirror(self.all) == self.all && shape.mirror(self.own) == self.own
    }

    /// How many cells are empty.
    #[inline(always)]
    pub fn empty_cells(&self, shape: &Shape<W>) -> i32 {
        shape.cells() - self.stones
    }

    /// Whether the side to move gets the last cell when the board fills up.
    #[inline(always)]
    pub fn moves_last(&self, shape: &Shape<W>) -> bool {
        self.empty_cells(shape) % 2 != 0
    }

    /// The moves that make a four.
    pub fn winning_moves(&self, shape: &Shape<W>) -> Cells<W> {
        self.own_threats & shape.playable(self.all)
    }

    /// The score, if the game ends within two stones. Only the other positions may be searched.
    pub fn immediate_score(&self, shape: &Shape<W>) -> Option<i32> {
        if !self.winning_moves(shape).is_empty() {
            Some(self.win_with(shape, 1))
        } else if self.safe.is_empty() {
            Some(self.loss_to(shape, 1))
        } else {
            None
        }
    }

    /// The least and the most that a position without an `immediate_score` can score. Neither side
    /// wins before its second stone from now.
    #[inline(always)]
    pub fn bounds(&self, shape: &Shape<W>) -> (i32, i32) {
        (self.loss_to(shape, 2), self.win_with(shape, 2))
    }

    /// The score if the side to move wins with its `nth` stone from now.
    #[inline(always)]
    pub fn win_with(&self, shape: &Shape<W>, nth: i32) -> i32 {
        shape.win_score(self.stones + 2 * (nth - 1))
    }

    /// The score if the other side wins with its `nth` stone from now.
    #[inline(always)]
    pub fn loss_to(&self, shape: &Shape<W>, nth: i32) -> i32 {
        -shape.win_score(self.stones + 2 * nth - 1)
    }

    /// How many more stones, of both sides, decide whether the score reaches `beta`.
    ///
    /// For a `beta` above 0, the side to move has to win by then: 3 means "with its second stone".
    /// Otherwise the other side must not win by then: 4 means "not with its second stone".
    #[inline(always)]
    pub fn horizon(&self, shape: &Shape<W>, beta: i32) -> i32 {
        let (quickest, needed, first_chance) = if beta > 0 {
            (self.win_with(shape, 1), beta, 1)
        } else {
            (-self.loss_to(shape, 1), 1 - beta, 2)
        };
        // Each point less leaves both sides one more stone. No game outlasts the board.
        let horizon = first_chance + 2 * (quickest - needed);
        if horizon > self.empty_cells(shape) {
            horizon - 2
        } else {
            horizon
        }
    }
}
