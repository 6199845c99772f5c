//! Lines and threats on bitboards.

use super::{cells::Cells, lanes::Lanes, shape::Shape};

/// The lowest bit of every four in `stones` whose cells lie `step` apart.
///
/// ```text
/// stones             . x x x x . x x
/// pairs              . x x x . . x .      stones & stones >> step
/// fours              . x . . . . . .      pairs & pairs >> 2 step
/// ```
#[inline(always)]
pub fn fours<const W: usize, L: Lanes>(stones: Cells<W, L>, step: u32) -> Cells<W, L> {
    let pairs = stones & (stones >> step);
    pairs & (pairs >> (2 * step))
}

/// The empty cells that would give `stones` a four: `xxx_`, `xx_x`, `x_xx` and `_xxx`.
#[inline(always)]
pub fn threats<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    stones: Cells<W, L>,
    all: Cells<W, L>,
) -> Cells<W, L> {
    // In a column, only the cell on top of three stones can be empty.
    let mut cells = stones.up(1) & stones.up(2) & stones.up(3);
    for step in shape.sideways_steps() {
        // The cells that have a stone one, two or three steps to their left or right.
        let left_1 = stones << step;
        let left_2 = stones << (2 * step);
        let left_3 = stones << (3 * step);
        let right_1 = stones >> step;
        let right_2 = stones >> (2 * step);
        let right_3 = stones >> (3 * step);
        let after_a_pair = left_1 & left_2 & (left_3 | right_1);
        let before_a_pair = right_1 & right_2 & (right_3 | left_1);
        cells = cells | after_a_pair | before_a_pair;
    }
    cells & shape.board.splat() & !all
}

/// The moves that do not lose at once, against the other side's `threats`: a playable threat must be
/// blocked, two cannot be, and no stone may go directly under one.
#[inline(always)]
pub fn safe_moves<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    all: Cells<W, L>,
    threats: Cells<W, L>,
) -> Cells<W, L> {
    let playable = all.plus(shape.bottom.splat()) & shape.board.splat();
    let forced = playable & threats;
    let at_most_one_forced = (forced ^ forced.lowest()).empty_mask();
    let candidates = forced | playable.only_if(forced.empty_mask());
    candidates.only_if(at_most_one_forced) & !threats.down(1)
}

/// The cells above the lowest of `cells` in each column.
///
/// ```text
/// one column, bottom on the left    . . x . x . | guard
/// x = cells | guard                 . . x . x . | x
/// x ^ (x - 1)                       x x x . . . | .
/// the rest                          . . . x x x
/// ```
#[inline(always)]
pub fn above<const W: usize, L: Lanes>(shape: &Shape<W>, cells: Cells<W, L>) -> Cells<W, L> {
    let guarded = cells | shape.guards.splat();
    shape.board.splat() & !(guarded ^ guarded.minus(shape.bottom.splat()))
}
