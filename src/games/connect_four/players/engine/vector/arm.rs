//! NEON, the vector instructions of 64-bit Arm. A register has two lanes.
//!
//! SAFETY, for every block in this file: NEON is part of each aarch64 target that has `std`. Loads and
//! stores slice their argument to the full width first.

use crate::games::connect_four::players::engine::{
    exact::Answer,
    lanes::{INDEX_BITS, Lanes},
    node::Node,
    search::{Kernel, Search},
    shape::Size,
};
use std::{
    arch::{aarch64::*, asm},
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

/// Asks for the cache line of `value`, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // A prefetch changes nothing that a program can see.
    unsafe {
        asm!("prfm pldl1keep, [{}]", in(reg) std::ptr::from_ref(value), options(readonly, nostack, preserves_flags));
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Neon;

impl Kernel for Neon {
    fn search<const W: usize>(
        self,
        search: &mut Search<W, impl Size<W>>,
        node: &Node<W>,
        beta: i32,
    ) -> Answer {
        search.visit::<Pair>(self, node, beta)
    }
}

#[derive(Clone, Copy)]
struct Pair(uint64x2_t);

bit_operator!(Pair, BitAnd, bitand, vandq_u64);
bit_operator!(Pair, BitOr, bitor, vorrq_u64);
bit_operator!(Pair, BitXor, bitxor, veorq_u64);

impl Not for Pair {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl Shl<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shl(self, bits: u32) -> Self {
        Self(unsafe { vshlq_u64(self.0, vdupq_n_s64(bits.into())) })
    }
}

impl Shr<u32> for Pair {
    type Output = Self;

    #[inline(always)]
    fn shr(self, bits: u32) -> Self {
        self.shift_each(Self::splat(bits.into()))
    }
}

impl Pair {
    /// The bit that stands for each lane in a set of lanes.
    #[inline(always)]
    fn lane_bits() -> Self {
        Self::load(&[1, 2])
    }
}

impl Lanes for Pair {
    const COUNT: usize = 2;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(unsafe { vdupq_n_u64(bits) })
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(unsafe { vld1q_u64(from[..2].as_ptr()) })
    }

    #[inline(always)]
    fn pick<const N: usize>(ring: &[u64; N], indices: u64, start: usize) -> Self {
        Self::load(&[
            u64::pick(ring, indices, start),
            u64::pick(ring, indices >> INDEX_BITS, start),
        ])
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        unsafe { vst1q_u64(to[..2].as_mut_ptr(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { vaddq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { vsubq_u64(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // NEON counts the bits of each byte. Neighbouring counts are then added, three times over.
        unsafe {
            let in_byte = vcntq_u8(vreinterpretq_u8_u64(self.0));
            Self(vpaddlq_u32(vpaddlq_u16(vpaddlq_u8(in_byte))))
        }
    }

    #[inline(always)]
    fn scale(self, weight: i32) -> Self {
        unsafe {
            let low_halves = vreinterpret_s32_u32(vmovn_u64(self.0));
            Self(vreinterpretq_u64_s64(vmull_n_s32(low_halves, weight)))
        }
    }

    #[inline(always)]
    fn shift_each(self, bits: Self) -> Self {
        // To shift right, NEON shifts left by a negative number.
        Self(unsafe { vshlq_u64(self.0, vnegq_s64(vreinterpretq_s64_u64(bits.0))) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { vceqzq_u64(self.0) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        let bits = self.is_zero() & Self::lane_bits();
        unsafe { vaddvq_u64(bits.0) as u32 }
    }

    #[inline(always)]
    fn keep(self, lanes: u32) -> Self {
        let own_bit = Self::splat(lanes.into()) & Self::lane_bits();
        self & !own_bit.is_zero()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        unsafe { vmaxvq_u32(vreinterpretq_u32_u64(self.0)) }
    }
}
