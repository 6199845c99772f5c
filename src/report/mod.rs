//! The results of a contest as text, CSV, JSON and HTML. Nothing here writes a file.

#[cfg(feature = "serde")]
pub mod assets;
pub mod check;
#[cfg(feature = "serde")]
pub mod csv;
mod explanation;
pub mod fault;
#[cfg(feature = "serde")]
pub mod feedback;
#[cfg(feature = "serde")]
pub mod html;
#[cfg(feature = "serde")]
pub mod marks;
#[cfg(feature = "serde")]
pub mod replay;
pub mod review;
#[cfg(feature = "serde")]
pub mod selection;
pub mod story;
mod table;
mod text;
mod wording;
