//! The last levels of a search, in which one side has only two or three stones left to win with.
//!
//! Half of all positions lie here. Each has so little below it that a table or a careful order of
//! moves would cost more than it saves, so they are searched by plain loops.

use super::{
    cells::Cells,
    lanes::Lanes,
    node::Node,
    patterns::{safe_moves, threats},
    shape::Shape,
};
use std::hint::select_unpredictable;

/// A bound that settles whether `node` scores at least `beta`, if its horizon is that near.
#[cfg_attr(optimised, inline(always))]
pub fn settle<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    node: &Node<W>,
    beta: i32,
) -> Option<i32> {
    let win_with = |nth_stone: i32| node.win_with(shape, nth_stone);
    let loss_to = |nth_stone: i32| node.loss_to(shape, nth_stone);
    let (is_reached, if_reached, if_not) = match node.horizon(shape, beta) {
        // The mover has to win with its second stone.
        3 => (has_fork::<W, L>(shape, node), win_with(2), win_with(3)),
        // The other side must not win with its second stone.
        4 => (avoids_forks::<W, L>(shape, node), loss_to(3), loss_to(2)),
        // The mover has to win with its third stone at the latest.
        5 => (forces_fork::<W, L>(shape, node), win_with(3), win_with(4)),
        _ => return None,
    };
    Some(if is_reached { if_reached } else { if_not })
}

/// The columns in which the side to move has a *fork*, with a bit for each. A fork is a move that
/// leaves the other side no safe reply, and so wins with the next stone.
#[inline(always)]
fn forks<const W: usize, L: Lanes>(shape: &Shape<W>, node: &Node<W>) -> u32 {
    let mut columns = 0;
    for first in (0..shape.columns).step_by(L::COUNT) {
        let cell = node.safe.splat::<L>() & Cells::load(&shape.by_column, first);
        let all = node.all.splat() | cell;
        let threats = threats(shape, node.own.splat() | cell, all);
        let replies = safe_moves(shape, all, threats);
        columns |= (replies.empty_lanes() & !cell.empty_lanes()) << first;
    }
    columns
}

#[inline(always)]
fn has_fork<const W: usize, L: Lanes>(shape: &Shape<W>, node: &Node<W>) -> bool {
    forks::<W, L>(shape, node) != 0
}

/// Whether the side to move has a safe move after which the other side has no fork.
#[inline(always)]
fn avoids_forks<const W: usize, L: Lanes>(shape: &Shape<W>, node: &Node<W>) -> bool {
    let mut untried = node.safe;
    // The likeliest defence is on top of the last stone, and after that where a fork was found.
    let mut likeliest = node.last.up(1);
    while !untried.is_empty() {
        let choice = select_unpredictable(untried.meets(likeliest), untried & likeliest, untried);
        let cell = choice.lowest();
        let columns = forks::<W, L>(shape, &node.play(shape, cell));
        if columns == 0 {
            return true;
        }
        untried = untried ^ cell;
        likeliest = shape.column(columns.trailing_zeros() as usize);
    }
    false
}

/// Whether the side to move has a fork now, or a move after which it is sure to get one.
#[inline(always)]
fn forces_fork<const W: usize, L: Lanes>(shape: &Shape<W>, node: &Node<W>) -> bool {
    let mut untried = node.safe;
    while !untried.is_empty() {
        let cell = untried.lowest();
        if !avoids_forks::<W, L>(shape, &node.play(shape, cell)) {
            return true;
        }
        untried = untried ^ cell;
    }
    false
}
