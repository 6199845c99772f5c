//! One bitboard or several side by side, so that each bit trick is written once.

use std::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr};

/// `LANES` bitboards, each operation working on all of them. `u64` is the safe twin of the vectors.
pub trait Word:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const LANES: usize;

    fn splat(bits: u64) -> Self;
    /// Reads the first `LANES` values.
    fn load(from: &[u64]) -> Self;
    /// Reads `LANES` values of `ring` from index `first` on, going round at its end.
    fn load_ring(ring: &[u64; 8], first: usize) -> Self;
    /// Writes the first `LANES` values.
    fn store(self, to: &mut [u64]);
    /// Wrapping sum.
    fn plus(self, other: Self) -> Self;
    /// Wrapping difference.
    fn minus(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    /// The product with the low 32 bits, read as a signed number.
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

    /// Bit `i` is set if lane `i`, a small signed number, is at least `least`.
    #[inline(always)]
    fn lanes_from(self, least: i32) -> u32 {
        (self.minus(Self::splat(i64::from(least).cast_unsigned())) >> 63).zero_lanes()
    }
}

impl Word for u64 {
    const LANES: usize = 1;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        bits
    }
    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        from[0]
    }
    #[inline(always)]
    fn load_ring(ring: &[u64; 8], first: usize) -> Self {
        ring[first % 8]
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
