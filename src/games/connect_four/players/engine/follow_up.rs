//! What the side that has just moved can secure without a search, by answering on top of each stone.
//!
//! The empty cells are paired, so that the follower always has an answer:
//!
//! ```text
//!  f f f f      a: the attacker, who is to move, may get it
//!  a a a a      f: the follower gets it, by answering on top
//!  f p f p      p: left over in its column. There is an even number of these, so the follower
//!  a x a o         answers one with another; the attacker is credited with all of them.
//! ```
//!
//! If an odd number of cells is empty, one column has to be paired the other way round. That leaves
//! its top cell over, which does no harm if the follower has a threat on one of its own cells there.

use super::{
    lanes::Lanes,
    patterns::{above, fours},
    shape::Shape,
};

/// How following up turns out, for each lane.
pub struct FollowUp<L> {
    /// Zero if the attacker never gets a four.
    pub danger: L,
    /// Not zero if the follower gets one.
    fours: L,
    /// The follower's threats that it is sure to get, with the cell under each and all cells above.
    /// The first stone in this region loses the game.
    poisoned: L,
}

impl<L: Lanes> FollowUp<L> {
    /// The least that the follower scores, if there is no danger.
    #[inline(always)]
    pub fn score(&self) -> L {
        // The game ends at the latest when only poisoned cells are left. For every two of those, the
        // follower has a stone to spare.
        let spare_stones = self.poisoned.count_ones() >> 1;
        // Without poisoned cells, a four is still a win, with the last stone at worst.
        let wins_at_the_end = spare_stones.is_zero() & !self.fours.is_zero();
        spare_stones | (L::splat(1) & wins_at_the_end)
    }
}

/// Follows up with `stones`, which have `threats`; `odd` says that an odd number of cells is empty.
#[inline(always)]
pub fn follow_up<L: Lanes>(shape: &Shape, stones: L, all: L, threats: L, odd: bool) -> FollowUp<L> {
    let board = L::splat(shape.board);
    let playable = all.plus(L::splat(shape.bottom));
    let not_yet_playable = board & !all & !playable;

    let mut followers_rows = L::splat(shape.top_parity);
    let mut danger = L::splat(0);
    if odd {
        let fitting_threats = threats & not_yet_playable & !followers_rows;
        followers_rows = followers_rows ^ first_column_with(shape, fitting_threats);
        danger = fitting_threats.is_zero();
    }

    let claimed = not_yet_playable & followers_rows;
    let under_sure_threats = (threats & claimed) >> 1;
    let poisoned = above(shape, under_sure_threats) | under_sure_threats;
    let follower = stones | claimed;
    // The attacker can still take the lowest poisoned cell of a column, but none above it.
    let attacker = board & !follower & !(poisoned << 1);

    let mut followers_fours = L::splat(0);
    danger = danger | fours(attacker, 1);
    for step in shape.sideways_steps() {
        // A four that lies above one of the follower's comes too late: the cells under it fill first.
        let own = fours(follower, step);
        danger = danger | (fours(attacker, step) & !above(shape, own));
        followers_fours = followers_fours | own;
    }
    FollowUp {
        danger,
        fours: followers_fours,
        poisoned,
    }
}

/// All cells of the leftmost column that has one of `cells`.
///
/// ```text
/// that column, bottom on the left    . . x . x . | guard
/// lowest = cells & -cells            . . x . . . | .
/// lowest + board                     x x . . . . | x      the carry runs up into the guard
/// guard - bottom                     x x x x x x | .
/// ```
#[inline(always)]
fn first_column_with<L: Lanes>(shape: &Shape, cells: L) -> L {
    let board = L::splat(shape.board);
    let lowest = cells & L::splat(0).minus(cells);
    let guard = lowest.plus(board) & !board;
    let bottom = guard >> shape.rows;
    guard.minus(bottom)
}
