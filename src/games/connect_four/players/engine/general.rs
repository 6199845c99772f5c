//! The null-window search for boards other than 7×6.
//!
//! It runs on one thread with a table of its own, so whether it reaches an answer within its node
//! limit depends on the position alone.

use super::{
    exact::{Bound, NullWindow},
    follow_up::follow_up,
    node::Node,
    shape::{MAX_COLUMNS, Shape},
};
use crate::{
    game::Stop,
    games::connect_four::players::{GOLDEN_RATIO, distance_from_centre},
};

/// The table starts with so many entries, and doubles whenever more nodes have been searched.
const MIN_ENTRIES: usize = 1 << 12;
/// So many entries take 32 MiB.
const MAX_ENTRIES: usize = 1 << 21;
/// The search looks at its node limit, the stop signal and its table's size once in so many nodes.
const CHECK_INTERVAL: u64 = 1024;

// What counts for the order of moves, in the unit of half a column's distance from the centre.
/// The bonus for each threat that the mover has after the move.
const THREAT: u32 = 8;
/// The further bonus if it lies on a row that the mover gets when the board fills up.
const THREAT_ON_GOOD_ROW: u32 = 4;
/// The penalty for a stone under a threat of one's own, which the other side then blocks.
const WASTED_THREAT: i32 = 12;

/// What has been proved about the score of the position with this key.
#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    lower: i8,
    upper: i8,
}

impl Entry {
    /// An entry that is true of every position.
    const BLANK: Entry = Entry {
        key: 0,
        lower: i8::MIN,
        upper: i8::MAX,
    };
}

/// A move that waits for its search. Those of lower cost go first.
#[derive(Clone, Copy)]
struct Candidate {
    cost: i32,
    child: Node,
}

pub struct GeneralSearch<'a> {
    shape: Shape,
    stop: &'a Stop,
    nodes: u64,
    node_limit: u64,
    /// The transposition table. Its length is a power of two.
    table: Vec<Entry>,
}

impl NullWindow for GeneralSearch<'_> {
    fn search(&mut self, node: &Node, beta: i32) -> Bound {
        self.nodes += 1;
        if self.nodes.is_multiple_of(CHECK_INTERVAL) {
            if self.nodes >= self.node_limit || self.stop.is_raised() {
                return None;
            }
            self.grow_table();
        }
        let (lower, upper) = self.known_bounds(node);
        if lower >= beta {
            return Some(lower);
        }
        if upper < beta {
            return Some(upper);
        }
        let bound = self.search_moves(node, beta)?;
        if bound >= beta {
            self.record(node, bound, upper);
        } else {
            self.record(node, lower, bound);
        }
        Some(bound)
    }
}

impl<'a> GeneralSearch<'a> {
    pub fn new(shape: Shape, node_limit: u64, stop: &'a Stop) -> Self {
        GeneralSearch {
            shape,
            stop,
            nodes: 0,
            node_limit,
            table: vec![Entry::BLANK; MIN_ENTRIES],
        }
    }

    /// Settles whether one of the moves of `node` scores at least `beta`.
    fn search_moves(&mut self, node: &Node, beta: i32) -> Bound {
        let shape = &self.shape;
        let odd_after_move = (shape.cells() - node.stones) % 2 == 0;
        // An array, since a `Vec` for each node would take longer than the node itself.
        let mut candidates = [Candidate {
            cost: 0,
            child: *node,
        }; MAX_COLUMNS];
        let mut count = 0;
        for column in 0..shape.columns {
            let cell = node.safe & shape.column[column];
            if cell == 0 {
                continue;
            }
            let child = node.play(shape, cell);
            if child.safe == 0 {
                return Some(shape.win_score(node.stones + 2));
            }
            let plan = follow_up(
                shape,
                child.other(),
                child.all,
                child.other_threats,
                odd_after_move,
            );
            if plan.danger == 0 && plan.score() as i32 >= beta {
                return Some(plan.score() as i32);
            }
            let cost = move_cost(shape, node, column, &child, odd_after_move);
            candidates[count] = Candidate { cost, child };
            count += 1;
        }

        let candidates = &mut candidates[..count];
        candidates.sort_by_key(|candidate| candidate.cost);
        let mut best = i32::MIN;
        for candidate in candidates {
            best = best.max(-self.search(&candidate.child, 1 - beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    /// The least and the most that `node` can score, as far as the table knows.
    fn known_bounds(&self, node: &Node) -> (i32, i32) {
        let (lower, upper) = node.bounds(&self.shape);
        let entry = self.table[self.slot(node)];
        if entry.key == node.key() {
            (lower.max(entry.lower.into()), upper.min(entry.upper.into()))
        } else {
            (lower, upper)
        }
    }

    fn record(&mut self, node: &Node, lower: i32, upper: i32) {
        let slot = self.slot(node);
        self.table[slot] = Entry {
            key: node.key(),
            lower: lower as i8,
            upper: upper as i8,
        };
    }

    /// The highest bits of the node's hash, as many as the table needs.
    fn slot(&self, node: &Node) -> usize {
        let hash = node.key().wrapping_mul(GOLDEN_RATIO);
        (hash >> (u64::BITS - self.table.len().ilog2())) as usize
    }

    /// Doubles the table if it has become too small. A slot then takes one more bit of the hash, so
    /// the entry of slot `n` belongs in `2n` or `2n + 1`. A copy in the wrong one does no harm.
    fn grow_table(&mut self) {
        if self.nodes > self.table.len() as u64 && self.table.len() < MAX_ENTRIES {
            self.table = self.table.iter().flat_map(|&entry| [entry; 2]).collect();
        }
    }
}

/// How unpromising the move in `column` is, which leads from `node` to `child`.
fn move_cost(shape: &Shape, node: &Node, column: usize, child: &Node, odd_after_move: bool) -> i32 {
    let good_rows = if odd_after_move {
        !shape.top_parity
    } else {
        shape.top_parity
    };
    // A threat directly above one of the other side's comes too late.
    let threats = child.other_threats & !(node.other_threats << 1);
    let bonus =
        THREAT * threats.count_ones() + THREAT_ON_GOOD_ROW * (threats & good_rows).count_ones();
    let wastes_a_threat = (child.last << 1) & node.own_threats != 0;
    let penalty = if wastes_a_threat { WASTED_THREAT } else { 0 };
    distance_from_centre(column, shape.columns) as i32 + penalty - bonus as i32
}
