//! The position that is asked about. Behind its `Prover`, nobody sees how many words its board has.

use super::{
    cells::Cells,
    exact::{Answer, Bounds, Prover, Target},
    node::Node,
    shape::Shape,
};

/// An alpha-beta search with the narrowest window, from `beta - 1` to `beta`. It prunes the most,
/// but it can only tell on which side of `beta` a score lies.
pub trait NullWindow<const W: usize> {
    /// Settles whether `node`, which has no `immediate_score`, scores at least `beta`. It gives up
    /// after so many `nodes`.
    fn search(&self, node: &Node<W>, beta: i32, nodes: u64) -> Answer;

    /// Whether every further search would give up at once.
    fn is_exhausted(&self) -> bool;
}

pub struct Root<'a, const W: usize> {
    pub shape: &'a Shape<W>,
    pub node: Node<W>,
    pub search: &'a dyn NullWindow<W>,
}

impl<const W: usize> Root<'_, W> {
    fn cell_in(&self, column: usize) -> Cells<W> {
        self.shape.playable(self.node.all) & self.shape.column(column)
    }

    fn bounds_of(&self, node: &Node<W>) -> Bounds {
        if let Some(score) = node.immediate_score(self.shape) {
            return Bounds::exactly(score);
        }
        let (lower, upper) = node.bounds(self.shape);
        Bounds { lower, upper }
    }
}

impl<const W: usize> Prover for Root<'_, W> {
    fn bounds(&self, target: Target) -> Bounds {
        let Root { shape, node, .. } = self;
        let Target::Move(column) = target else {
            return self.bounds_of(node);
        };
        let cell = self.cell_in(column);
        if node.own_threats.meets(cell) {
            Bounds::exactly(shape.win_score(node.stones))
        } else {
            self.bounds_of(&node.play(shape, cell)).negated()
        }
    }

    fn search(&self, target: Target, beta: i32, nodes: u64) -> Answer {
        let Target::Move(column) = target else {
            return self.search.search(&self.node, beta, nodes);
        };
        let child = self.node.play(self.shape, self.cell_in(column));
        // The move reaches `beta` unless the other side then reaches `1 - beta`.
        Some(-self.search.search(&child, 1 - beta, nodes)?)
    }

    fn is_exhausted(&self) -> bool {
        self.search.is_exhausted()
    }

    fn obvious_columns(&self) -> Option<Vec<usize>> {
        let Root { shape, node, .. } = self;
        let wins = node.winning_moves(shape);
        let playable = shape.playable(node.all);
        let blocks = playable & node.other_threats;
        let moves = match node.safe.count() {
            _ if !wins.is_empty() => wins,
            // Every move loses at once. After a block, the other side might overlook its second chance.
            0 if !blocks.is_empty() => blocks,
            0 => playable,
            1 => node.safe,
            _ => return None,
        };
        let columns = shape.each_move(moves).map(|cell| shape.column_of(cell));
        Some(columns.collect())
    }
}
