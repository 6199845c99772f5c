#![cfg_attr(doctest, doc = include_str!("../README.md"))]
#![cfg_attr(not(doctest), doc = include_str!(concat!(env!("OUT_DIR"), "/README.md")))]
// Some of what the pure folders offer is used by the program alone.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// Each folder imports only from those above it in this list.
mod text;

mod game;

mod games;

pub mod protocol;

pub mod contest;

mod report;

#[cfg(feature = "cli")]
mod host;

#[cfg(feature = "cli")]
mod ui;

#[cfg(feature = "cli")]
pub mod cli;

pub use game::{
    BoardError, Game, Limits, Message, OptionError, Options, Show, Side, Status, Stop, Strategy,
    ViewRules, chance,
    laws::{BrokenLaw, Laws},
    players,
    registry::{GameError, Position, Registry},
    spielzug,
};
pub use games::{battleship, connect_four, mastermind, souls};
pub use text::{FileError, Ink, Language, Style, WordError};

// `protocol` may not name Souls, so this method stands here.
impl protocol::Settings {
    /// The content for a `new souls` without `content=`.
    #[must_use]
    pub fn with_content(self, content: &souls::Content) -> protocol::Settings {
        protocol::Settings {
            content: Some(content.to_string().into()),
            ..self
        }
    }
}

/// The pages of the manual. They hold no code, and are there only in this documentation.
#[cfg(all(doc, not(doctest)))]
pub mod manual {
    include!(concat!(env!("OUT_DIR"), "/manual.rs"));
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryGuide;

#[cfg(doctest)]
#[doc = include_str!("../docs/tour.md")]
struct Tour;

#[cfg(doctest)]
#[doc = include_str!("../docs/battleship.md")]
struct BattleshipGuide;
