//! One bitboard or several side by side, so that each bit trick is written once.
//!
//! A vector register holds several numbers, each in a *lane*, and one instruction works on all of
//! them. Lanes cannot branch apart, so code that uses them has masks where other code has an `if`:
//! `a & b.is_zero()` is `a` in the lanes where `b` is zero, and zero in the others.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// The lanes of the widest vector: one for each of the seven columns, and one to spare.
pub const MAX_LANES: usize = 8;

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

    /// The same `bits` in every lane.
    fn splat(bits: u64) -> Self;
    /// Reads the first `COUNT` values.
    fn load(from: &[u64]) -> Self;
    /// Reads `COUNT` values of `ring` from index `first` on, going round at its end.
    fn load_ring(ring: &[u64; MAX_LANES], first: usize) -> Self;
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
    fn load_ring(ring: &[u64; MAX_LANES], first: usize) -> Self {
        ring[first % MAX_LANES]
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
