//! Seeded draws, for games and players with chance. They are equal on every machine, and in every
//! release.
//!
//! Each draw names its *occasion*. Equal seeds and occasions give equal draws, so nothing has to be
//! changed or kept between two of them:
//!
//! ```
//! use spielzug::chance;
//!
//! let roll = |turn: u32| chance::draw(7, format!("roll {turn}"), &[1, 2, 3, 4, 5, 6]);
//! assert_eq!(roll(1), roll(1));
//! assert!((2..20).any(|turn| roll(turn) != roll(1)));
//! ```

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha12Rng;
use std::fmt::Display;

/// The random number generator. It is named outright, since `StdRng` may differ between releases of
/// `rand`; and it is a cipher, so that one draw does not give away the next.
pub(crate) type Chance = ChaCha12Rng;

/// The 128-bit FNV-1a hash.
fn hash(text: &str) -> u128 {
    const OFFSET: u128 = 0x6c62_272e_07bb_0142_62b8_2175_6295_c58d;
    const PRIME: u128 = 0x0100_0000_0000_0000_0000_013b;
    text.bytes().fold(OFFSET, |hash, byte| {
        (hash ^ u128::from(byte)).wrapping_mul(PRIME)
    })
}

/// The generator for one occasion, such as `"route"`. Its key is the seed and a hash of the occasion.
pub(crate) fn chance(seed: u64, occasion: impl Display) -> Chance {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..24].copy_from_slice(&hash(&occasion.to_string()).to_le_bytes());
    Chance::from_seed(key)
}

/// The generator with which `stone` chooses a move in `view`.
pub(crate) fn for_move(seed: u64, stone: impl Display, view: impl Display) -> Chance {
    chance(seed, format_args!("{stone} {view}"))
}

/// A new seed for one occasion, from which `seed` cannot be worked out.
pub fn derive(seed: u64, occasion: impl Display) -> u64 {
    chance(seed, occasion).random()
}

/// One of `items` for this occasion, each as likely as the next; or `None` if there are none.
pub fn draw<T: Clone>(seed: u64, occasion: impl Display, items: &[T]) -> Option<T> {
    pick(&mut chance(seed, occasion), items)
}

/// One of `items`, each as likely as the next.
pub(crate) fn pick<T: Clone>(chance: &mut Chance, items: &[T]) -> Option<T> {
    if items.is_empty() {
        return None;
    }
    // A `u32` is drawn, since a `usize` would differ between machines.
    let index = chance.random_range(0..items.len() as u32);
    Some(items[index as usize].clone())
}
