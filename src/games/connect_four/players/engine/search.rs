//! The null-window search on the 7×6 board.

use super::{
    crown::Crown,
    moves::{Moves, cells, groups},
    node::Node,
    order::{self, KINDS, Weights},
    shape::STANDARD,
    table::{Known, Late, Shared},
    word::Word,
};

/// The moves of a node with this many stones or more go to the late table.
pub const LATE: i32 = 25;

/// A score that is at least `beta` is a lower bound, any other an upper bound.
/// `None` if the search was broken off.
pub type Outcome = Option<i32>;

/// The search, compiled for one set of instructions.
pub trait Kernel: Copy {
    /// Settles whether `node`, which has no `plain_score`, scores at least `beta`.
    fn search(self, search: &mut Search, node: &Node, beta: i32) -> Outcome;
}

/// The kernel that every processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    fn search(self, search: &mut Search, node: &Node, beta: i32) -> Outcome {
        search.visit::<u64>(self, node, beta)
    }
}

/// One thread's search.
pub struct Search<'a> {
    pub shared: Shared<'a>,
    pub late: &'a mut Late,
    pub weights: &'a [Weights; KINDS],
    pub crown: Crown<'a>,
    pub nodes: u64,
}

impl Search<'_> {
    /// The body of every kernel. Cheap reasons to stop come before dear ones.
    #[inline(always)]
    pub fn visit<W: Word>(&mut self, kernel: impl Kernel, node: &Node, beta: i32) -> Outcome {
        self.nodes += 1;
        if self.nodes.is_multiple_of(256) && self.must_unwind() {
            return None;
        }
        let (floor, ceiling) = node.bounds(STANDARD);
        if floor >= beta || ceiling < beta {
            return Some(if floor >= beta { floor } else { ceiling });
        }
        let mut moves = Moves::of::<W>(node);
        if moves.wins {
            return Some(ceiling);
        }
        if STANDARD.win(node.stones + 4) < beta {
            return Some(STANDARD.win(node.stones + 4));
        }
        if let Some(score) = moves.secured::<W>(node, beta) {
            return Some(score);
        }

        // The large table's line is still on its way, so ranking first costs nothing there.
        let weights = &self.weights[order::kind(node, beta)];
        let (mut queue, mut best);
        if node.stones < LATE {
            queue = moves.queue::<W>(node, weights);
            best = self
                .recall::<W>(node, beta, &mut moves.open)
                .unwrap_or(floor);
            if best >= beta {
                return Some(best);
            }
            queue.retain::<W>(moves.open);
            if node.stones < self.crown.depth {
                return self.visit_crown(kernel, node, beta, &moves, queue, best);
            }
        } else {
            best = self
                .recall::<W>(node, beta, &mut moves.open)
                .unwrap_or(floor);
            if best >= beta {
                return Some(best);
            }
            queue = moves.queue::<W>(node, weights);
        }

        let mut next = queue.pop::<W>();
        self.prefetch(node, next);
        while let Some(column) = next {
            next = queue.pop::<W>();
            self.prefetch(node, next);
            let (child, before) = (moves.child(node, column), self.nodes);
            let score = -kernel.search(self, &child, 1 - beta)?;
            if node.stones < LATE {
                self.shared.record(&child, score, beta, self.nodes - before);
            } else {
                self.late.record(&child, score, beta);
            }
            if score >= beta {
                return Some(score);
            }
            best = best.max(score);
        }
        Some(best)
    }

    /// Looks up all moves, and closes those that are known to fail. Gives a bound for one that is
    /// known to reach `beta`, or else for those that it closed.
    #[inline(always)]
    fn recall<W: Word>(&self, node: &Node, beta: i32, open: &mut u32) -> Option<i32> {
        let (mut entries, mut reaching, mut failing) = ([0; 8], 0, 0);
        for first in groups::<W>() {
            let keys = W::splat((node.own ^ node.all) + node.all).plus(cells(node, first));
            let known = if node.stones < LATE {
                self.shared.moves(node, first, keys)
            } else {
                self.late.moves(node, first, keys)
            };
            known.0.store(&mut entries[first..]);
            reaching |= known.reaching(beta) << first & *open;
            failing |= known.failing(beta) << first & *open;
        }
        if reaching != 0 {
            return Known(entries[reaching.trailing_zeros() as usize % 8]).verdict(beta);
        }
        *open &= !failing;
        (failing != 0).then_some(beta - 1)
    }

    /// Fetches what the node after the move in `column` will look up.
    #[inline(always)]
    fn prefetch(&self, node: &Node, column: Option<usize>) {
        // Column 7 has no cells; a useless fetch from the cache is cheaper than a branch.
        let waiting = node.own | node.safe & STANDARD.column[column.unwrap_or(7) % 8];
        if node.stones + 1 >= LATE {
            self.late.prefetch(waiting);
        } else if column.is_some() {
            self.shared.prefetch(waiting);
        }
    }
}
