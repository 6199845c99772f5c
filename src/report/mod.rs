//! The results of a contest as text, CSV, JSON and HTML. Nothing here writes a file.

#[cfg(feature = "cli")]
pub mod assets;
pub mod check;
#[cfg(feature = "cli")]
pub mod contest;
#[cfg(feature = "cli")]
pub mod csv;
mod explanation;
pub mod fault;
#[cfg(feature = "cli")]
pub mod feedback;
#[cfg(feature = "cli")]
pub mod game_list;
#[cfg(feature = "cli")]
pub mod html;
#[cfg(feature = "cli")]
pub mod marks;
#[cfg(feature = "cli")]
pub mod packed;
#[cfg(feature = "cli")]
pub mod replay;
#[cfg(feature = "cli")]
pub mod replay_review;
pub mod review;
pub mod story;
mod table;
mod text;
mod wording;
