//! Seeded draws. Transcripts depend on every bit of this, so it never changes.

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha12Rng;
use std::fmt::Display;

/// Named, since `StdRng` may differ between releases; a cipher, so that one draw does not give away the next.
pub type Chance = ChaCha12Rng;

/// The generator for one occasion: the key is the seed, and the FNV-1a hash of the occasion's text.
pub fn chance(seed: u64, occasion: impl Display) -> Chance {
    let hash = occasion.to_string().bytes().fold(
        0x6c62_272e_07bb_0142_62b8_2175_6295_c58d_u128,
        |hash, byte| (hash ^ u128::from(byte)).wrapping_mul(0x0100_0000_0000_0000_0000_013b),
    );
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..24].copy_from_slice(&hash.to_le_bytes());
    Chance::from_seed(key)
}

/// The generator with which `stone` chooses a move in `view`.
pub fn for_move(seed: u64, stone: impl Display, view: impl Display) -> Chance {
    chance(seed, format_args!("{stone} {view}"))
}

/// A seed of its own for one occasion, from which `seed` cannot be worked out.
pub fn derive(seed: u64, occasion: impl Display) -> u64 {
    chance(seed, occasion).random()
}

/// One of `items`, each as likely as the next, in the same way on 32 and 64 bits.
pub fn pick<T: Copy>(chance: &mut Chance, items: &[T]) -> Option<T> {
    (!items.is_empty()).then(|| items[chance.random_range(0..items.len() as u32) as usize])
}
