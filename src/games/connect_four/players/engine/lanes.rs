//! One bitboard or several side by side, so that each bit trick is written once.
//!
//! A vector register holds several numbers, each in a *lane*, and one instruction works on all of
//! them. Lanes cannot branch apart, so code that uses them has masks where other code has an `if`:
//! `a & b.is_zero()` is `a` in the lanes where `b` is zero, and zero in the others.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// Room for the moves of the widest board, in whole vectors.
pub const MAX_MOVES: usize = 16;

/// A number for each move or column.
pub type ByMove = [u64; MAX_MOVES];

/// The bits of each index in the argument of `Lanes::pick`: one hexadecimal digit.
pub const INDEX_BITS: usize = 4;

/// Bitboards side by side. Each operation works on every lane by itself.
///
/// `u64` has a single lane, and is the safe twin of the vectors.
pub trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    /// How many lanes there are.
    const COUNT: usize;
    /// The set of all lanes, with a bit for each.
    const ALL: u32 = (1 << Self::COUNT) - 1;

    /// The same `bits` in every lane.
    fn splat(bits: u64) -> Self;
    /// Reads the first `COUNT` values.
    fn load(from: &[u64]) -> Self;
    /// Reads from a `ring` of 8 or 16 values. Lane `i` takes hexadecimal digit `i` of `indices`,
    /// counted from the lowest, and goes so many places on from `start`.
    fn pick<const N: usize>(ring: &[u64; N], indices: u64, start: usize) -> Self;
    /// Writes the first `COUNT` values.
    fn store(self, to: &mut [u64]);
    /// Wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// Wrapping difference.
    fn minus(self, other: Self) -> Self;
    /// How many bits are set.
    fn count_ones(self) -> Self;
    /// The product of `weight` and the low 32 bits, which are read as a signed number.
    fn scale(self, weight: i32) -> Self;
    /// Each lane shifted right by the same lane of `bits`, which is less than 64.
    fn shift_each(self, bits: Self) -> Self;
    /// All ones in each lane that is zero; zero in the others.
    fn is_zero(self) -> Self;
    /// Bit `i` is set if lane `i` is zero.
    fn zero_lanes(self) -> u32;
    /// Zero in each lane `i` for which bit `i` of `lanes` is not set.
    fn keep(self, lanes: u32) -> Self;
    /// The greatest lane, where each is less than 2³².
    fn greatest(self) -> u32;

    /// Of the 128 bits that `low` and `high` have together, the 64 from bit `first` on, which is 1 to 63.
    #[inline(always)]
    fn window(low: Self, high: Self, first: u32) -> Self {
        (low >> first) | (high << (u64::BITS - first))
    }

    /// 1 in each lane that is negative as a signed number; 0 in the others.
    #[inline(always)]
    fn sign_bit(self) -> Self {
        self >> (u64::BITS - 1)
    }

    /// Bit `i` is set if lane `i`, a small signed number, is at least `least`.
    #[inline(always)]
    fn lanes_at_least(self, least: i32) -> u32 {
        let least = Self::splat(i64::from(least).cast_unsigned());
        self.minus(least).sign_bit().zero_lanes()
    }
}

impl Lanes for u64 {
    const COUNT: usize = 1;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        bits
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        from[0]
    }

    #[inline(always)]
    fn pick<const N: usize>(ring: &[u64; N], indices: u64, start: usize) -> Self {
        // `N` divides 16, so the higher digits drop out.
        ring[(indices as usize).wrapping_add(start) % N]
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        to[0] = self;
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self.wrapping_add(other)
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self.wrapping_sub(other)
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        u64::count_ones(self).into()
    }

    #[inline(always)]
    fn scale(self, weight: i32) -> Self {
        (i64::from(self as i32) * i64::from(weight)).cast_unsigned()
    }

    #[inline(always)]
    fn shift_each(self, bits: Self) -> Self {
        self >> bits
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        // The negative of 1 is all ones.
        u64::from(self == 0).wrapping_neg()
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        u32::from(self == 0)
    }

    #[inline(always)]
    fn keep(self, lanes: u32) -> Self {
        self & u64::from(lanes & 1).wrapping_neg()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        self as u32
    }
}
