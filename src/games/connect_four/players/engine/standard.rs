//! The 7×6 solver put together: book, tables, threads and kernel.

use super::{
    book::Book,
    exact::{Bound, NullWindow},
    instructions::Instructions,
    memory::Memory,
    node::Node,
    order,
    search::{Kernel, Search},
    table::SharedTable,
    top::{Team, TreeTop},
};
use crate::game::Stop;
use std::{sync::atomic::Ordering::Relaxed, thread};

/// A search of fewer nodes is over before another thread would have started.
const SOLO_NODES: u64 = 10_000;
/// After so many nodes, a caller that has to share the threads looks whether more have become free.
const ROUND_NODES: u64 = 4_000_000;

/// The null-window search for the 7×6 board.
#[derive(Clone, Copy)]
pub struct StandardSearch<'a> {
    pub memory: &'a Memory,
    pub book: Book<'a>,
    pub instructions: Instructions,
    /// The number of threads for all callers together that use this memory.
    pub threads: usize,
    pub stop: &'a Stop,
}

impl NullWindow for StandardSearch<'_> {
    fn search(&mut self, node: &Node, beta: i32) -> Bound {
        if let Some(score) = self.book.score(node) {
            return Some(score);
        }
        self.memory.callers.fetch_add(1, Relaxed);
        let bound = self.search_in_rounds(node, beta);
        self.memory.callers.fetch_sub(1, Relaxed);
        bound
    }
}

impl StandardSearch<'_> {
    /// Between two rounds, the table can grow and the number of threads can change. A round starts at
    /// the root again, but the table soon takes it to where the last one stopped.
    fn search_in_rounds(self, node: &Node, beta: i32) -> Bound {
        let mut round = 0;
        while !self.stop.is_raised() {
            if let Some(bound) = self.search_round(node, beta, round) {
                return Some(bound);
            }
            round += 1;
        }
        None
    }

    fn search_round(self, node: &Node, beta: i32, round: u64) -> Bound {
        let (table, nodes_until_full) = self.memory.shared_table(self.stop);
        let threads = self.threads / self.memory.callers.load(Relaxed).max(1);
        let node_limit = if threads < self.threads {
            // The rounds grow, so that one is long enough even if the table keeps next to nothing.
            nodes_until_full.min(ROUND_NODES * (round + 1))
        } else {
            nodes_until_full
        };
        if threads <= 1 {
            self.run_thread(table, None, node_limit, node, beta)
        } else if round == 0 {
            self.run_thread(table, None, node_limit.min(SOLO_NODES), node, beta)
        } else {
            self.run_team(table, threads, node_limit, node, beta)
        }
    }

    /// Searches on so many `threads`, of which this is one. Any of them may find the answer.
    fn run_team(
        self,
        table: SharedTable,
        threads: usize,
        node_limit: u64,
        node: &Node,
        beta: i32,
    ) -> Bound {
        let team = Team::default();
        let nodes_each = node_limit / threads as u64;
        let member = || {
            let bound = self.run_thread(table, Some(&team), nodes_each, node, beta);
            team.done.store(true, Relaxed);
            bound
        };
        thread::scope(|scope| {
            let mut helpers = Vec::new();
            for _ in 1..threads {
                // If the system has no thread to spare, the others do its share.
                if let Ok(helper) = thread::Builder::new().spawn_scoped(scope, member) {
                    helpers.push(helper);
                }
            }
            if let Some(bound) = member() {
                return Some(bound);
            }
            for helper in helpers {
                if let Ok(Some(bound)) = helper.join() {
                    return Some(bound);
                }
            }
            None
        })
    }

    /// Searches on this thread, for at most `node_limit` nodes.
    fn run_thread(
        self,
        shared: SharedTable,
        team: Option<&Team>,
        node_limit: u64,
        node: &Node,
        beta: i32,
    ) -> Bound {
        self.memory.with_late_table(|late| {
            let mut search = Search {
                shared,
                late,
                weights: &order::FITTED,
                top: TreeTop::new(node, self.book, team, self.stop, node_limit),
                nodes: 0,
            };
            let bound = self.instructions.search(&mut search, node, beta);
            self.memory.add_nodes(search.nodes);
            bound
        })
    }
}
