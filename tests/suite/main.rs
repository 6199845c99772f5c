//! The tests that use the library and the program from outside, as one crate so that they link once.

mod battleship;
mod connect_four;
mod laws;
mod mastermind;
#[cfg(feature = "cli")]
mod pipe;
#[cfg(feature = "cli")]
mod program;
mod protocol;
#[cfg(all(unix, feature = "cli"))]
mod referee_scripts;
#[cfg(feature = "cli")]
mod solve;
#[cfg(feature = "cli")]
mod terminal;
mod transcripts;
