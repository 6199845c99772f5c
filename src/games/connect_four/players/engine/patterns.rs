//! Lines and threats on bitboards. Plain loops stand where an iterator would: a closure does not
//! inherit the vector instructions of the function that it is inlined into.

use super::{shape::Shape, word::Word};

/// The lowest bit of every four in `stones` whose cells lie `step` apart.
///
/// ```text
/// stones             . x x x x . x x
/// pairs              . x x x . . x .      stones & stones >> step
/// fours              . x . . . . . .      pairs & pairs >> 2 step
/// ```
#[inline(always)]
pub fn fours<W: Word>(stones: W, step: u32) -> W {
    let pairs = stones & (stones >> step);
    pairs & (pairs >> (2 * step))
}

/// The empty cells that would give `stones` a four: `xxx_`, `xx_x`, `x_xx` and `_xxx`.
#[inline(always)]
pub fn threats<W: Word>(shape: &Shape, stones: W, all: W) -> W {
    let mut cells = (stones << 1) & (stones << 2) & (stones << 3);
    for step in shape.slants() {
        let (before, after) = (stones << step, stones >> step);
        cells = cells
            | (before & (stones << (2 * step)) & ((stones << (3 * step)) | after))
            | (after & (stones >> (2 * step)) & ((stones >> (3 * step)) | before));
    }
    cells & W::splat(shape.board) & !all
}

/// The moves that do not lose at once, against the other side's `threats`: a playable threat must be
/// blocked, two cannot be, and no stone may go directly under one.
#[inline(always)]
pub fn safe_moves<W: Word>(shape: &Shape, all: W, threats: W) -> W {
    let playable = all.plus(W::splat(shape.bottom)) & W::splat(shape.board);
    let forced = playable & threats;
    let at_most_one = (forced & forced.minus(W::splat(1))).is_zero();
    (forced | (playable & forced.is_zero())) & at_most_one & !(threats >> 1)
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
pub fn above<W: Word>(shape: &Shape, cells: W) -> W {
    let guarded = cells | W::splat(shape.bottom << shape.rows);
    W::splat(shape.board) & !(guarded ^ guarded.minus(W::splat(shape.bottom)))
}
