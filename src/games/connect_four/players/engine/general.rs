//! The null-window search for boards other than 7×6.
//!
//! It runs on one thread with tables of its own, so whether it reaches an answer within its node
//! limit depends on the position alone.

use super::{
    follow_up::follow_up,
    node::Node,
    search::Outcome,
    shape::{MAX_COLUMNS, Shape},
};
use crate::game::Stop;

/// The table starts small, and is replaced by a larger one when it fills: up to 32 MiB.
const TABLE_BITS: std::ops::RangeInclusive<u32> = 12..=21;

pub struct General<'a> {
    shape: Shape,
    stop: &'a Stop,
    nodes: u64,
    limit: u64,
    /// A key, and the lower and upper bound of its score.
    table: Vec<(u64, i8, i8)>,
}

impl<'a> General<'a> {
    pub fn new(shape: Shape, limit: u64, stop: &'a Stop) -> Self {
        General {
            shape,
            stop,
            nodes: 0,
            limit,
            table: vec![(0, i8::MIN, i8::MAX); 1 << TABLE_BITS.start()],
        }
    }

    /// Settles whether `node`, which has no `plain_score`, scores at least `beta`.
    pub fn test(&mut self, node: &Node, beta: i32) -> Outcome {
        self.nodes += 1;
        if self.nodes.is_multiple_of(1024) {
            if self.nodes >= self.limit || self.stop.is_raised() {
                return None;
            }
            self.grow();
        }
        let (floor, ceiling) = node.bounds(&self.shape);
        let (lower, upper) = match self.table[self.index(node.key())] {
            (key, lower, upper) if key == node.key() => {
                (floor.max(lower.into()), ceiling.min(upper.into()))
            }
            _ => (floor, ceiling),
        };
        if lower >= beta || upper < beta {
            return Some(if lower >= beta { lower } else { upper });
        }
        let score = self.best_move(node, beta)?;
        let (lower, upper) = if score >= beta {
            (score, upper)
        } else {
            (lower, score)
        };
        let index = self.index(node.key());
        self.table[index] = (node.key(), lower as i8, upper as i8);
        Some(score)
    }

    fn best_move(&mut self, node: &Node, beta: i32) -> Outcome {
        let shape = &self.shape;
        let odd = (shape.cells() - node.stones) % 2 == 0;
        let good_rows = if odd { !shape.upper } else { shape.upper };
        let (mut children, mut count) = ([(0, *node); MAX_COLUMNS], 0);
        for column in (0..shape.columns).filter(|&column| node.safe & shape.column[column] != 0) {
            let child = node.play(shape, node.safe & shape.column[column]);
            if child.safe == 0 {
                return Some(shape.win(node.stones + 2));
            }
            let plan = follow_up(
                shape,
                child.own ^ child.all,
                child.all,
                child.other_threats,
                odd,
            );
            if plan.danger == 0 && plan.score() as i32 >= beta {
                return Some(plan.score() as i32);
            }
            let threats = child.other_threats & !(node.other_threats << 1);
            let worth = 8 * threats.count_ones() + 4 * (threats & good_rows).count_ones();
            let wasted = child.last << 1 & node.own_threats != 0;
            children[count] = (
                (2 * column + 1).abs_diff(shape.columns) as i32 + 12 * i32::from(wasted)
                    - worth as i32,
                child,
            );
            count += 1;
        }
        children[..count].sort_by_key(|&(cost, _)| cost);
        let mut best = i32::MIN;
        for (_, child) in &children[..count] {
            best = best.max(-self.test(child, 1 - beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn index(&self, key: u64) -> usize {
        (key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - self.table.len().ilog2())) as usize
    }

    /// Doubles the table. An entry's place is the top of its hash, so it moves to one of two
    /// neighbours, and a copy in the other does no harm.
    fn grow(&mut self) {
        if self.nodes > self.table.len() as u64 && self.table.len() < 1 << TABLE_BITS.end() {
            self.table = self.table.iter().flat_map(|&entry| [entry; 2]).collect();
        }
    }
}
