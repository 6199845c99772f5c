//! The exact search, for boards of every size. It knows nothing of `Board`.
//!
//! A good order for reading:
//!
//! 1. `shape`, `cells`, `patterns` and `node` say what a position is.
//! 2. `exact` finds a score by asking questions of one form: is the score at least `beta`? It asks
//!    them of a `root`.
//! 3. `search` answers them. It takes a shortcut from `follow_up`, tries its `moves` in the `order`
//!    that the `weights` give, and leaves the last levels to `tactics`.
//! 4. `entry`, `address` and `table` remember what has been proved, and `memory` keeps the tables.
//! 5. `rounds` puts all this together with the `book` and the threads, which meet at the `top` of the tree.
//! 6. `lanes`, `vector` and `instructions` let the search work on several moves of a node at once.

mod address;
pub mod book;
pub mod cells;
mod entry;
pub mod exact;
mod feature;
mod follow_up;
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
pub mod root;
pub mod rounds;
mod search;
pub mod shape;
mod table;
mod tactics;
#[cfg(test)]
mod tests;
mod top;
#[cfg(any(target_arch = "aarch64", target_arch = "x86_64"))]
mod vector;
mod weights;
