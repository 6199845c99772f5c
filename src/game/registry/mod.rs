//! The list of games, and how a game is reached when only its name is known.
//!
//! A [`Game`](super::Game) is a type, but a protocol line or a tournament file has only a name. So
//! each game is put behind the trait [`AnyGame`], in which boards are [`Position`]s and moves are
//! words. Protocol, referee, terminal and report are written against that, once. `typed.rs` adapts
//! every Rust game to it, and `host::judge` does the same for a program that knows the rules.

mod any_game;
mod entry;
mod error;
mod examiner;
mod position;
mod reviewer;
mod screen;
mod typed;

pub use any_game::{AnyGame, AnyView};
pub use entry::{Checkpoints, Entry, Menu, NoScore, Page, Retry, Scores};
pub use error::{GameError, UnknownGame};
pub use examiner::Examiner;
pub use position::{AnyBoard, Position, Turn};
pub use reviewer::{Reviewer, review};
pub use screen::Screen;
pub use typed::{RustGame, TypedGame};

use super::Show;
use std::{fmt, sync::Arc};

/// The games that a program or a protocol [`Settings`](crate::protocol::Settings) serves.
///
/// ```
/// use spielzug::Registry;
/// assert!(Registry::built_in().names().any(|name| name == "souls"));
/// assert_eq!(Registry::new().names().count(), 0);
/// ```
#[derive(Clone, Default)]
pub struct Registry {
    entries: Arc<[Entry]>,
}

impl Registry {
    /// A registry without any game.
    pub fn new() -> Registry {
        Registry::default()
    }

    /// The same games, and `G`. It replaces a game of the same name. This is for games of your own:
    /// a built-in one has its solver and its page only in [`built_in`](Self::built_in).
    #[must_use]
    pub fn with<G: Show>(self) -> Registry {
        self.with_entry(Entry::of::<G>())
    }

    pub(crate) fn with_entry(self, entry: Entry) -> Registry {
        let others = self
            .entries()
            .filter(|other| !other.is_called(entry.name()));
        let entries: Vec<Entry> = others.cloned().collect();
        Registry {
            entries: entries.into_iter().chain([entry]).collect(),
        }
    }

    /// The name of each game, in the order in which they were added.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.entries().map(Entry::name)
    }

    pub(crate) fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.iter()
    }

    /// The game that has this name, in any letter case.
    pub(crate) fn find(&self, name: &str) -> Result<&Entry, UnknownGame> {
        self.entries()
            .find(|entry| entry.is_called(name))
            .ok_or_else(|| UnknownGame {
                name: name.into(),
                known: self.names().map(String::from).collect(),
            })
    }
}

impl fmt::Debug for Registry {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}
