//! The tests that use the library and the program from outside, as one crate so that they link once.
//!
//! A test that takes more than five seconds is ignored as "slow". `.ci/test` runs those too.

mod balance;
mod battleship;
#[cfg(feature = "cli")]
mod bonfires;
#[cfg(all(unix, feature = "cli"))]
mod bots;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod classes;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod confinement;
mod connect_four;
#[cfg(feature = "cli")]
mod contests;
#[cfg(all(unix, feature = "cli"))]
mod extension;
#[cfg(all(unix, feature = "cli"))]
mod fairness;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod grade;
#[cfg(feature = "cli")]
mod help;
#[cfg(feature = "cli")]
mod journals;
#[cfg(all(unix, feature = "cli"))]
mod judges;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod kaggle;
mod kit;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod languages;
mod laws;
mod layers;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod manual;
#[cfg(all(unix, feature = "cli"))]
mod marker;
mod mastermind;
#[cfg(all(unix, feature = "cli"))]
mod mocks;
#[cfg(all(unix, feature = "cli"))]
mod own_bot;
#[cfg(feature = "cli")]
mod pipe;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod ports;
#[cfg(feature = "cli")]
mod program;
mod protocol;
#[cfg(all(unix, feature = "cli"))]
mod redo;
#[cfg(all(unix, feature = "cli"))]
mod referee_scripts;
#[cfg(all(unix, feature = "cli"))]
mod reports;
mod review;
#[cfg(feature = "serde")]
mod serialization;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod slurm;
#[cfg(all(unix, feature = "cli"))]
mod sml;
#[cfg(feature = "cli")]
mod solve;
mod souls;
#[cfg(feature = "cli")]
mod strength;
#[cfg(feature = "cli")]
mod terminal;
#[cfg(all(target_os = "linux", feature = "cli"))]
mod time;
mod transcripts;
#[cfg(feature = "cli")]
mod version1;
#[cfg(feature = "cli")]
mod version1_1;
#[cfg(feature = "cli")]
mod web;
mod wording;
