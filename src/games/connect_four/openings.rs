//! Fair openings for contests on the 7×6 board.
//!
//! Each line of `balanced.txt` has ten moves. They lead to a draw that red can keep in two ways or more
//! and lose in at least one; after one of those, yellow can keep it in two ways too. No board is there
//! twice, nor with its mirror image. `tests/tools/openings.rs` has drawn them.
//!
//! Journals are checked against this list, so it must never change.

use std::sync::LazyLock;

pub static BALANCED: LazyLock<Vec<&str>> =
    LazyLock::new(|| include_str!("balanced.txt").lines().collect());
