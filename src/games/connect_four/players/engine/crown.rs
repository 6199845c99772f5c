//! The top of the 7×6 search tree, where nodes are few enough to afford the book, and for threads
//! to keep out of one another's way.
//!
//! All threads search the same tree. Each puts off a move that another is working on, unless it is the
//! node's first, and gives up a line as soon as another has settled it (Weill's ABDADA).

use super::{
    book::Book,
    moves::{Moves, Queue},
    node::Node,
    search::{Kernel, LATE, Outcome, Search},
    shape::STANDARD,
};
use crate::game::Stop;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// What the threads of one search share.
pub struct Team {
    /// The keys of the positions that are being searched. A clash costs time alone.
    busy: [AtomicU64; 509],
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
    fn sign(&self, node: &Node) -> &AtomicU64 {
        &self.busy[node.key() as usize % self.busy.len()]
    }
}

/// One thread's view of the top of the tree.
pub struct Crown<'a> {
    /// Nodes with fewer stones belong to the crown.
    pub depth: i32,
    book: Book<'a>,
    team: Option<&'a Team>,
    stop: &'a Stop,
    node_limit: u64,
    /// The moves that lead from the root to the current node, each with its `beta`.
    path: Vec<(Node, i32)>,
}

impl<'a> Crown<'a> {
    pub fn new(
        root: &Node,
        book: Book<'a>,
        team: Option<&'a Team>,
        stop: &'a Stop,
        node_limit: u64,
    ) -> Self {
        let depth = if team.is_some() {
            (root.stones + 6).clamp(19, LATE)
        } else {
            15
        };
        Crown {
            depth,
            book,
            team,
            stop,
            node_limit,
            path: Vec::new(),
        }
    }
}

impl Search<'_> {
    /// Whether the whole search has to end.
    pub fn is_halted(&self) -> bool {
        let Crown {
            team,
            stop,
            node_limit,
            ..
        } = self.crown;
        self.nodes >= node_limit
            || stop.is_raised()
            || team.is_some_and(|team| team.done.load(Relaxed))
    }

    #[cold]
    pub fn must_unwind(&self) -> bool {
        self.is_halted()
            || self
                .crown
                .path
                .iter()
                .any(|(child, beta)| self.shared.known(child).verdict(*beta).is_some())
    }

    /// The move loop of `visit`, for a node of the crown.
    #[inline(never)]
    pub fn visit_crown(
        &mut self,
        kernel: impl Kernel,
        node: &Node,
        beta: i32,
        moves: &Moves,
        mut queue: Queue,
        mut best: i32,
    ) -> Outcome {
        let symmetric =
            STANDARD.mirror(node.all) == node.all && STANDARD.mirror(node.own) == node.own;
        let mut children: Vec<Node> = std::iter::from_fn(|| queue.pop::<u64>())
            .filter(|&column| !symmetric || column <= 3)
            .map(|column| moves.child(node, column))
            .collect();
        let (fresh, mut index) = (children.len(), 0);
        while let Some(&child) = children.get(index) {
            let busy = self
                .crown
                .team
                .is_some_and(|team| team.sign(&child).load(Relaxed) == child.key());
            if busy && (1..fresh).contains(&index) {
                children.push(child);
            } else {
                best = best.max(self.try_move(kernel, &child, beta)?);
                if best >= beta {
                    break;
                }
            }
            index += 1;
        }
        Some(best)
    }

    /// A bound on the score of the move to `child`.
    fn try_move(&mut self, kernel: impl Kernel, child: &Node, beta: i32) -> Outcome {
        let known = self.shared.known(child).verdict(beta);
        if let Some(score) = known.or_else(|| Some(-self.crown.book.score(child)?)) {
            return Some(score);
        }
        let (sign, before) = (self.crown.team.map(|team| team.sign(child)), self.nodes);
        sign.inspect(|sign| sign.store(child.key(), Relaxed));
        self.crown.path.push((*child, beta));
        let outcome = kernel.search(self, child, 1 - beta);
        self.crown.path.pop();
        outcome.inspect(|score| self.shared.record(child, -score, beta, self.nodes - before));
        sign.inspect(|sign| sign.store(0, Relaxed));
        // A search that was given up may have been settled by another thread.
        outcome.map(|score| -score).or_else(|| {
            self.shared
                .known(child)
                .verdict(beta)
                .filter(|_| !self.is_halted())
        })
    }
}
