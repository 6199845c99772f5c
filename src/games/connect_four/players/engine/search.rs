//! The null-window search.
//!
//! All that a kernel calls is inlined into it, since only there may it use the kernel's instructions.
//! Without optimisation that would give each level of the recursion a stack frame of hundreds of KiB.
//! So the larger steps are inlined only if the build is `optimised`.

use super::{
    address::Addresses,
    cells::Cells,
    entry::Entry,
    exact::Answer,
    feature::KINDS,
    follow_up::follow_up,
    lanes::{Lanes, MAX_MOVES},
    moves::{Moves, NO_MOVE, Queue},
    node::Node,
    shape::{Shape, Size},
    table::{LateTable, SharedTable},
    tactics,
    top::TreeTop,
    weights::Weights,
};

/// The moves of a node with at most so many empty cells go to the late table.
pub const LATE_CELLS: i32 = 17;
/// The search asks whether it has to give up once in so many nodes.
const CHECK_INTERVAL: u64 = 256;

/// The search, compiled for one set of instructions.
pub trait Kernel: Copy {
    /// Settles whether `node` scores at least `beta`. It has no `immediate_score`, and `beta` lies
    /// above the lower of its `bounds` and not above the upper.
    fn search<const W: usize>(
        self,
        search: &mut Search<W, impl Size<W>>,
        node: &Node<W>,
        beta: i32,
    ) -> Answer;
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
    ) -> Answer {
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
    pub fn visit<L: Lanes>(&mut self, kernel: impl Kernel, node: &Node<W>, beta: i32) -> Answer {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) && self.must_give_up() {
            return None;
        }

        let size = self.size;
        let shape = size.shape();

        if let Some(bound) = tactics::settle::<W, L>(shape, node, beta) {
            return Some(bound);
        }
        let is_at_top = node.stones < self.top.stone_limit;
        if node.safe.count() == 1 && !is_at_top {
            return self.search_only_move(kernel, node, beta);
        }

        let (lower, upper) = node.bounds(shape);
        let mut moves = Moves::NONE;
        moves.fill::<L>(shape, node);
        if moves.has_fork {
            return Some(upper);
        }
        if let Some(score) = moves.follow_up_score::<L>(shape, node, beta) {
            return Some(score);
        }

        let mut queue;
        let best;
        if is_late(shape, node) {
            // The late table answers at once, and may save the ranking.
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue = moves.queue::<L>(shape, node, beta, self.weights);
        } else {
            // The large table's cache line is still on its way, so ranking first costs nothing.
            queue = moves.queue::<L>(shape, node, beta, self.weights);
            best = self.look_up::<L>(node, beta, &mut moves).unwrap_or(lower);
            if best >= beta {
                return Some(best);
            }
            queue.retain_open::<W, L>(&moves);
            if is_at_top {
                return self.search_top_moves(kernel, node, beta, &moves, queue, best);
            }
        }
        self.search_moves::<L>(kernel, node, beta, &moves, queue, best)
    }

    /// The same steps for a node with a single safe move, as a quarter of them have. It needs neither
    /// vectors nor an order.
    #[inline(always)]
    fn search_only_move(&mut self, kernel: impl Kernel, node: &Node<W>, beta: i32) -> Answer {
        let size = self.size;
        let shape = size.shape();
        let child = Node {
            is_likely_to_fail: !node.is_likely_to_fail,
            ..node.play(shape, node.safe)
        };
        if child.safe.is_empty() {
            return Some(node.win_with(shape, 2));
        }
        self.prefetch(node, node.safe);

        let odd = child.moves_last(shape);
        let plan = follow_up(shape, child.other(), child.all, child.other_threats, odd);
        if plan.reaching(beta) != 0 {
            return Some(plan.score() as i32);
        }

        let known = if is_late(shape, node) {
            self.late.known(shape, &child)
        } else {
            self.shared.known(shape, &child)
        };
        if let Some(bound) = known.bound(beta) {
            return Some(bound);
        }
        self.search_move(kernel, node, &child, beta)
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
    ) -> Answer {
        // The queue is read one move ahead, so that memory is fetched while this move is searched.
        let mut next = queue.pop::<L>(moves.columns);
        self.prefetch(node, moves.cell(next.unwrap_or(NO_MOVE)));
        let mut trusts_move = !node.is_likely_to_fail;
        while let Some(number) = next {
            next = queue.pop::<L>(moves.columns);
            self.prefetch(node, moves.cell(next.unwrap_or(NO_MOVE)));
            let child = Node {
                is_likely_to_fail: trusts_move,
                ..moves.child(node, number)
            };
            let score = self.search_move(kernel, node, &child, beta)?;
            if score >= beta {
                return Some(score);
            }
            best = best.max(score);
            trusts_move = false;
        }
        Some(best)
    }

    /// A bound on the score of the move from `node` to `child`, which is also noted in a table.
    #[inline(always)]
    fn search_move(
        &mut self,
        kernel: impl Kernel,
        node: &Node<W>,
        child: &Node<W>,
        beta: i32,
    ) -> Answer {
        let size = self.size;
        let shape = size.shape();
        let nodes_before = self.nodes;
        // The move reaches `beta` unless the other side then reaches `1 - beta`.
        let score = -kernel.search(self, child, 1 - beta)?;
        if is_late(shape, node) {
            self.late.record(shape, child, score, beta);
        } else {
            let nodes = self.nodes - nodes_before;
            self.shared.record(shape, child, score, beta, nodes);
        }
        Some(score)
    }

    /// Looks up all open moves in the table. If one is known to reach `beta`, this gives its bound.
    /// Otherwise it closes those that are known to fail, and gives a bound for them if there are any.
    #[cfg_attr(optimised, inline(always))]
    fn look_up<L: Lanes>(&self, node: &Node<W>, beta: i32, moves: &mut Moves<W>) -> Option<i32> {
        let shape = self.size.shape();
        let mut entries = [0; MAX_MOVES];
        let mut reaching = 0;
        let mut failing = 0;
        for first in moves.columns.batches::<L>() {
            let children = Addresses::<L>::of(shape, node, moves.columns.digits_from(first));
            let known = if is_late(shape, node) {
                self.late.known_moves(shape, &children)
            } else {
                self.shared.known_moves(shape, &children)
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

    /// Fetches what the node after a stone on `cell` will look up.
    #[cfg_attr(optimised, inline(always))]
    fn prefetch(&self, node: &Node<W>, cell: Cells<W>) {
        let shape = self.size.shape();
        let waiting = node.own | cell;
        if node.empty_cells(shape) - 1 <= LATE_CELLS {
            // Without a cell this fetch is useless, but it is cheaper than a branch.
            self.late.prefetch(shape, waiting);
        } else if !cell.is_empty() {
            self.shared.prefetch(shape, waiting);
        }
    }
}

/// Whether the moves of `node` go to the late table.
#[inline(always)]
fn is_late<const W: usize>(shape: &Shape<W>, node: &Node<W>) -> bool {
    node.empty_cells(shape) <= LATE_CELLS
}
