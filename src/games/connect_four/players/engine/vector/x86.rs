//! AVX2 and AVX-512.
//!
//! `Ymm` and `Zmm` are named after the registers that hold them, of four and of eight lanes.
//!
//! SAFETY, for every block in this file: `Ymm` and `Zmm` are private, and are used only under the
//! functions `avx2` and `avx512` (AVX-512 includes AVX2). Those are entered only through `Avx2` and
//! `Avx512`, whose values come from `detect` alone. So no instruction runs on a processor that lacks
//! it. Loads and stores slice their argument to the full width first.

use crate::games::connect_four::players::engine::{
    exact::Answer,
    lanes::{INDEX_BITS, Lanes},
    node::Node,
    search::{Kernel, Search},
    shape::Size,
};
use std::{
    arch::x86_64::*,
    ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr},
};

/// Asks for the cache line of `value`, without waiting for it.
#[inline(always)]
pub fn prefetch<T>(value: &T) {
    // SSE is part of x86-64, and a prefetch changes nothing that a program can see.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

/// Defines the type `$kernel`, and the function `$entry`: the search on `$vector`, compiled with the
/// processor's `$feature`s.
macro_rules! kernel {
    ($kernel:ident, $entry:ident, $vector:ident, $($feature:tt),+) => {
        /// Proof that this processor has the instructions.
        #[derive(Clone, Copy, Debug)]
        pub struct $kernel(());

        impl $kernel {
            pub fn detect() -> Option<Self> {
                let has_all = $(is_x86_feature_detected!($feature))&&+;
                has_all.then_some(Self(()))
            }
        }

        impl Kernel for $kernel {
            #[inline(always)]
            fn search<const W: usize>(
                self,
                search: &mut Search<W, impl Size<W>>,
                node: &Node<W>,
                beta: i32,
            ) -> Answer {
                unsafe { $entry(self, search, node, beta) }
            }
        }

        $(#[target_feature(enable = $feature)])+
        fn $entry<const W: usize>(
            kernel: $kernel,
            search: &mut Search<W, impl Size<W>>,
            node: &Node<W>,
            beta: i32,
        ) -> Answer {
            search.visit::<$vector>(kernel, node, beta)
        }
    };
}

kernel!(Avx2, avx2, Ymm, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(
    Avx512,
    avx512,
    Zmm,
    "avx512f",
    "avx512bw",
    "avx512dq",
    "avx512vl",
    "avx512vbmi2",
    "avx512vpopcntdq",
    "bmi1",
    "bmi2",
    "lzcnt",
    "popcnt"
);

/// Implements a shift of every lane by the same number of bits.
macro_rules! shift_operator {
    ($vector:ident, $operator:ident, $method:ident, $instruction:ident) => {
        impl $operator<u32> for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, bits: u32) -> Self {
                Self(unsafe { $instruction(self.0, Self::splat(bits.into()).0) })
            }
        }
    };
}

#[derive(Clone, Copy)]
struct Ymm(__m256i);

bit_operator!(Ymm, BitAnd, bitand, _mm256_and_si256);
bit_operator!(Ymm, BitOr, bitor, _mm256_or_si256);
bit_operator!(Ymm, BitXor, bitxor, _mm256_xor_si256);
shift_operator!(Ymm, Shl, shl, _mm256_sllv_epi64);
shift_operator!(Ymm, Shr, shr, _mm256_srlv_epi64);

impl Not for Ymm {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl Lanes for Ymm {
    const COUNT: usize = 4;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(unsafe { _mm256_set1_epi64x(bits.cast_signed()) })
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(unsafe { _mm256_loadu_si256(from[..4].as_ptr().cast()) })
    }

    #[inline(always)]
    fn pick<const N: usize>(ring: &[u64; N], indices: u64, start: usize) -> Self {
        Self::load(&[
            u64::pick(ring, indices, start),
            u64::pick(ring, indices >> INDEX_BITS, start),
            u64::pick(ring, indices >> (2 * INDEX_BITS), start),
            u64::pick(ring, indices >> (3 * INDEX_BITS), start),
        ])
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        unsafe { _mm256_storeu_si256(to[..4].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm256_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm256_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        // AVX2 cannot count bits. So each half of a byte is looked up in a table that has the counts
        // for 0 to 15, a byte for each, and then the bytes of a lane are added up.
        let counts_0_to_7 = u64::from_le_bytes([0, 1, 1, 2, 1, 2, 2, 3]);
        let counts_8_to_15 = u64::from_le_bytes([1, 2, 2, 3, 2, 3, 3, 4]);
        let table = Self::load(&[counts_0_to_7, counts_8_to_15, counts_0_to_7, counts_8_to_15]);
        let low_halves = Self::splat(0x0f0f_0f0f_0f0f_0f0f);
        unsafe {
            let in_low_half = _mm256_shuffle_epi8(table.0, (self & low_halves).0);
            let in_high_half = _mm256_shuffle_epi8(table.0, ((self >> 4) & low_halves).0);
            let in_byte = _mm256_add_epi8(in_low_half, in_high_half);
            Self(_mm256_sad_epu8(in_byte, _mm256_setzero_si256()))
        }
    }

    #[inline(always)]
    fn scale(self, weight: i32) -> Self {
        Self(unsafe { _mm256_mul_epi32(self.0, _mm256_set1_epi32(weight)) })
    }

    #[inline(always)]
    fn shift_each(self, bits: Self) -> Self {
        Self(unsafe { _mm256_srlv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi64(self.0, _mm256_setzero_si256()) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        unsafe { _mm256_movemask_pd(_mm256_castsi256_pd(self.is_zero().0)) }.cast_unsigned()
    }

    #[inline(always)]
    fn keep(self, lanes: u32) -> Self {
        let own_bit = Self::splat(lanes.into()) & Self::load(&[1, 2, 4, 8]);
        self & !own_bit.is_zero()
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        // Like a knock-out: four lanes, then two, then one.
        unsafe {
            let low = _mm256_castsi256_si128(self.0);
            let high = _mm256_extracti128_si256::<1>(self.0);
            let two = _mm_max_epu32(low, high);
            let one = _mm_max_epu32(two, _mm_unpackhi_epi64(two, two));
            _mm_cvtsi128_si32(one).cast_unsigned()
        }
    }
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

bit_operator!(Zmm, BitAnd, bitand, _mm512_and_si512);
bit_operator!(Zmm, BitOr, bitor, _mm512_or_si512);
bit_operator!(Zmm, BitXor, bitxor, _mm512_xor_si512);
shift_operator!(Zmm, Shl, shl, _mm512_sllv_epi64);
shift_operator!(Zmm, Shr, shr, _mm512_srlv_epi64);

impl Not for Zmm {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(u64::MAX)
    }
}

impl Lanes for Zmm {
    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(unsafe { _mm512_set1_epi64(bits.cast_signed()) })
    }

    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(unsafe { _mm512_loadu_si512(from[..8].as_ptr().cast()) })
    }

    #[inline(always)]
    fn pick<const N: usize>(ring: &[u64; N], indices: u64, start: usize) -> Self {
        // The instructions look only at as many bits of an index as the ring needs.
        let digits = Self::splat(indices).shift_each(Self::load(&[0, 4, 8, 12, 16, 20, 24, 28]));
        let Self(places) = digits.plus(Self::splat(start as u64));
        let Self(low) = Self::load(ring);
        if N == 8 {
            return Self(unsafe { _mm512_permutexvar_epi64(places, low) });
        }
        let Self(high) = Self::load(&ring[8..]);
        Self(unsafe { _mm512_permutex2var_epi64(low, places, high) })
    }

    #[inline(always)]
    fn window(low: Self, high: Self, first: u32) -> Self {
        Self(unsafe { _mm512_shrdv_epi64(low.0, high.0, Self::splat(first.into()).0) })
    }

    #[inline(always)]
    fn store(self, to: &mut [u64]) {
        unsafe { _mm512_storeu_si512(to[..8].as_mut_ptr().cast(), self.0) }
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        Self(unsafe { _mm512_add_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        Self(unsafe { _mm512_sub_epi64(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi64(self.0) })
    }

    #[inline(always)]
    fn scale(self, weight: i32) -> Self {
        Self(unsafe { _mm512_mul_epi32(self.0, _mm512_set1_epi32(weight)) })
    }

    #[inline(always)]
    fn shift_each(self, bits: Self) -> Self {
        Self(unsafe { _mm512_srlv_epi64(self.0, bits.0) })
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        Self(unsafe { _mm512_movm_epi64(_mm512_testn_epi64_mask(self.0, self.0)) })
    }

    #[inline(always)]
    fn zero_lanes(self) -> u32 {
        unsafe { _mm512_testn_epi64_mask(self.0, self.0) }.into()
    }

    #[inline(always)]
    fn keep(self, lanes: u32) -> Self {
        Self(unsafe { _mm512_maskz_mov_epi64(lanes as u8, self.0) })
    }

    #[inline(always)]
    fn greatest(self) -> u32 {
        let four = unsafe {
            let low = _mm512_castsi512_si256(self.0);
            let high = _mm512_extracti64x4_epi64::<1>(self.0);
            _mm256_max_epu32(low, high)
        };
        Ymm(four).greatest()
    }
}
