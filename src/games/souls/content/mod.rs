//! Skills, classes, monsters and the campaign, as data.

mod file;
pub mod token;

use super::{Fraction, Monster, Player, Skill};
use crate::text::FileError;
use std::{
    hash::{Hash, Hasher},
    ops::RangeInclusive,
    sync::{Arc, LazyLock},
};

/// The limits of content, the same for a file and for a board's text.
const STRENGTH: RangeInclusive<u32> = 1..=100_000;
const AMOUNT: RangeInclusive<u32> = 0..=100_000;
const PERCENT: RangeInclusive<u32> = 0..=100;
const ENTRIES: RangeInclusive<usize> = 1..=500;
const OWN_SKILLS: RangeInclusive<usize> = 1..=9;
const STAGES: RangeInclusive<usize> = 1..=100;
/// This leaves room in a line for the rest of a board and of a request.
const MAX_TEXT: usize = 56 * 1024;

fn is_name(name: &str) -> bool {
    (1..=40).contains(&name.chars().count())
        && name.trim() == name
        && !name.contains(char::is_control)
}

fn is_scaling(scaling: Fraction) -> bool {
    scaling.of(1) <= 100
}

/// Without one, a monster could be left with no move.
fn has_free_skill(body: &Player) -> bool {
    body.skill_set().any(|skill| skill.mana_cost() == 0)
}

/// Neither letter case nor the choice of a space or `_` tells names apart.
fn same_name(a: &str, b: &str) -> bool {
    let plain = |name: &str| name.to_lowercase().replace('_', " ");
    plain(a) == plain(b)
}

#[derive(Debug)]
struct Tables {
    skills: Vec<Skill>,
    classes: Vec<Player>,
    monsters: Vec<Monster>,
    /// For each fight, the monsters of which the seed picks one.
    campaign: Vec<Vec<usize>>,
}

/// All that a run is made of. The default is the built-in content.
///
/// Its text is part of every board: `v1` for the built-in content, which never changes, and otherwise
/// the whole content in one token.
#[derive(Clone, Debug)]
pub struct Content {
    tables: Arc<Tables>,
    text: Arc<str>,
}

/// Boards name this file by its version alone, so it is frozen. Other content gets another version.
static V1: LazyLock<Content> = LazyLock::new(|| {
    let content =
        Content::from_toml(include_str!("v1.toml")).expect("the tests read the built-in content");
    Content {
        text: "v1".into(),
        ..content
    }
});

impl Default for Content {
    fn default() -> Content {
        V1.clone()
    }
}

impl Content {
    /// Reads a content file. `docs/souls.md` in the repository describes the format.
    ///
    /// # Errors
    /// With the line and the cause of the first mistake, or if the content would not fit into a board.
    pub fn from_toml(text: &str) -> Result<Content, FileError> {
        crate::text::toml_file::read(text, |file| {
            let content = Content::of(file::tables(file)?);
            let size = content.text.len();
            (size <= MAX_TEXT).then_some(content).ok_or_else(|| {
                file.error(format_args!(
                    "the content takes {size} bytes in a board, and {MAX_TEXT} fit"
                ))
            })
        })
    }

    fn of(tables: Tables) -> Content {
        Content {
            text: token::write(&tables).into(),
            tables: tables.into(),
        }
    }

    /// The heroes to choose from, at level 1. The first is the default.
    pub fn classes(&self) -> &[Player] {
        &self.tables.classes
    }

    /// Every monster. A board's route numbers them from 1.
    pub fn monsters(&self) -> &[Monster] {
        &self.tables.monsters
    }

    /// By its name, or by that name as a board writes it.
    pub(crate) fn class(&self, name: &str) -> Option<&Player> {
        self.classes().iter().find(|class| {
            same_name(class.name(), name) || token::Encoded(class.name()).to_string() == name
        })
    }

    pub(crate) fn campaign(&self) -> &[Vec<usize>] {
        &self.tables.campaign
    }
}

impl PartialEq for Content {
    fn eq(&self, other: &Content) -> bool {
        self.text == other.text
    }
}

impl Eq for Content {}

impl Hash for Content {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}
