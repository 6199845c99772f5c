//! Text from and for people: wording catalogues, quoting, single words, and TOML files.

mod catalogue;
mod language;
mod quote;
mod style;
pub mod toml_file;
pub mod word;

pub use catalogue::{Catalogue, WORDING};
pub use language::Language;
pub use quote::{advice, harmless, joined, quoted};
pub use style::{Ink, Style};
pub use toml_file::FileError;
pub use word::WordError;
