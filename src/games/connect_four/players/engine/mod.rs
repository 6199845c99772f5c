//! The exact search, on bitboards of 64 bits. It knows nothing of `Board`.
//!
//! A good order for reading:
//!
//! 1. `shape`, `patterns` and `node` say what a position is.
//! 2. `exact` finds a score by asking questions of one form: is the score at least `beta`?
//! 3. `general` answers them on a board of any size. It is the whole idea in one file, and takes a
//!    shortcut from `follow_up`.
//! 4. `standard` answers them much faster on the 7×6 board. It puts together the `search` itself, its
//!    `moves` and their `order`, the `table`s and their `memory`, the `book`, and the threads, which
//!    meet at the `top` of the tree.
//! 5. `lanes`, `vector` and `instructions` let that search work on all moves of a node at once.

pub mod book;
pub mod exact;
mod feature;
mod follow_up;
pub mod general;
pub mod instructions;
#[cfg(feature = "lab")]
pub mod lab;
mod lanes;
pub mod memory;
mod moves;
pub mod node;
mod order;
mod pages;
mod patterns;
mod search;
pub mod shape;
pub mod standard;
mod table;
#[cfg(test)]
mod tests;
mod top;
#[cfg(target_arch = "x86_64")]
mod vector;
mod weights;
