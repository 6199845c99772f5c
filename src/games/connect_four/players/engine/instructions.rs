//! Chooses, at run time, the kernel for the best instructions that the processor has.

#[cfg(target_arch = "aarch64")]
use super::vector::Neon;
#[cfg(target_arch = "x86_64")]
use super::vector::{Avx2, Avx512};
use super::{
    exact::Answer,
    node::Node,
    search::{Kernel, Portable, Search},
    shape::Size,
};

/// A set of instructions that this processor has.
#[derive(Clone, Copy, Debug)]
pub enum Instructions {
    #[cfg(target_arch = "x86_64")]
    Avx512(Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(Avx2),
    #[cfg(target_arch = "aarch64")]
    Neon(Neon),
    Portable,
}

impl Instructions {
    /// Every set that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Instructions> {
        [
            #[cfg(target_arch = "x86_64")]
            Avx512::detect()
                .filter(|_| !cfg!(without_avx512))
                .map(Instructions::Avx512),
            #[cfg(target_arch = "x86_64")]
            Avx2::detect().map(Instructions::Avx2),
            #[cfg(target_arch = "aarch64")]
            Some(Instructions::Neon(Neon)),
            Some(Instructions::Portable),
        ]
        .into_iter()
        .flatten()
    }

    pub fn fastest() -> Instructions {
        Instructions::available()
            .next()
            .unwrap_or(Instructions::Portable)
    }

    #[cfg(any(test, feature = "lab"))]
    pub fn name(self) -> &'static str {
        match self {
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) => "Avx512",
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(_) => "Avx2",
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(_) => "Neon",
            Instructions::Portable => "Portable",
        }
    }
}

impl Kernel for Instructions {
    fn search<const W: usize>(
        self,
        search: &mut Search<W, impl Size<W>>,
        node: &Node<W>,
        beta: i32,
    ) -> Answer {
        match self {
            // `build.rs` says why. The compiler makes no code for an arm that is never taken.
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(_) if cfg!(without_avx512) => unreachable!("it is not available"),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(kernel) => kernel.search(search, node, beta),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(kernel) => kernel.search(search, node, beta),
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon(kernel) => kernel.search(search, node, beta),
            Instructions::Portable => Portable.search(search, node, beta),
        }
    }
}
