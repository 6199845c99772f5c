//! Programs that play: how they are started, spoken to, watched and ended.

#[cfg(unix)]
mod bot;
pub mod launch;
pub mod log;
#[cfg(unix)]
mod process;
pub mod sml;
#[cfg(unix)]
mod warden;

#[cfg(unix)]
pub use {
    bot::Bot,
    warden::{Warden, wait_if_ending},
};

#[cfg(not(unix))]
mod unsupported;
#[cfg(not(unix))]
pub use unsupported::{Bot, Warden, wait_if_ending};
