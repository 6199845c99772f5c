//! From yes-or-no searches to exact scores and best moves.

use super::{node::Node, search::Outcome, shape::Shape};

/// Settles whether a node without a `plain_score` scores at least some value.
pub trait Test: FnMut(&Node, i32) -> Outcome {}
impl<T: FnMut(&Node, i32) -> Outcome> Test for T {}

/// The exact score of `node`.
pub fn score(shape: &Shape, node: &Node, test: &mut impl Test) -> Outcome {
    if let Some(score) = node.plain_score(shape) {
        return Some(score);
    }
    let (mut lower, mut upper) = node.bounds(shape);
    while lower < upper {
        let beta = next_question(lower, upper);
        match test(node, beta)? {
            bound if bound >= beta => lower = bound,
            bound => upper = bound,
        }
    }
    Some(lower)
}

/// A question about a quick win or loss needs only a shallow search, so those are asked first.
fn next_question(lower: i32, upper: i32) -> i32 {
    let middle = lower + (upper - lower) / 2;
    1 + if middle <= 0 {
        middle.min(lower / 2)
    } else {
        middle.max(upper / 2)
    }
}

/// The exact score of the move to `cell`.
pub fn move_score(shape: &Shape, node: &Node, cell: u64, test: &mut impl Test) -> Outcome {
    if node.wins(shape) & cell != 0 {
        Some(shape.win(node.stones))
    } else {
        Some(-score(shape, &node.play(shape, cell), test)?)
    }
}

/// The first of `columns` whose move has the highest score. If every move loses at once, a block
/// goes first: the other side might overlook its second chance.
pub fn best_column(
    shape: &Shape,
    node: &Node,
    columns: &[usize],
    test: &mut impl Test,
) -> Option<usize> {
    let playable = shape.playable(node.all);
    let among = |cells: u64| {
        columns
            .iter()
            .copied()
            .filter(move |&column| cells & shape.column[column] != 0)
    };
    if node.plain_score(shape).is_some() || node.safe.is_power_of_two() {
        return [
            node.wins(shape),
            node.safe,
            playable & node.other_threats,
            playable,
        ]
        .into_iter()
        .flat_map(among)
        .next();
    }
    let target = score(shape, node, test)?;
    let candidates: Vec<usize> = among(node.safe).collect();
    let (&last, others) = candidates.split_last()?;
    for &column in others {
        let child = node.play(shape, node.safe & shape.column[column]);
        if -child
            .plain_score(shape)
            .or_else(|| test(&child, 1 - target))?
            >= target
        {
            return Some(column);
        }
    }
    Some(last)
}
