//! What a table knows about a move: proven bounds on its score, in one word.
//!
//! ```text
//!  63          15 14  12 11         6 5          0
//! | tag          | work | 32 - upper | 32 + lower |
//! ```
//!
//! So an entry of zero says "between -32 and 32", which is true of every move, and in both fields a
//! greater number is a tighter bound. On a board of two words, each field has one more bit. `work`
//! says that the search took about 4 to the power of `work` nodes. The tag tells which position the
//! move leads to; `address` says how.

use super::lanes::Lanes;
use std::hint::select_unpredictable;

const WORK_BITS: u32 = 3;
const MAX_WORK: u64 = (1 << WORK_BITS) - 1;

/// The entry of a move in each lane, on a board of `W` words. It is zero if the table has none.
#[derive(Clone, Copy)]
pub struct Entry<const W: usize, L = u64>(pub L);

impl<const W: usize, L: Lanes> Entry<W, L> {
    const BOUND_BITS: u32 = 5 + W as u32;
    /// This is added to a score, so that what is stored is never negative.
    const OFFSET: i32 = 1 << (Self::BOUND_BITS - 1);

    // Where the fields begin.
    const UPPER_SHIFT: u32 = Self::BOUND_BITS;
    const WORK_SHIFT: u32 = 2 * Self::BOUND_BITS;
    const TAG_SHIFT: u32 = Self::WORK_SHIFT + WORK_BITS;
    pub const TAG_BITS: u32 = u64::BITS - Self::TAG_SHIFT;

    // The bits of each field.
    const LOWER: u64 = (1 << Self::BOUND_BITS) - 1;
    const UPPER: u64 = Self::LOWER << Self::UPPER_SHIFT;
    const WORK: u64 = MAX_WORK << Self::WORK_SHIFT;

    /// Zero in the lanes whose entry has the lowest `TAG_BITS` of `tags`.
    #[inline(always)]
    pub fn tag_difference(self, tags: L) -> L {
        (self.0 ^ (tags << Self::TAG_SHIFT)) >> Self::TAG_SHIFT
    }

    /// This entry in the lanes that have one, and the `other` in the rest.
    #[inline(always)]
    pub fn or(self, other: Self) -> Self {
        Entry(self.0 | (other.0 & self.0.is_zero()))
    }

    /// The lanes whose move scores at least `beta`.
    #[inline(always)]
    pub fn reaching(self, beta: i32) -> u32 {
        (self.0 & L::splat(Self::LOWER)).lanes_at_least(Self::OFFSET + beta)
    }

    /// The lanes whose move scores at most `beta - 1`.
    #[inline(always)]
    pub fn failing(self, beta: i32) -> u32 {
        let field = (self.0 & L::splat(Self::UPPER)) >> Self::UPPER_SHIFT;
        field.lanes_at_least(Self::OFFSET - (beta - 1))
    }
}

impl<const W: usize> Entry<W> {
    #[inline(always)]
    pub fn tag(self) -> u64 {
        self.0 >> Self::TAG_SHIFT
    }

    #[inline(always)]
    pub fn work(self) -> u64 {
        (self.0 & Self::WORK) >> Self::WORK_SHIFT
    }

    /// A bound that settles on which side of `beta` the move lies, if one is known.
    #[inline(always)]
    pub fn bound(self, beta: i32) -> Option<i32> {
        let lower = (self.0 & Self::LOWER) as i32 - Self::OFFSET;
        let upper = Self::OFFSET - ((self.0 & Self::UPPER) >> Self::UPPER_SHIFT) as i32;
        if lower >= beta {
            Some(lower)
        } else if upper < beta {
            Some(upper)
        } else {
            None
        }
    }

    /// The entry for `tag` that adds the `score` of a search for `beta` to what is known.
    #[inline(always)]
    pub fn with_bound(self, tag: u64, score: i32, beta: i32) -> Self {
        let as_lower = Self::OFFSET + score;
        let as_upper = (Self::OFFSET - score) << Self::UPPER_SHIFT;
        // This is an `if` without a branch, which the processor would often guess wrong.
        let new = select_unpredictable(score >= beta, as_lower, as_upper) as u64;
        let lower = (self.0 & Self::LOWER).max(new & Self::LOWER);
        let upper = (self.0 & Self::UPPER).max(new & Self::UPPER);
        Entry((tag << Self::TAG_SHIFT) | (self.0 & Self::WORK) | lower | upper)
    }

    /// The same entry, after a search of so many `nodes` has gone into it.
    #[inline(always)]
    pub fn with_work(self, nodes: u64) -> Self {
        // This is the logarithm to base 4. The `| 1` rules out zero, which has none.
        let new = u64::from((nodes | 1).ilog2() / 2).min(MAX_WORK);
        Entry((self.0 & !Self::WORK) | (new.max(self.work()) << Self::WORK_SHIFT))
    }
}
