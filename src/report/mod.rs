//! The results of a contest as text, CSV, JSON and HTML. Nothing here writes a file.

#[cfg(feature = "serde")]
pub mod assets;
pub mod check;
#[cfg(feature = "cli")]
pub mod contest;
#[cfg(feature = "serde")]
pub mod csv;
mod explanation;
pub mod fault;
#[cfg(feature = "cli")]
pub mod feedback;
#[cfg(feature = "serde")]
pub mod game_list;
#[cfg(feature = "serde")]
pub mod html;
#[cfg(feature = "cli")]
pub mod marks;
#[cfg(feature = "cli")]
pub mod packed;
#[cfg(feature = "serde")]
pub mod replay;
#[cfg(feature = "serde")]
pub mod replay_review;
pub mod review;
pub mod story;
mod table;
mod text;
mod wording;
