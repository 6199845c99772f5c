//! Clocks, files, pipes and processes. What a person should hear of is handed to the caller, and
//! nothing is printed here.

pub mod alarm;
pub mod bot;
pub mod build;
pub mod check;
mod decode;
pub mod files;
pub mod grade;
pub mod hand_in;
pub mod journal;
pub mod judge;
pub mod lines;
pub mod machine;
pub mod opponent;
pub mod pipe;
mod process;
pub mod replays;
pub mod review;
pub mod roster;
pub mod runner;
pub mod seed;
pub mod slurm;
pub mod threads;

#[cfg(any(test, feature = "lab"))]
pub use process::Stream;
pub use process::{CAN_SUSPEND, run_as_helper};
