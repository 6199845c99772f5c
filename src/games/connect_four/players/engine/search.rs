//! The null-window search on the 7×6 board.

use super::{
    exact::Bound,
    feature::KINDS,
    lanes::{Lanes, MAX_LANES},
    moves::{Moves, Queue, first_columns, move_cells},
    node::Node,
    order::{self, Weights},
    shape::STANDARD,
    table::{Known, LateTable, SharedTable},
    top::TreeTop,
};

/// The moves of a node with this many stones or more go to the late table.
pub const LATE_STONES: i32 = 25;
/// The search asks whether it has to give up once in so many nodes.
const CHECK_INTERVAL: u64 = 256;
/// A column beyond the board, which has no cells.
const NO_COLUMN: usize = STANDARD.columns;

/// The search, compiled for one set of instructions.
pub trait Kernel: Copy {
    /// Settles whether `node`, which has no `immediate_score`, scores at least `beta`.
    fn search(self, search: &mut Search, node: &Node, beta: i32) -> Bound;
}

/// The kernel that every processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    fn search(self, search: &mut Search, node: &Node, beta: i32) -> Bound {
        search.visit::<u64>(self, node, beta)
    }
}

/// One thread's search.
pub struct Search<'a> {
    pub shared: SharedTable<'a>,
    pub late: &'a mut LateTable,
    pub weights: &'a [Weights; KINDS],
    pub top: TreeTop<'a>,
    /// How many nodes this search has visited.
    pub nodes: u64,
}

impl Search<'_> {
    /// The body of every kernel. It tries the cheap ways to settle a node before the costly ones.
    #[inline(always)]
    pub fn visit<L: Lanes>(&mut self, kernel: impl Kernel, node: &Node, beta: i32) -> Bound {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.must_give_up() {
            return None;
        }

        // The number of stones alone limits the score.
        let (lower, upper) = node.bounds(STANDARD);
        if lower >= beta || upper < beta {
            return Some(if lower >= beta { lower } else { upper });
        }

        // Either the mover wins with its second stone from now, or at best with its third.
        let mut moves = Moves::of::<L>(node);
        if moves.forces_win {
            return Some(upper);
        }
        let upper = STANDARD.win_score(node.stones + 4);
        if upper < beta {
            return Some(upper);
        }

        if let Some(score) = moves.follow_up_score::<L>(node, beta) {
            return Some(score);
        }

        let weights = &self.weights[order::kind(node, beta)];
        let mut queue;
        let best;
        if node.stones < LATE_STONES {
            // The large table's cache line is still on its way, so ranking first costs nothing.
            queue = moves.queue::<L>(node, weights);
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue.retain::<L>(moves.open);
            if node.stones < self.top.stone_limit {
                return self.search_top_moves(kernel, node, beta, &moves, queue, best);
            }
        } else {
            // The late table answers at once, and may save the ranking.
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue = moves.queue::<L>(node, weights);
        }
        self.search_moves::<L>(kernel, node, beta, &moves, queue, best)
    }

    /// Searches the moves in `queue` until one reaches `beta`. `best` is the bound for the moves that
    /// are not in the queue.
    #[inline(always)]
    fn search_moves<L: Lanes>(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
        moves: &Moves,
        mut queue: Queue,
        mut best: i32,
    ) -> Bound {
        // The queue is read one move ahead, so that memory is fetched while this move is searched.
        let mut next = queue.pop::<L>();
        self.prefetch(node, next);
        while let Some(column) = next {
            next = queue.pop::<L>();
            self.prefetch(node, next);
            let child = moves.child(node, column);
            let nodes_before = self.nodes;
            // The move reaches `beta` unless the other side then reaches `1 - beta`.
            let score = -kernel.search(self, &child, 1 - beta)?;
            if node.stones < LATE_STONES {
                self.shared
                    .record(&child, score, beta, self.nodes - nodes_before);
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

    /// Looks up all open moves in the table. If one is known to reach `beta`, this gives its bound.
    /// Otherwise it closes those that are known to fail, and gives a bound for them if there are any.
    #[inline(always)]
    fn look_up<L: Lanes>(&self, node: &Node, beta: i32, moves: &mut Moves) -> Option<i32> {
        let mut entries = [0; MAX_LANES];
        let mut reaching = 0;
        let mut failing = 0;
        for first in first_columns::<L>() {
            // This is `Node::key` for each child.
            let keys = L::splat(node.other() + node.all).plus(move_cells(node, first));
            let known = if node.stones < LATE_STONES {
                self.shared.known_moves(node, first, keys)
            } else {
                self.late.known_moves(node, first, keys)
            };
            known.0.store(&mut entries[first..]);
            reaching |= (known.reaching(beta) << first) & moves.open;
            failing |= (known.failing(beta) << first) & moves.open;
        }
        if reaching != 0 {
            // The remainder changes nothing, but spares the check of the index.
            let column = reaching.trailing_zeros() as usize % MAX_LANES;
            return Known(entries[column]).bound(beta);
        }
        moves.open &= !failing;
        if failing == 0 { None } else { Some(beta - 1) }
    }

    /// Fetches what the node after the move in `column` will look up.
    #[inline(always)]
    fn prefetch(&self, node: &Node, column: Option<usize>) {
        let cell = node.safe & STANDARD.column[column.unwrap_or(NO_COLUMN) % MAX_LANES];
        let waiting = node.own | cell;
        if node.stones + 1 >= LATE_STONES {
            // Without a move this fetch is useless, but it is cheaper than a branch.
            self.late.prefetch(waiting);
        } else if column.is_some() {
            self.shared.prefetch(waiting);
        }
    }
}
