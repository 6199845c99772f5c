//! Linux, where `/proc` tells all about a process, and bots can be confined.

mod confine;
mod memory;
mod table;
mod usage;

pub use confine::{Guardian, Sandbox, run_as_helper};
pub use memory::memory_excess;
pub use table::{descendants, is_ignored, load, start_tracking};
pub use usage::{own_wait_for_a_core, usage_of_bot};
