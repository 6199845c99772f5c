//! The exact search, on `Copy` bitboards of 64 bits. It knows nothing of `Board`.

pub mod book;
mod crown;
pub mod exact;
mod follow_up;
pub mod general;
pub mod instructions;
#[cfg(feature = "lab")]
pub mod lab;
pub mod memory;
mod moves;
pub mod node;
mod order;
mod pages;
mod patterns;
mod search;
pub mod shape;
mod table;
#[cfg(test)]
mod tests;
pub mod tuned;
#[cfg(target_arch = "x86_64")]
mod vector;
mod weights;
mod word;
