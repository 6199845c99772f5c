//! Lines and threats on bitboards. Plain loops stand where an iterator would: a closure does not
//! inherit the vector instructions of the function that it is inlined into.

use super::{lanes::Lanes, shape::Shape};

/// The lowest bit of every four in `stones` whose cells lie `step` apart.
///
/// ```text
/// stones             . x x x x . x x
/// pairs              . x x x . . x .      stones & stones >> step
/// fours              . x . . . . . .      pairs & pairs >> 2 step
/// ```
#[inline(always)]
pub fn fours<L: Lanes>(stones: L, step: u32) -> L {
    let pairs = stones & (stones >> step);
    pairs & (pairs >> (2 * step))
}

/// The empty cells that would give `stones` a four: `xxx_`, `xx_x`, `x_xx` and `_xxx`.
#[inline(always)]
pub fn threats<L: Lanes>(shape: &Shape, stones: L, all: L) -> L {
    // In a column, only the cell on top of three stones can be empty.
    let mut cells = (stones << 1) & (stones << 2) & (stones << 3);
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
    cells & L::splat(shape.board) & !all
}

/// The moves that do not lose at once, against the other side's `threats`: a playable threat must be
/// blocked, two cannot be, and no stone may go directly under one.
#[inline(always)]
pub fn safe_moves<L: Lanes>(shape: &Shape, all: L, threats: L) -> L {
    let playable = all.plus(L::splat(shape.bottom)) & L::splat(shape.board);
    let forced = playable & threats;
    // `x & (x - 1)` is `x` without its lowest bit.
    let at_most_one_forced = (forced & forced.minus(L::splat(1))).is_zero();
    let candidates = forced | (playable & forced.is_zero());
    let under_a_threat = threats >> 1;
    candidates & at_most_one_forced & !under_a_threat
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
pub fn above<L: Lanes>(shape: &Shape, cells: L) -> L {
    let guarded = cells | L::splat(shape.bottom << shape.rows);
    L::splat(shape.board) & !(guarded ^ guarded.minus(L::splat(shape.bottom)))
}
