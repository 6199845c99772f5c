//! The seven moves of a 7×6 node, worked on side by side.
//!
//! Each move has a lane of a vector. A loop over `first_columns` runs once with AVX-512, twice with
//! AVX2, and seven times without vectors. A set of moves is a `u32` with a bit for each column.

use super::{
    follow_up::follow_up,
    lanes::{Lanes, MAX_LANES},
    node::Node,
    order::{self, Weights},
    patterns::{safe_moves, threats},
    shape::STANDARD,
};
use std::{iter::StepBy, ops::Range};

/// The first column of each vector.
#[inline(always)]
pub fn first_columns<L: Lanes>() -> StepBy<Range<usize>> {
    (0..STANDARD.columns).step_by(L::COUNT)
}

/// For each column from `first` on, the cell of its safe move, or 0 if it has none.
#[inline(always)]
pub fn move_cells<L: Lanes>(node: &Node, first: usize) -> L {
    L::splat(node.safe) & L::load(&STANDARD.column[first..])
}

/// What is worked out about each move, by column.
pub struct Moves {
    /// The mover's threats after the move.
    threats: [u64; MAX_LANES],
    /// The other side's safe replies to it.
    replies: [u64; MAX_LANES],
    /// The set of moves that may be worth a search.
    pub open: u32,
    /// Whether some move leaves the other side no safe reply.
    pub forces_win: bool,
}

impl Moves {
    #[inline(always)]
    pub fn of<L: Lanes>(node: &Node) -> Moves {
        let mut moves = Moves {
            threats: [0; MAX_LANES],
            replies: [0; MAX_LANES],
            open: 0,
            forces_win: false,
        };
        let all_lanes = (1 << L::COUNT) - 1;
        for first in first_columns::<L>() {
            let cell = move_cells::<L>(node, first);
            let lanes_with_move = !cell.zero_lanes() & all_lanes;
            let all = L::splat(node.all) | cell;
            let threats = threats(STANDARD, L::splat(node.own) | cell, all);
            let replies = safe_moves(STANDARD, all, threats);
            threats.store(&mut moves.threats[first..]);
            replies.store(&mut moves.replies[first..]);
            moves.open |= lanes_with_move << first;
            moves.forces_win |= replies.zero_lanes() & lanes_with_move != 0;
        }
        moves
    }

    /// A score of at least `beta` that some move secures by following up from then on.
    #[inline(always)]
    pub fn follow_up_score<L: Lanes>(&self, node: &Node, beta: i32) -> Option<i32> {
        for first in first_columns::<L>() {
            if self.can_skip::<L>(first) {
                continue;
            }
            let cell = move_cells::<L>(node, first);
            let own = L::splat(node.own) | cell;
            let all = L::splat(node.all) | cell;
            let threats = L::load(&self.threats[first..]);
            let odd_after_move = node.stones % 2 == 0;
            let plan = follow_up(STANDARD, own, all, threats, odd_after_move);
            let safe = plan.danger.zero_lanes();
            let good_enough = safe & plan.score().lanes_at_least(beta) & (self.open >> first);
            if good_enough != 0 {
                return Some(plan.score().keep(good_enough).greatest() as i32);
            }
        }
        None
    }

    /// Without vectors it pays to skip a column that is not open. With them, the branch costs more
    /// than it saves.
    #[inline(always)]
    fn can_skip<L: Lanes>(&self, first: usize) -> bool {
        L::COUNT == 1 && (self.open >> first) & 1 == 0
    }

    /// The open moves, the most promising first.
    #[inline(always)]
    pub fn queue<L: Lanes>(&self, node: &Node, weights: &Weights) -> Queue {
        let mut priorities = [0; MAX_LANES];
        // `x & (x - 1)` is `x` without its lowest bit. A single move needs no rank.
        let has_choice = self.open & self.open.wrapping_sub(1) != 0;
        for first in first_columns::<L>() {
            if self.can_skip::<L>(first) {
                continue;
            }
            let threats = L::load(&self.threats[first..]);
            let replies = L::load(&self.replies[first..]);
            let rank = if has_choice {
                order::rank(weights, node, first, threats, replies)
            } else {
                L::splat(0)
            };
            let column = L::load(&[0, 1, 2, 3, 4, 5, 6, 7][first..]);
            let priority = (rank.plus(L::splat(RANK_OFFSET)) << COLUMN_BITS) | column;
            priority
                .keep(self.open >> first)
                .store(&mut priorities[first..]);
        }
        Queue {
            priorities,
            last_taken: ABOVE_ALL,
        }
    }

    /// The position after the move in `column`.
    #[inline(always)]
    pub fn child(&self, node: &Node, column: usize) -> Node {
        let cell = node.safe & STANDARD.column[column];
        node.child(column, cell, self.threats[column], self.replies[column])
    }
}

/// This is added to a rank, so that the sum is always positive.
const RANK_OFFSET: u64 = 1 << 24;
const COLUMN_BITS: u32 = 3;
/// No priority is as high as this.
const ABOVE_ALL: u32 = 1 << 30;

/// Moves in order of rank. Most nodes need only the first, so each is picked when it is asked for.
///
/// A move's priority holds its column too, so no two are equal, and the greatest names its move:
///
/// ```text
///  31                   3 2      0
/// | RANK_OFFSET + rank   | column |
/// ```
pub struct Queue {
    /// The priority of the move in each column, or 0 for no move.
    priorities: [u64; MAX_LANES],
    /// The priority of the move that was taken last. Those below it are still waiting.
    last_taken: u32,
}

impl Queue {
    /// The column of the next move.
    #[inline(always)]
    pub fn pop<L: Lanes>(&mut self) -> Option<usize> {
        let mut highest = 0;
        for first in first_columns::<L>() {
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
            Some(highest as usize % (1 << COLUMN_BITS))
        }
    }

    /// Strikes out the moves that are not among `open`.
    #[inline(always)]
    pub fn retain<L: Lanes>(&mut self, open: u32) {
        for first in first_columns::<L>() {
            let priorities = L::load(&self.priorities[first..]);
            priorities
                .keep(open >> first)
                .store(&mut self.priorities[first..]);
        }
    }
}
