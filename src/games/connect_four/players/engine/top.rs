//! The top of the search tree. Its nodes are few, so each has time to look into the book, to
//! look up its mirror image, and to see what the other threads are doing.
//!
//! All threads search the same tree. Each puts off a move that another is working on, unless it is the
//! node's first, and gives up a line as soon as another has settled it (Weill's ABDADA).

use super::{
    address::{self, hash},
    book::{self, Book},
    exact::Answer,
    moves::{Moves, Queue},
    node::Node,
    search::{Kernel, LATE_CELLS, Search},
    shape::{Shape, Size},
};
use crate::game::Stop;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// With several threads, the top reaches so many stones below the root, to have lines for them all.
const SHARED_LEVELS: i32 = 6;
/// It also has every node with more empty cells than this, since the work below such a node is too
/// much to leave to one thread.
const MAX_SOLO_CELLS: i32 = 25;
/// With more stones than this, a search seldom meets both a position and its mirror image.
const MAX_MIRRORED_STONES: i32 = 12;
/// The number of slots for positions that are being searched. A prime spreads the keys evenly.
const BUSY_SLOTS: usize = 509;

/// What the threads of one search share.
pub struct Team {
    /// The `mark`s of the positions that are being searched. If two share a slot, it only costs time.
    busy: [AtomicU64; BUSY_SLOTS],
    /// Set by the first thread that ends, with a result or without.
    pub done: AtomicBool,
}

impl Default for Team {
    fn default() -> Self {
        Team {
            busy: [const { AtomicU64::new(0) }; _],
            done: AtomicBool::new(false),
        }
    }
}

impl Team {
    fn slot(&self, mark: u64) -> &AtomicU64 {
        &self.busy[(mark % BUSY_SLOTS as u64) as usize]
    }
}

/// What stands for `node` among the busy positions.
fn mark<const W: usize>(node: &Node<W>) -> u64 {
    hash(address::check(node.key()))
}

/// A move on the way from the root to the current node.
struct Step<const W: usize> {
    child: Node<W>,
    /// The score that the move has to reach.
    beta: i32,
}

/// What one thread needs at the top of the tree.
pub struct TreeTop<'a, const W: usize> {
    /// The nodes with fewer stones than this belong to the top.
    pub stone_limit: i32,
    book: Book<'a>,
    /// `None` if this thread searches alone.
    team: Option<&'a Team>,
    stop: &'a Stop,
    node_limit: u64,
    path: Vec<Step<W>>,
}

impl<'a, const W: usize> TreeTop<'a, W> {
    pub fn new(
        shape: &Shape<W>,
        root: &Node<W>,
        book: Book<'a>,
        team: Option<&'a Team>,
        stop: &'a Stop,
        node_limit: u64,
    ) -> Self {
        let wanted = match team {
            Some(_) => (root.stones + SHARED_LEVELS).max(shape.cells() - MAX_SOLO_CELLS),
            None => book::MAX_STONES,
        };
        TreeTop {
            // Late positions go to a table that the threads do not share, so the top ends there.
            stone_limit: wanted.min(shape.cells() - LATE_CELLS),
            book,
            team,
            stop,
            node_limit,
            path: Vec::new(),
        }
    }

    /// Whether a thread of the team is searching `node`.
    fn is_busy(&self, node: &Node<W>) -> bool {
        self.team
            .is_some_and(|team| team.slot(mark(node)).load(Relaxed) == mark(node))
    }

    /// Notes that this thread begins to search the move to `child`.
    fn enter(&mut self, child: &Node<W>, beta: i32) {
        if let Some(team) = self.team {
            team.slot(mark(child)).store(mark(child), Relaxed);
        }
        self.path.push(Step {
            child: *child,
            beta,
        });
    }

    /// Notes that this thread is done with the move to `child`.
    fn leave(&mut self, child: &Node<W>) {
        self.path.pop();
        if let Some(team) = self.team {
            team.slot(mark(child)).store(0, Relaxed);
        }
    }
}

impl<const W: usize, S: Size<W>> Search<'_, W, S> {
    /// Whether the whole search has to end.
    fn must_stop(&self) -> bool {
        self.nodes >= self.top.node_limit
            || self.top.stop.is_raised()
            || self.top.team.is_some_and(|team| team.done.load(Relaxed))
    }

    /// Whether the current line has to be given up: the search ends, or another thread has settled a
    /// move on the way here.
    #[cold]
    pub fn must_give_up(&self) -> bool {
        let shape = self.size.shape();
        let is_settled = |step: &Step<W>| {
            self.shared
                .known(shape, &step.child)
                .bound(step.beta)
                .is_some()
        };
        self.must_stop() || self.top.path.iter().any(is_settled)
    }

    /// Does what `search_moves` does, for a node at the top of the tree.
    #[inline(never)]
    pub fn search_top_moves(
        &mut self,
        kernel: impl Kernel,
        node: &Node<W>,
        beta: i32,
        moves: &Moves<W>,
        mut queue: Queue,
        mut best: i32,
    ) -> Answer {
        let size = self.size;
        let shape = size.shape();
        // In a symmetric position, the moves on the right are as good as those on the left.
        let is_symmetric = node.stones <= MAX_MIRRORED_STONES && node.is_symmetric(shape);
        let mut put_off = Vec::new();
        let mut is_first = true;
        while let Some(number) = queue.pop::<u64>(moves.columns) {
            if is_symmetric && 2 * moves.columns.column(number) >= shape.columns {
                continue;
            }
            let child = moves.child(node, number);
            if !is_first && self.top.is_busy(&child) {
                put_off.push(child);
                continue;
            }
            is_first = false;
            best = best.max(self.search_top_move(kernel, &child, beta)?);
            if best >= beta {
                return Some(best);
            }
        }
        for child in &put_off {
            best = best.max(self.search_top_move(kernel, child, beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// A bound on the score of the move to `child`.
    fn search_top_move(&mut self, kernel: impl Kernel, child: &Node<W>, beta: i32) -> Answer {
        let size = self.size;
        let shape = size.shape();
        if let Some(bound) = self.shared.known(shape, child).bound(beta) {
            return Some(bound);
        }
        if child.stones <= MAX_MIRRORED_STONES
            && let Some(bound) = self.shared.known(shape, &child.mirrored(shape)).bound(beta)
        {
            return Some(bound);
        }
        if let Some(score) = self.top.book.score(child) {
            return Some(-score);
        }

        let nodes_before = self.nodes;
        self.top.enter(child, beta);
        let bound = kernel.search(self, child, 1 - beta).map(|score| -score);
        if let Some(score) = bound {
            self.shared
                .record(shape, child, score, beta, self.nodes - nodes_before);
        }
        self.top.leave(child);

        if bound.is_none() && !self.must_stop() {
            // The line was given up because another thread has settled it, or a move above it.
            return self.shared.known(shape, child).bound(beta);
        }
        bound
    }
}
