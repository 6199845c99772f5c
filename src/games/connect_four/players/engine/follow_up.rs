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
    patterns::{above, fours},
    shape::Shape,
    word::Word,
};

/// How following up turns out, for each lane.
pub struct FollowUp<W> {
    /// Zero if the attacker never gets a four.
    pub danger: W,
    /// Not zero if the follower gets one.
    pub fours: W,
    /// The follower's threats that it is sure to get, with the cell under each and all cells above.
    /// The first stone in this region loses the game.
    pub poisoned: W,
}

impl<W: Word> FollowUp<W> {
    /// The least that the follower scores, if there is no danger: the game ends at the latest
    /// when only poisoned cells are left, and every two of those are one stone saved.
    #[inline(always)]
    pub fn score(&self) -> W {
        let saved = self.poisoned.count_ones() >> 1;
        saved | (W::splat(1) & saved.is_zero() & !self.fours.is_zero())
    }
}

/// Follows up with `stones`, which have `threats`; `odd` says that an odd number of cells is empty.
#[inline(always)]
pub fn follow_up<W: Word>(shape: &Shape, stones: W, all: W, threats: W, odd: bool) -> FollowUp<W> {
    let (board, bottom, upper) = (
        W::splat(shape.board),
        W::splat(shape.bottom),
        W::splat(shape.upper),
    );
    let later = board & !all & !all.plus(bottom);
    let (claimed_rows, mut danger) = if odd {
        let candidates = threats & later & !upper;
        let chosen = candidates & W::splat(0).minus(candidates);
        let guard = chosen.plus(board) & !board;
        let column = guard.minus(guard >> shape.rows);
        (upper ^ column, candidates.is_zero())
    } else {
        (upper, W::splat(0))
    };
    let claimed = later & claimed_rows;
    let poisoned = above(shape, (threats & claimed) >> 1) | ((threats & claimed) >> 1);
    let follower = stones | claimed;
    let attacker = board & !follower & !(poisoned << 1);
    let mut won = W::splat(0);
    danger = danger | fours(attacker, 1);
    for step in shape.slants() {
        // A four that lies above one of the follower's comes too late: the cells under it fill first.
        let own = fours(follower, step);
        danger = danger | (fours(attacker, step) & !above(shape, own));
        won = won | own;
    }
    FollowUp {
        danger,
        fours: won,
        poisoned,
    }
}
