//! The results of a contest as text, CSV, JSON and HTML.

pub mod assets;
