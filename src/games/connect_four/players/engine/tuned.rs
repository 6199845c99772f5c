//! The 7×6 solver put together: book, tables, threads and kernel.

use super::{
    book::Book,
    crown::{Crown, Team},
    instructions::Instructions,
    memory::Memory,
    node::Node,
    order,
    search::{Kernel, Outcome, Search},
    table::Shared,
};
use crate::game::Stop;
use std::{sync::atomic::Ordering::Relaxed, thread};

/// A search of fewer nodes is over before a thread has started.
const SOLO_NODES: u64 = 10_000;
/// After so many nodes, a thread that is short of helpers looks whether one has become free.
const ROUND_NODES: u64 = 4_000_000;

#[derive(Clone, Copy)]
pub struct Tuned<'a> {
    pub memory: &'a Memory,
    pub book: Book<'a>,
    pub instructions: Instructions,
    /// For all callers that share the memory together.
    pub threads: usize,
    pub stop: &'a Stop,
}

impl Tuned<'_> {
    /// Settles whether `node`, which has no `plain_score`, scores at least `beta`.
    pub fn test(self, node: &Node, beta: i32) -> Outcome {
        self.book.score(node).or_else(|| {
            self.memory.callers.fetch_add(1, Relaxed);
            // Each round goes on where the table says that the last one stopped. They grow, so that one
            // is long enough even if the table keeps next to nothing.
            let outcome = (0..)
                .take_while(|_| !self.stop.is_raised())
                .find_map(|round| self.round(node, beta, round));
            self.memory.callers.fetch_sub(1, Relaxed);
            outcome
        })
    }

    fn round(self, node: &Node, beta: i32, round: u64) -> Outcome {
        let (shared, room) = self.memory.shared(self.stop);
        let threads = self.threads / self.memory.callers.load(Relaxed).max(1);
        let limit = if threads < self.threads {
            room.min(ROUND_NODES * (round + 1))
        } else {
            room
        };
        match (threads, round) {
            (..=1, _) => self.run(shared, None, limit, node, beta),
            (_, 0) => self.run(shared, None, limit.min(SOLO_NODES), node, beta),
            _ => {
                let team = Team::default();
                let member = || {
                    let outcome = self.run(shared, Some(&team), limit / threads as u64, node, beta);
                    team.done.store(true, Relaxed);
                    outcome
                };
                thread::scope(|scope| {
                    // If the system has no thread to spare, the others do its share.
                    let helpers: Vec<_> = (1..threads)
                        .flat_map(|_| thread::Builder::new().spawn_scoped(scope, member))
                        .collect();
                    member()
                        .or_else(|| helpers.into_iter().find_map(|helper| helper.join().ok()?))
                })
            }
        }
    }

    fn run(
        self,
        shared: Shared,
        team: Option<&Team>,
        limit: u64,
        node: &Node,
        beta: i32,
    ) -> Outcome {
        self.memory.with_late(|late| {
            let crown = Crown::new(node, self.book, team, self.stop, limit);
            let mut search = Search {
                shared,
                late,
                weights: &order::FITTED,
                crown,
                nodes: 0,
            };
            let outcome = self.instructions.search(&mut search, node, beta);
            self.memory.count(search.nodes);
            outcome
        })
    }
}
