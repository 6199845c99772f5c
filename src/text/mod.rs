//! Text from and for people: wording catalogues, quoting, single words, and TOML files.

mod catalogue;
mod language;
pub mod line;
mod quote;
mod style;
#[cfg(feature = "cli")]
pub mod templates;
pub mod toml_file;
mod translated;
pub mod word;

#[cfg(feature = "cli")]
pub use catalogue::COMMON;
pub use catalogue::{Catalogue, WORDING};
pub use language::Language;
pub use quote::{advice, harmless, joined, one_line, quoted};
pub(crate) use quote::{cut_short, meant_by};
pub use style::{Ink, Style};
pub use toml_file::FileError;
pub use translated::Translated;
pub use word::WordError;

/// What is said of a file whose format has a `version` that this program does not know yet.
pub fn needs_newer_program(version: impl std::fmt::Display) -> String {
    let own = env!("CARGO_PKG_VERSION");
    format!("format {version} comes from a newer spielzug than this one, {own}; please upgrade")
}
