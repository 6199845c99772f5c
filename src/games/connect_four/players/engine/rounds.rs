//! The search put together: book, tables, threads and kernel.
//!
//! It runs in rounds. Between two, the table can grow and the number of threads can change. A round
//! starts at the root again, but the table soon takes it to where the last one stopped.

use super::{
    book::Book,
    exact::Answer,
    instructions::Instructions,
    memory::Memory,
    node::Node,
    root::NullWindow,
    search::{Kernel, Search},
    shape::Size,
    table::SharedTable,
    top::{Team, TreeTop},
    weights::Weights,
};
use crate::game::Stop;
use std::{
    sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed},
    thread,
};

/// A search of fewer nodes is over before another thread would have started.
const SOLO_NODES: u64 = 10_000;
/// After so many nodes, a caller that has to share the threads looks whether more have become free.
const ROUND_NODES: u64 = 4_000_000;

/// What a search may use.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    /// It serves boards of one size only.
    pub memory: &'a Memory,
    pub book: Book<'a>,
    pub instructions: Instructions,
    /// How many callers are searching right now.
    pub callers: &'a AtomicUsize,
    /// The number of threads for all of those together.
    pub threads: usize,
    pub stop: &'a Stop,
    /// The nodes for all questions together.
    pub node_limit: u64,
}

/// The null-window search on a board of one size.
pub struct Engine<'a, const W: usize, S> {
    size: S,
    resources: Resources<'a>,
    /// How many nodes it has searched.
    nodes: AtomicU64,
}

/// The question of one round.
#[derive(Clone, Copy)]
struct Round<'a, const W: usize> {
    node: &'a Node<W>,
    beta: i32,
    table: SharedTable<'a>,
}

impl<const W: usize, S: Size<W>> NullWindow<W> for Engine<'_, W, S> {
    fn search(&self, node: &Node<W>, beta: i32, nodes: u64) -> Answer {
        let Resources { book, callers, .. } = self.resources;
        if let Some(score) = book.score(node) {
            return Some(score);
        }
        let wanted = self.nodes.load(Relaxed).saturating_add(nodes);
        callers.fetch_add(1, Relaxed);
        let bound = self.search_until(wanted.min(self.resources.node_limit), node, beta);
        callers.fetch_sub(1, Relaxed);
        bound
    }

    fn is_exhausted(&self) -> bool {
        self.resources.stop.is_raised() || self.nodes.load(Relaxed) >= self.resources.node_limit
    }
}

impl<'a, const W: usize, S: Size<W>> Engine<'a, W, S> {
    pub fn new(size: S, resources: Resources<'a>) -> Self {
        Engine {
            size,
            resources,
            nodes: AtomicU64::new(0),
        }
    }

    /// Runs rounds until one has the answer, or the count of nodes reaches `last_node`.
    fn search_until(&self, last_node: u64, node: &Node<W>, beta: i32) -> Answer {
        let Resources { memory, stop, .. } = self.resources;
        let mut number = 0;
        while !stop.is_raised() && self.nodes.load(Relaxed) < last_node {
            let (table, nodes_until_full) = memory.shared_table(self.size.shape(), stop);
            let node_limit = nodes_until_full.min(last_node - self.nodes.load(Relaxed));
            let round = Round { node, beta, table };
            if let Some(bound) = self.run_round(round, number, node_limit) {
                return Some(bound);
            }
            number += 1;
        }
        None
    }

    /// Runs the round with this `number`, on this caller's share of the threads.
    fn run_round(&self, round: Round<W>, number: u64, node_limit: u64) -> Answer {
        let callers = self.resources.callers.load(Relaxed);
        let threads = self.resources.threads / callers.max(1);
        let node_limit = if threads < self.resources.threads {
            // The rounds grow, so that one is long enough even if the table keeps next to nothing.
            node_limit.min(ROUND_NODES * (number + 1))
        } else {
            node_limit
        };
        if threads <= 1 {
            self.run_thread(round, None, node_limit)
        } else if number == 0 {
            self.run_thread(round, None, node_limit.min(SOLO_NODES))
        } else {
            self.run_team(round, threads, node_limit)
        }
    }

    /// Searches on so many `threads`, of which this is one. Any of them may find the answer.
    fn run_team(&self, round: Round<W>, threads: usize, node_limit: u64) -> Answer {
        let team = Team::default();
        let nodes_each = node_limit / threads as u64;
        let member = || {
            let bound = self.run_thread(round, Some(&team), nodes_each);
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
    fn run_thread(&self, round: Round<W>, team: Option<&Team>, node_limit: u64) -> Answer {
        let Round { node, beta, table } = round;
        let Resources {
            memory,
            book,
            instructions,
            stop,
            ..
        } = self.resources;
        let shape = self.size.shape();
        memory.with_late_table(|late| {
            let mut search = Search {
                size: self.size,
                shared: table,
                late,
                weights: Weights::of(shape),
                top: TreeTop::new(shape, node, book, team, stop, node_limit),
                nodes: 0,
            };
            let bound = instructions.search(&mut search, node, beta);
            memory.add_nodes(search.nodes);
            self.nodes.fetch_add(search.nodes, Relaxed);
            bound
        })
    }
}
