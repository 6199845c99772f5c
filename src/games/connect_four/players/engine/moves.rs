//! The moves of a node, worked on side by side.
//!
//! The moves are numbered from 0, and each has a lane of a vector. A *batch* is as many as one vector
//! holds: eight with AVX-512, four with AVX2, and one without vectors. A set of moves is a `u32`
//! with a bit for each.

use super::{
    cells::Cells,
    feature::KINDS,
    follow_up::follow_up,
    lanes::{ByMove, INDEX_BITS, Lanes, MAX_MOVES},
    node::Node,
    order,
    patterns::{safe_moves, threats},
    shape::{MAX_COLUMNS, Shape},
    weights::Weights,
};
use std::{iter::StepBy, ops::Range};

/// The number of a move that no node has. It has no cell.
pub const NO_MOVE: usize = MAX_MOVES - 1;

/// The column of each move, as one hexadecimal digit. Move 0 has the lowest.
///
/// ```text
/// columns with a safe move    0 . 2 3 . . 6 . 8
/// the list                    0xffff_ffff_fff8_6320
/// ```
#[derive(Clone, Copy)]
pub struct ColumnList {
    digits: u64,
    len: usize,
}

/// For each set of columns, the digits of its list.
static LISTS: [u64; 1 << MAX_COLUMNS] = {
    let mut lists = [u64::MAX; _];
    let mut set = 1_usize;
    while set < lists.len() {
        // The lowest column, in front of the list of the others.
        let others = set & (set - 1);
        lists[set] = (lists[others] << INDEX_BITS) | set.trailing_zeros() as u64;
        set += 1;
    }
    lists
};

impl ColumnList {
    /// Lists the columns in which `node` has a safe move, so that they take few batches. If one batch
    /// holds every column of the board, it is quicker to list them all.
    #[inline(always)]
    fn of<const W: usize, L: Lanes>(shape: &Shape<W>, node: &Node<W>) -> ColumnList {
        if shape.columns <= L::COUNT {
            return ColumnList {
                digits: 0xfedc_ba98_7654_3210,
                len: shape.columns,
            };
        }
        let mut set = 0;
        for first in (0..shape.columns).step_by(L::COUNT) {
            let cells = node.safe.splat::<L>() & Cells::load(&shape.by_column, first);
            set |= (!cells.empty_lanes() & L::ALL) << first;
        }
        ColumnList {
            digits: LISTS[set as usize % LISTS.len()],
            len: set.count_ones() as usize,
        }
    }

    /// The number of the first move of each batch.
    #[inline(always)]
    pub fn batches<L: Lanes>(self) -> StepBy<Range<usize>> {
        (0..self.len.min(MAX_COLUMNS)).step_by(L::COUNT)
    }

    /// The columns of the moves from `first` on, for `Lanes::pick`.
    #[inline(always)]
    pub fn digits_from(self, first: usize) -> u64 {
        self.digits >> (INDEX_BITS * first)
    }

    /// The column of one move.
    #[inline(always)]
    pub fn column(self, number: usize) -> usize {
        self.digits_from(number) as usize % MAX_MOVES
    }
}

/// The cell of the safe move in each of `columns`, or none if it has no such move.
#[inline(always)]
pub fn move_cells<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    node: &Node<W>,
    columns: u64,
) -> Cells<W, L> {
    node.safe.splat() & Cells::pick(&shape.by_column, columns)
}

/// What is worked out about each move.
pub struct Moves<const W: usize> {
    pub columns: ColumnList,
    /// The cell in which the stone lands.
    cells: [ByMove; W],
    /// The mover's threats after the move.
    threats: [ByMove; W],
    /// The other side's safe replies to it.
    replies: [ByMove; W],
    /// The set of moves that may be worth a search.
    pub open: u32,
    /// Whether some move leaves the other side no safe reply.
    pub has_fork: bool,
}

impl<const W: usize> Moves<W> {
    /// No moves yet.
    pub const NONE: Self = Moves {
        columns: ColumnList { digits: 0, len: 0 },
        cells: [[0; _]; W],
        threats: [[0; _]; W],
        replies: [[0; _]; W],
        open: 0,
        has_fork: false,
    };

    /// Fills in the moves of `node`. As a return value they would be copied, which takes a tenth of
    /// a search's time.
    #[cfg_attr(optimised, inline(always))]
    pub fn fill<L: Lanes>(&mut self, shape: &Shape<W>, node: &Node<W>) {
        self.columns = ColumnList::of::<W, L>(shape, node);
        for first in self.columns.batches::<L>() {
            let cell = move_cells::<W, L>(shape, node, self.columns.digits_from(first));
            let lanes_with_move = !cell.empty_lanes() & L::ALL;
            let all = node.all.splat() | cell;
            let threats = threats(shape, node.own.splat() | cell, all);
            let replies = safe_moves(shape, all, threats);
            cell.store(&mut self.cells, first);
            threats.store(&mut self.threats, first);
            replies.store(&mut self.replies, first);
            self.open |= lanes_with_move << first;
            self.has_fork |= replies.empty_lanes() & lanes_with_move != 0;
        }
    }

    /// A score of at least `beta` that a move secures by following up from then on. It is that of
    /// the first such move, so that the size of a batch does not change it.
    #[cfg_attr(optimised, inline(always))]
    pub fn follow_up_score<L: Lanes>(
        &self,
        shape: &Shape<W>,
        node: &Node<W>,
        beta: i32,
    ) -> Option<i32> {
        for first in self.columns.batches::<L>() {
            let cell = Cells::<W, L>::load(&self.cells, first);
            let own = node.own.splat() | cell;
            let all = node.all.splat() | cell;
            let threats = Cells::load(&self.threats, first);
            let plan = follow_up(shape, own, all, threats, !node.moves_last(shape));
            let good_enough = plan.reaching(beta) & (self.open >> first);
            if good_enough != 0 {
                let lane = good_enough.trailing_zeros();
                return Some(plan.score().keep(1 << lane).greatest() as i32);
            }
        }
        None
    }

    /// The open moves, the most promising first.
    #[cfg_attr(optimised, inline(always))]
    pub fn queue<L: Lanes>(
        &self,
        shape: &Shape<W>,
        node: &Node<W>,
        beta: i32,
        weights: &[Weights; KINDS],
    ) -> Queue {
        let weights = &weights[order::kind(shape, node, beta)];
        let is_worth_care = order::is_worth_care(shape, node, beta);
        let mut priorities = [0; MAX_MOVES];
        for first in self.columns.batches::<L>() {
            let open = (self.open >> first) & L::ALL;
            // With a whole board in one batch, this branch would cost more than it saves.
            if shape.columns > L::COUNT && open == 0 {
                continue;
            }
            let threats = Cells::<W, L>::load(&self.threats, first);
            let replies = Cells::load(&self.replies, first);
            let columns = self.columns.digits_from(first);
            let rank = if is_worth_care {
                order::rank(shape, weights, node, columns, threats, replies)
            } else {
                order::rough_rank(shape, weights, node, columns, threats, replies)
            };
            let number = L::load(&NUMBERS[first..]);
            let priority = (rank.plus(L::splat(RANK_OFFSET)) << NUMBER_BITS) | number;
            priority.keep(open).store(&mut priorities[first..]);
        }
        Queue {
            priorities,
            last_taken: ABOVE_ALL,
        }
    }

    /// The cell of the move with this `number`.
    #[inline(always)]
    pub fn cell(&self, number: usize) -> Cells<W> {
        Cells::load(&self.cells, number)
    }

    /// The position after the move with this `number`.
    #[cfg_attr(optimised, inline(always))]
    pub fn child(&self, node: &Node<W>, number: usize) -> Node<W> {
        node.child(
            self.columns.column(number),
            self.cell(number),
            Cells::load(&self.threats, number),
            Cells::load(&self.replies, number),
        )
    }
}

const NUMBERS: ByMove = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
/// This is added to a rank, so that the sum is always positive.
const RANK_OFFSET: u64 = 1 << 24;
const NUMBER_BITS: u32 = MAX_MOVES.ilog2();
/// No priority is as high as this.
const ABOVE_ALL: u32 = 1 << 30;

/// Moves in order of rank. Most nodes need only the first, so each is picked when it is asked for.
///
/// A move's priority holds its number too, so no two are equal, and the greatest names its move:
///
/// ```text
///  31                   4 3      0
/// | RANK_OFFSET + rank   | number |
/// ```
pub struct Queue {
    /// The priority of each move, or 0 for one that is not in the queue.
    priorities: ByMove,
    /// The priority of the move that was taken last. Those below it are still waiting.
    last_taken: u32,
}

impl Queue {
    /// The number of the next move of those in `columns`.
    #[cfg_attr(optimised, inline(always))]
    pub fn pop<L: Lanes>(&mut self, columns: ColumnList) -> Option<usize> {
        let mut highest = 0;
        for first in columns.batches::<L>() {
            let priorities = L::load(&self.priorities[first..]);
            let is_waiting = priorities
                .minus(L::splat(self.last_taken.into()))
                .sign_bit();
            let waiting = priorities & !is_waiting.is_zero();
            highest = highest.max(waiting.greatest());
        }
        self.last_taken = highest;
        if highest == 0 {
            None
        } else {
            Some(highest as usize % MAX_MOVES)
        }
    }

    /// Strikes out those of `moves` that are not open.
    #[inline(always)]
    pub fn retain_open<const W: usize, L: Lanes>(&mut self, moves: &Moves<W>) {
        for first in moves.columns.batches::<L>() {
            let priorities = L::load(&self.priorities[first..]);
            priorities
                .keep(moves.open >> first)
                .store(&mut self.priorities[first..]);
        }
    }
}
