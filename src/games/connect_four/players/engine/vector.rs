//! AVX2 and AVX-512: the only code with vector instructions.
//!
//! SAFETY, for every block in this file: `Ymm` and `Zmm` are private, and are used only under `avx2`
//! and `avx512` (AVX-512 includes AVX2). Those are entered only through `Avx2` and `Avx512`, whose values come from `detect`
//! alone. So no instruction runs on a processor that lacks it. Loads and stores slice their
//! argument to the full width first.
#![allow(unsafe_code)]

use super::{
    node::Node,
    search::{Kernel, Outcome, Search},
    word::Word,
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

macro_rules! kernel {
    ($kernel:ident, $entry:ident, $word:ident, $($feature:tt),+) => {
        /// Proof that this processor has the instructions.
        #[derive(Clone, Copy, Debug)]
        pub struct $kernel(());

        impl $kernel {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        impl Kernel for $kernel {
            #[inline(always)]
            fn search(self, search: &mut Search, node: &Node, beta: i32) -> Outcome {
                unsafe { $entry(self, search, node, beta) }
            }
        }

        $(#[target_feature(enable = $feature)])+
        fn $entry(kernel: $kernel, search: &mut Search, node: &Node, beta: i32) -> Outcome {
            search.visit::<$word>(kernel, node, beta)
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
    "avx512vpopcntdq",
    "bmi1",
    "bmi2",
    "lzcnt",
    "popcnt"
);

macro_rules! operators {
    ($word:ident: $($bit:ident $method:ident $op:ident),+; $($shift:ident $by:ident $sop:ident),+) => {
        $(impl $bit for $word {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $op(self.0, other.0) })
            }
        })+
        $(impl $shift<u32> for $word {
            type Output = Self;
            #[inline(always)]
            fn $by(self, bits: u32) -> Self {
                Self(unsafe { $sop(self.0, Self::splat(bits.into()).0) })
            }
        })+
        impl Not for $word {
            type Output = Self;
            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(u64::MAX)
            }
        }
    };
}

#[derive(Clone, Copy)]
struct Ymm(__m256i);

operators!(Ymm: BitAnd bitand _mm256_and_si256, BitOr bitor _mm256_or_si256, BitXor bitxor _mm256_xor_si256;
    Shl shl _mm256_sllv_epi64, Shr shr _mm256_srlv_epi64);

impl Word for Ymm {
    const LANES: usize = 4;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(unsafe { _mm256_set1_epi64x(bits.cast_signed()) })
    }
    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(unsafe { _mm256_loadu_si256(from[..4].as_ptr().cast()) })
    }
    #[inline(always)]
    fn load_ring(ring: &[u64; 8], first: usize) -> Self {
        Self::load(&[
            ring[first % 8],
            ring[(first + 1) % 8],
            ring[(first + 2) % 8],
            ring[(first + 3) % 8],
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
        // Look up each half byte in a table of 16 counts, then add up the bytes of a lane.
        let (low, high) = (0x0302_0201_0201_0100, 0x0403_0302_0302_0201);
        let (counts, half) = (
            Self::load(&[low, high, low, high]).0,
            Self::splat(0x0f0f_0f0f_0f0f_0f0f),
        );
        unsafe {
            let lower = _mm256_shuffle_epi8(counts, (self & half).0);
            let upper = _mm256_shuffle_epi8(counts, ((self >> 4) & half).0);
            Self(_mm256_sad_epu8(
                _mm256_add_epi8(lower, upper),
                _mm256_setzero_si256(),
            ))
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
        self & !(Self::splat(lanes.into()) & Self::load(&[1, 2, 4, 8])).is_zero()
    }
    #[inline(always)]
    fn greatest(self) -> u32 {
        unsafe {
            let half = _mm_max_epu32(
                _mm256_castsi256_si128(self.0),
                _mm256_extracti128_si256::<1>(self.0),
            );
            _mm_cvtsi128_si32(_mm_max_epu32(half, _mm_unpackhi_epi64(half, half))).cast_unsigned()
        }
    }
}

#[derive(Clone, Copy)]
struct Zmm(__m512i);

operators!(Zmm: BitAnd bitand _mm512_and_si512, BitOr bitor _mm512_or_si512, BitXor bitxor _mm512_xor_si512;
    Shl shl _mm512_sllv_epi64, Shr shr _mm512_srlv_epi64);

impl Word for Zmm {
    const LANES: usize = 8;

    #[inline(always)]
    fn splat(bits: u64) -> Self {
        Self(unsafe { _mm512_set1_epi64(bits.cast_signed()) })
    }
    #[inline(always)]
    fn load(from: &[u64]) -> Self {
        Self(unsafe { _mm512_loadu_si512(from[..8].as_ptr().cast()) })
    }
    #[inline(always)]
    fn load_ring(ring: &[u64; 8], first: usize) -> Self {
        let indices = Self::load(&[0, 1, 2, 3, 4, 5, 6, 7]).plus(Self::splat(first as u64));
        Self(unsafe { _mm512_permutexvar_epi64(indices.0, Self::load(ring).0) })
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
        Ymm(unsafe {
            _mm256_max_epu32(
                _mm512_castsi512_si256(self.0),
                _mm512_extracti64x4_epi64::<1>(self.0),
            )
        })
        .greatest()
    }
}
