//! The null-window search.

use super::{
    address::Addresses,
    cells::Cells,
    entry::Entry,
    exact::Bound,
    feature::KINDS,
    lanes::{Lanes, MAX_MOVES},
    moves::{Moves, NO_MOVE, Queue},
    node::Node,
    order,
    shape::Size,
    table::{LateTable, SharedTable},
    top::TreeTop,
    weights::Weights,
};

/// The moves of a node with at most so many empty cells go to the late table.
pub const LATE_CELLS: i32 = 17;
/// The search asks whether it has to give up once in so many nodes.
const CHECK_INTERVAL: u64 = 256;

/// The search, compiled for one set of instructions.
pub trait Kernel: Copy {
    /// Settles whether `node`, which has no `immediate_score`, scores at least `beta`.
    fn search<const W: usize>(
        self,
        search: &mut Search<W, impl Size<W>>,
        node: &Node<W>,
        beta: i32,
    ) -> Bound;
}

/// The kernel that every processor can run.
#[derive(Clone, Copy, Debug)]
pub struct Portable;

impl Kernel for Portable {
    fn search<const W: usize>(
        self,
        search: &mut Search<W, impl Size<W>>,
        node: &Node<W>,
        beta: i32,
    ) -> Bound {
        search.visit::<u64>(self, node, beta)
    }
}

/// One thread's search.
pub struct Search<'a, const W: usize, S> {
    pub size: S,
    pub shared: SharedTable<'a>,
    pub late: &'a mut LateTable,
    pub weights: &'a [Weights; KINDS],
    pub top: TreeTop<'a, W>,
    /// How many nodes this search has visited.
    pub nodes: u64,
}

impl<const W: usize, S: Size<W>> Search<'_, W, S> {
    /// The body of every kernel. It tries the cheap ways to settle a node before the costly ones.
    #[inline(always)]
    pub fn visit<L: Lanes>(&mut self, kernel: impl Kernel, node: &Node<W>, beta: i32) -> Bound {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.must_give_up() {
            return None;
        }

        let size = self.size;
        let shape = size.shape();

        // The number of stones alone limits the score.
        let (lower, upper) = node.bounds(shape);
        if lower >= beta || upper < beta {
            return Some(if lower >= beta { lower } else { upper });
        }

        // Either the mover wins with its second stone from now, or at best with its third.
        let mut moves = Moves::of::<L>(shape, node);
        if moves.forces_win {
            return Some(upper);
        }
        let upper = shape.win_score(node.stones + 4);
        if upper < beta {
            return Some(upper);
        }

        if let Some(score) = moves.follow_up_score::<L>(shape, node, beta) {
            return Some(score);
        }

        let weights = &self.weights[order::kind(shape, node, beta)];
        let mut queue;
        let best;
        if node.empty_cells(shape) > LATE_CELLS {
            // The large table's cache line is still on its way, so ranking first costs nothing.
            queue = moves.queue::<L>(shape, node, weights);
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue.retain_open::<W, L>(&moves);
            if node.stones < self.top.stone_limit {
                return self.search_top_moves(kernel, node, beta, &moves, queue, best);
            }
        } else {
            // The late table answers at once, and may save the ranking.
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue = moves.queue::<L>(shape, node, weights);
        }
        self.search_moves::<L>(kernel, node, beta, &moves, queue, best)
    }

    /// Searches the moves in `queue` until one reaches `beta`. `best` is the bound for the moves that
    /// are not in the queue.
    #[inline(always)]
    fn search_moves<L: Lanes>(
        &mut self,
        kernel: impl Kernel,
        node: &Node<W>,
        beta: i32,
        moves: &Moves<W>,
        mut queue: Queue,
        mut best: i32,
    ) -> Bound {
        let size = self.size;
        let shape = size.shape();
        // The queue is read one move ahead, so that memory is fetched while this move is searched.
        let mut next = queue.pop::<L>(moves.columns);
        self.prefetch(node, moves, next);
        let mut trusts_move = !node.is_likely_to_fail;
        while let Some(number) = next {
            next = queue.pop::<L>(moves.columns);
            self.prefetch(node, moves, next);
            let child = Node {
                is_likely_to_fail: trusts_move,
                ..moves.child(shape, node, number)
            };
            let nodes_before = self.nodes;
            // The move reaches `beta` unless the other side then reaches `1 - beta`.
            let score = -kernel.search(self, &child, 1 - beta)?;
            if node.empty_cells(shape) > LATE_CELLS {
                self.shared
                    .record(shape, &child, score, beta, self.nodes - nodes_before);
            } else {
                self.late.record(shape, &child, score, beta);
            }
            if score >= beta {
                return Some(score);
            }
            best = best.max(score);
            trusts_move = false;
        }
        Some(best)
    }

    /// Looks up all open moves in the table. If one is known to reach `beta`, this gives its bound.
    /// Otherwise it closes those that are known to fail, and gives a bound for them if there are any.
    #[inline(always)]
    fn look_up<L: Lanes>(&self, node: &Node<W>, beta: i32, moves: &mut Moves<W>) -> Option<i32> {
        let shape = self.size.shape();
        let mut entries = [0; MAX_MOVES];
        let mut reaching = 0;
        let mut failing = 0;
        for first in moves.columns.batches::<L>() {
            let children = Addresses::<L>::of(shape, node, moves.columns.from(first));
            let known = if node.empty_cells(shape) > LATE_CELLS {
                self.shared.known_moves(shape, &children)
            } else {
                self.late.known_moves(shape, &children)
            };
            known.0.store(&mut entries[first..]);
            reaching |= (known.reaching(beta) << first) & moves.open;
            failing |= (known.failing(beta) << first) & moves.open;
        }
        if reaching != 0 {
            // The remainder changes nothing, but spares the check of the index.
            let number = reaching.trailing_zeros() as usize % MAX_MOVES;
            return Entry::<W>(entries[number]).bound(beta);
        }
        moves.open &= !failing;
        if failing == 0 { None } else { Some(beta - 1) }
    }

    /// Fetches what the node after the move with this `number` will look up.
    #[inline(always)]
    fn prefetch(&self, node: &Node<W>, moves: &Moves<W>, number: Option<usize>) {
        let shape = self.size.shape();
        let waiting: Cells<W> = node.own | moves.cell(shape, node, number.unwrap_or(NO_MOVE));
        if node.empty_cells(shape) - 1 <= LATE_CELLS {
            // Without a move this fetch is useless, but it is cheaper than a branch.
            self.late.prefetch(shape, waiting);
        } else if number.is_some() {
            self.shared.prefetch(shape, waiting);
        }
    }
}
