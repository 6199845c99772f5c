//! From yes-or-no searches to exact scores and best moves.
//!
//! Each function gives `None` if a search was broken off.

use super::{node::Node, shape::Shape};

/// The answer to "is the score at least `beta`?". A value of `beta` or more says yes, and is a lower
/// bound on the score. A smaller one says no, and is an upper bound. `None` if the search was broken
/// off.
pub type Bound = Option<i32>;

/// An alpha-beta search with the narrowest window, from `beta - 1` to `beta`. It prunes the most,
/// but it can only tell on which side of `beta` a score lies.
pub trait NullWindow {
    /// Settles whether `node`, which has no `immediate_score`, scores at least `beta`.
    fn search(&mut self, node: &Node, beta: i32) -> Bound;
}

/// The exact score of `node`. Each search narrows the range in which it can lie.
pub fn score(shape: &Shape, node: &Node, search: &mut dyn NullWindow) -> Option<i32> {
    if let Some(score) = node.immediate_score(shape) {
        return Some(score);
    }
    let (mut lower, mut upper) = node.bounds(shape);
    while lower < upper {
        let beta = next_beta(lower, upper);
        let bound = search.search(node, beta)?;
        if bound >= beta {
            lower = bound;
        } else {
            upper = bound;
        }
    }
    Some(lower)
}

/// Where to split the range from `lower` to `upper`. A question about a quick win or loss needs only
/// a shallow search, so the split lies in the middle or further away from zero.
fn next_beta(lower: i32, upper: i32) -> i32 {
    let middle = lower + (upper - lower) / 2;
    let last_of_lower_part = if middle <= 0 {
        middle.min(lower / 2)
    } else {
        middle.max(upper / 2)
    };
    last_of_lower_part + 1
}

/// The exact score of the move in each column, and `None` for a full one.
pub fn column_scores(
    shape: &Shape,
    node: &Node,
    search: &mut dyn NullWindow,
) -> Option<Vec<Option<i32>>> {
    let mut scores = vec![None; shape.columns];
    for cell in shape.each_move(shape.playable(node.all)) {
        scores[shape.column_of(cell)] = Some(move_score(shape, node, cell, search)?);
    }
    Some(scores)
}

/// The exact score of the move to `cell`.
pub fn move_score(
    shape: &Shape,
    node: &Node,
    cell: u64,
    search: &mut dyn NullWindow,
) -> Option<i32> {
    if node.winning_moves(shape) & cell != 0 {
        return Some(shape.win_score(node.stones));
    }
    Some(-score(shape, &node.play(shape, cell), search)?)
}

/// The first of `columns` whose move has the highest score.
pub fn best_column(
    shape: &Shape,
    node: &Node,
    columns: &[usize],
    search: &mut dyn NullWindow,
) -> Option<usize> {
    let has_move = |moves: u64, column: usize| moves & shape.column[column] != 0;
    if let Some(moves) = obvious_moves(shape, node) {
        return columns
            .iter()
            .copied()
            .find(|&column| has_move(moves, column));
    }

    let best_score = score(shape, node, search)?;
    let candidates: Vec<usize> = columns
        .iter()
        .copied()
        .filter(|&column| has_move(node.safe, column))
        .collect();
    // One of the moves has that score, so the last needs no search.
    let (&last, others) = candidates.split_last()?;
    for &column in others {
        let child = node.play(shape, node.safe & shape.column[column]);
        let reply = match child.immediate_score(shape) {
            Some(score) => score,
            None => search.search(&child, 1 - best_score)?,
        };
        if -reply >= best_score {
            return Some(column);
        }
    }
    Some(last)
}

/// The best moves, if it takes no search to find them.
fn obvious_moves(shape: &Shape, node: &Node) -> Option<u64> {
    let wins = node.winning_moves(shape);
    let playable = shape.playable(node.all);
    let blocks = playable & node.other_threats;
    match node.safe.count_ones() {
        _ if wins != 0 => Some(wins),
        // Every move loses at once. After a block, the other side might overlook its second chance.
        0 if blocks != 0 => Some(blocks),
        0 => Some(playable),
        1 => Some(node.safe),
        _ => None,
    }
}
