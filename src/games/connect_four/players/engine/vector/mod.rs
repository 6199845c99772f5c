//! The only code with vector instructions. `lanes` says what each method does, and shows it in plain
//! Rust for one lane.
#![allow(unsafe_code)]

/// Implements an operator between two vectors, such as `&`, by one instruction.
macro_rules! bit_operator {
    ($vector:ident, $operator:ident, $method:ident, $instruction:ident) => {
        impl $operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(unsafe { $instruction(self.0, other.0) })
            }
        }
    };
}

#[cfg(target_arch = "aarch64")]
mod arm;
#[cfg(target_arch = "x86_64")]
mod x86;

#[cfg(target_arch = "aarch64")]
pub use arm::{Neon, prefetch};
#[cfg(target_arch = "x86_64")]
pub use x86::{Avx2, Avx512, prefetch};
