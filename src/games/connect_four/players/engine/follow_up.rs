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
//! Without such a threat, the follower is sure of no cell. It can only block three stones in a column.

use super::{
    cells::Cells,
    lanes::Lanes,
    patterns::{above, fours},
    shape::Shape,
};

/// How following up turns out, for each lane.
pub struct FollowUp<const W: usize, L> {
    /// Empty if the attacker never gets a four.
    pub danger: Cells<W, L>,
    /// Not empty if the follower gets one.
    fours: Cells<W, L>,
    /// The follower's threats that it is sure to get, with the cell under each and all cells above.
    /// The first stone in this region loses the game.
    poisoned: Cells<W, L>,
}

impl<const W: usize, L: Lanes> FollowUp<W, L> {
    /// The lanes in which the follower is sure of at least `beta`.
    #[inline(always)]
    pub fn reaching(&self, beta: i32) -> u32 {
        self.danger.empty_lanes() & self.score().lanes_at_least(beta)
    }

    /// The least that the follower scores, if there is no danger.
    #[inline(always)]
    pub fn score(&self) -> L {
        // The game ends at the latest when only poisoned cells are left. For every two of those, the
        // follower has a stone to spare.
        let spare_stones = self.poisoned.count() >> 1;
        // Without poisoned cells, a four is still a win, with the last stone at worst.
        let wins_at_the_end = spare_stones.is_zero() & !self.fours.empty_mask();
        spare_stones | (L::splat(1) & wins_at_the_end)
    }
}

/// Follows up with `stones`, which have `threats`; `odd` says that an odd number of cells is empty.
#[cfg_attr(optimised, inline(always))]
pub fn follow_up<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    stones: Cells<W, L>,
    all: Cells<W, L>,
    threats: Cells<W, L>,
    odd: bool,
) -> FollowUp<W, L> {
    let board = shape.board.splat();
    let playable = all.plus(shape.bottom.splat());
    let not_yet_playable = board & !all & !playable;

    let mut followers_rows = shape.top_parity.splat();
    let mut can_follow = L::splat(u64::MAX);
    if odd {
        let fitting_threats = threats & not_yet_playable & !followers_rows;
        followers_rows = followers_rows ^ first_column_with(shape, fitting_threats);
        can_follow = !fitting_threats.empty_mask();
    }

    let claimed = (not_yet_playable & followers_rows).only_if(can_follow);
    let under_sure_threats = (threats & claimed).down(1);
    let poisoned = above(shape, under_sure_threats) | under_sure_threats;
    let follower = stones | claimed;
    // The attacker can still take the lowest poisoned cell of a column, but none above it.
    let attacker = board & !follower & !poisoned.up(1);

    let mut followers_fours = Cells::NONE.splat();
    let stacked_pairs = attacker & attacker.down(1);
    let mut danger = (stacked_pairs & stacked_pairs.down(2)).only_if(can_follow);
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
/// lowest                             . . x . . . | .
/// lowest + board                     x x . . . . | x      the carry runs up into the guard
/// guard - bottom                     x x x x x x | .
/// ```
#[inline(always)]
fn first_column_with<const W: usize, L: Lanes>(
    shape: &Shape<W>,
    cells: Cells<W, L>,
) -> Cells<W, L> {
    let guard = cells.lowest().plus(shape.board.splat()) & shape.guards.splat();
    let bottom = guard.down(shape.rows);
    guard.minus(bottom)
}
