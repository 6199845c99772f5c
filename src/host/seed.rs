//! The system's randomness.

use anyhow::Context;
use rand::{TryRng, rngs::SysRng};

/// JavaScript and jq read a JSON number as a float, which holds whole numbers up to here exactly.
const SEEDS: u64 = 1 << 53;

/// The seed that the user has `given`, or else one from the system.
pub fn or_drawn(given: Option<u64>) -> anyhow::Result<u64> {
    if let Some(seed) = given {
        return Ok(seed);
    }
    let drawn = SysRng
        .try_next_u64()
        .context("the system has no random numbers; pass --seed")?;
    Ok(drawn % SEEDS)
}
