//! The seven moves of a 7×6 node, worked on side by side.

use super::{
    follow_up::follow_up,
    node::Node,
    order::{self, Weights},
    patterns::{safe_moves, threats},
    shape::STANDARD,
    word::Word,
};
use std::{iter::StepBy, ops::Range};

/// The first column of each vector.
#[inline(always)]
pub fn groups<W: Word>() -> StepBy<Range<usize>> {
    (0..STANDARD.columns).step_by(W::LANES)
}

/// The cell of each safe move from column `first` on, or 0.
#[inline(always)]
pub fn cells<W: Word>(node: &Node, first: usize) -> W {
    W::splat(node.safe) & W::load(&STANDARD.column[first..])
}

/// What is worked out about each move, by column.
pub struct Moves {
    /// The mover's threats after the move.
    threats: [u64; 8],
    /// The other side's safe replies to it.
    replies: [u64; 8],
    /// A bit for each move that may be worth a search.
    pub open: u32,
    /// Whether a move leaves no safe reply.
    pub wins: bool,
}

impl Moves {
    #[inline(always)]
    pub fn of<W: Word>(node: &Node) -> Moves {
        let mut moves = Moves {
            threats: [0; 8],
            replies: [0; 8],
            open: 0,
            wins: false,
        };
        for first in groups::<W>() {
            let cell = cells::<W>(node, first);
            let used = !cell.zero_lanes() & ((1 << W::LANES) - 1);
            let all = W::splat(node.all) | cell;
            let threats = threats(STANDARD, W::splat(node.own) | cell, all);
            let replies = safe_moves(STANDARD, all, threats);
            threats.store(&mut moves.threats[first..]);
            replies.store(&mut moves.replies[first..]);
            moves.open |= used << first;
            moves.wins |= replies.zero_lanes() & used != 0;
        }
        moves
    }

    /// A score of at least `beta` that some move secures by following up from then on.
    #[inline(always)]
    pub fn secured<W: Word>(&self, node: &Node, beta: i32) -> Option<i32> {
        for first in groups::<W>() {
            if self.is_closed::<W>(first) {
                continue;
            }
            let cell = cells::<W>(node, first);
            let (own, all) = (W::splat(node.own) | cell, W::splat(node.all) | cell);
            let plan = follow_up(
                STANDARD,
                own,
                all,
                W::load(&self.threats[first..]),
                node.stones % 2 == 0,
            );
            let enough =
                plan.danger.zero_lanes() & plan.score().lanes_from(beta) & (self.open >> first);
            if enough != 0 {
                return Some(plan.score().keep(enough).greatest() as i32);
            }
        }
        None
    }

    /// Without vectors it pays to skip a column; with them the branch costs more than it saves.
    #[inline(always)]
    fn is_closed<W: Word>(&self, first: usize) -> bool {
        W::LANES == 1 && self.open >> first & 1 == 0
    }

    /// The open moves, the most promising first.
    #[inline(always)]
    pub fn queue<W: Word>(&self, node: &Node, weights: &Weights) -> Queue {
        let mut tickets = [0; 8];
        let choice = self.open & self.open.wrapping_sub(1) != 0;
        for first in groups::<W>() {
            if self.is_closed::<W>(first) {
                continue;
            }
            let (threats, replies) = (
                W::load(&self.threats[first..]),
                W::load(&self.replies[first..]),
            );
            let rank = if choice {
                order::rank(weights, node, first, threats, replies)
            } else {
                W::splat(0)
            };
            let ticket =
                (rank.plus(W::splat(1 << 24)) << 3) | W::load(&[0, 1, 2, 3, 4, 5, 6, 7][first..]);
            ticket.keep(self.open >> first).store(&mut tickets[first..]);
        }
        Queue {
            tickets,
            last: 1 << 30,
        }
    }

    #[inline(always)]
    pub fn child(&self, node: &Node, column: usize) -> Node {
        node.child(
            column,
            node.safe & STANDARD.column[column],
            self.threats[column],
            self.replies[column],
        )
    }
}

/// Moves in order of rank. Most nodes need only the first, so each is picked when it is asked for.
pub struct Queue {
    /// A positive rank with the column in its low three bits, or 0 for no move.
    tickets: [u64; 8],
    /// The ticket that was served last.
    last: u32,
}

impl Queue {
    /// The next column.
    #[inline(always)]
    pub fn pop<W: Word>(&mut self) -> Option<usize> {
        let mut top = 0;
        for first in groups::<W>() {
            let tickets = W::load(&self.tickets[first..]);
            let waiting = tickets.minus(W::splat(self.last.into())) >> 63;
            top = top.max((tickets & !waiting.is_zero()).greatest());
        }
        self.last = top;
        (top != 0).then_some(top as usize % 8)
    }

    /// Strikes out the moves that are not among `open`.
    #[inline(always)]
    pub fn retain<W: Word>(&mut self, open: u32) {
        for first in groups::<W>() {
            W::load(&self.tickets[first..])
                .keep(open >> first)
                .store(&mut self.tickets[first..]);
        }
    }
}
