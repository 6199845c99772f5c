//! A set of cells, with a bit for each. `shape` shows which bit stands for which cell.
//!
//! A board of up to 64 bits takes one word, and a larger one two. The whole engine is generic over
//! this number `W`, so a small board does not pay for the second word.
//!
//! Plain loops stand here where an iterator would: a closure does not inherit the vector
//! instructions of the function that it is inlined into.

use super::lanes::{ByMove, Lanes};
use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// A set of cells in `W` words, the low word first. If `L` is a vector, each lane has a set of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cells<const W: usize, L = u64>(pub [L; W]);

impl<const W: usize> Cells<W> {
    pub const NONE: Self = Cells([0; W]);

    /// The set whose bits are the low `W` words of `bits`.
    pub const fn from_bits(bits: u128) -> Self {
        let mut words = [bits as u64; W];
        if W == 2 {
            words[W - 1] = (bits >> u64::BITS) as u64;
        }
        Cells(words)
    }

    /// All words as one number.
    pub fn bits(self) -> u128 {
        let append = |bits: u128, &word: &u64| (bits << u64::BITS) | u128::from(word);
        self.0.iter().rev().fold(0, append)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.union_of_words() == 0
    }

    /// Whether the two sets have a cell in common.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The same set in every lane.
    #[inline(always)]
    pub fn splat<L: Lanes>(self) -> Cells<W, L> {
        let mut words = [L::splat(0); W];
        for (word, bits) in words.iter_mut().zip(self.0) {
            *word = L::splat(bits);
        }
        Cells(words)
    }
}

/// Builds the set in which the word at each `$index` is `$word`.
macro_rules! each_word {
    ($index:ident => $word:expr) => {{
        let mut words = [L::splat(0); W];
        for ($index, word) in words.iter_mut().enumerate() {
            *word = $word;
        }
        Cells(words)
    }};
}

impl<const W: usize, L: Lanes> Cells<W, L> {
    /// Reads the sets of the moves from the one at `first` on.
    #[inline(always)]
    pub fn load(from: &[ByMove; W], first: usize) -> Self {
        each_word!(i => L::load(&from[i][first..]))
    }

    /// Writes the sets of the moves from the one at `first` on.
    #[inline(always)]
    pub fn store(self, to: &mut [ByMove; W], first: usize) {
        for (word, by_move) in self.0.into_iter().zip(to) {
            word.store(&mut by_move[first..]);
        }
    }

    /// Like `Lanes::pick`, from a table of sets.
    #[inline(always)]
    pub fn pick(table: &[ByMove; W], indices: u64) -> Self {
        each_word!(i => L::pick(&table[i], indices, 0))
    }

    /// Each cell moved up by so many `rows`. No column lies in two words, so no bit has to cross over.
    #[inline(always)]
    pub fn up(self, rows: u32) -> Self {
        each_word!(i => self.0[i] << rows)
    }

    /// Each cell moved down by so many `rows`.
    #[inline(always)]
    pub fn down(self, rows: u32) -> Self {
        each_word!(i => self.0[i] >> rows)
    }

    /// The sum of the two as numbers, where no carry leaves a column.
    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        each_word!(i => self.0[i].plus(other.0[i]))
    }

    /// The difference of the two as numbers, where no column borrows from the next.
    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        each_word!(i => self.0[i].minus(other.0[i]))
    }

    /// The set itself in the lanes where `condition` is all ones, and no cells where it is zero.
    #[inline(always)]
    pub fn only_if(self, condition: L) -> Self {
        each_word!(i => self.0[i] & condition)
    }

    /// All ones in each lane that has no cells; zero in the others.
    #[inline(always)]
    pub fn empty_mask(self) -> L {
        self.union_of_words().is_zero()
    }

    /// Bit `i` is set if lane `i` has no cells.
    #[inline(always)]
    pub fn empty_lanes(self) -> u32 {
        self.union_of_words().zero_lanes()
    }

    #[inline(always)]
    fn union_of_words(self) -> L {
        let mut union = L::splat(0);
        for word in self.0 {
            union = union | word;
        }
        union
    }

    /// How many cells there are.
    #[inline(always)]
    pub fn count(self) -> L {
        let mut count = L::splat(0);
        for word in self.0 {
            count = count.plus(word.count_ones());
        }
        count
    }

    /// Only the cell with the lowest bit.
    #[inline(always)]
    pub fn lowest(self) -> Self {
        let mut lowest = self;
        let mut none_so_far = L::splat(u64::MAX);
        for word in &mut lowest.0 {
            // `x & -x` is the lowest bit of `x`.
            let lowest_bit = *word & L::splat(0).minus(*word) & none_so_far;
            none_so_far = none_so_far & word.is_zero();
            *word = lowest_bit;
        }
        lowest
    }
}

/// Implements an operator between two sets, such as `&`, word by word.
macro_rules! set_operator {
    ($operator:ident, $method:ident) => {
        impl<const W: usize, L: Lanes> $operator for Cells<W, L> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                each_word!(i => self.0[i].$method(other.0[i]))
            }
        }
    };
}

set_operator!(BitAnd, bitand);
set_operator!(BitOr, bitor);
set_operator!(BitXor, bitxor);

impl<const W: usize, L: Lanes> Not for Cells<W, L> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        each_word!(i => !self.0[i])
    }
}

/// Shifts by 1 to 63 bits, across the words.
impl<const W: usize, L: Lanes> Shl<u32> for Cells<W, L> {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        each_word!(i => match i {
            0 => self.0[0] << bits,
            _ => L::window(self.0[i - 1], self.0[i], u64::BITS - bits),
        })
    }
}

/// Shifts by 1 to 63 bits, across the words.
impl<const W: usize, L: Lanes> Shr<u32> for Cells<W, L> {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        each_word!(i => match self.0.get(i + 1) {
            Some(&higher) => L::window(self.0[i], higher, bits),
            None => self.0[i] >> bits,
        })
    }
}
