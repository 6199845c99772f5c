//! Clocks, files, pipes and the system's randomness.

pub mod alarm;
pub mod files;
pub mod lines;
pub mod pipe;
pub mod solve;

use anyhow::Context;
use rand::{TryRng, rngs::SysRng};

/// The seed that the user gave, or one from the system.
pub fn seed(given: Option<u64>) -> anyhow::Result<u64> {
    given.map_or_else(|| SysRng.try_next_u64().context("the system has no random numbers; pass --seed"), Ok)
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}
