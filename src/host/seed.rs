//! The system's randomness.

use anyhow::Context;
use rand::{TryRng, rngs::SysRng};

/// The seed that the user has `given`, or else one from the system.
pub fn or_drawn(given: Option<u64>) -> anyhow::Result<u64> {
    match given {
        Some(seed) => Ok(seed),
        None => SysRng
            .try_next_u64()
            .context("the system has no random numbers; pass --seed"),
    }
}
