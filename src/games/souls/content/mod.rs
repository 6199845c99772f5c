//! Skills, classes, monsters and the campaign, as data.
//!
//! Content has two written forms: a TOML [`file`](mod@file) for people, and a [`token`] inside each board.

pub mod encoding;
mod file;
mod limits;
#[cfg(test)]
mod tests;
mod token;

use super::rules::{Monster, Player, Skill};
use crate::{
    game::{OptionError, Options},
    text::{FileError, WordError, toml_file},
};
use encoding::Encoded;
use limits::{MAX_TEXT, same_name};
use std::{
    hash::{Hash, Hasher},
    sync::{Arc, LazyLock},
};

/// The lists that make up the content. None of them is empty.
#[derive(Debug)]
struct Tables {
    skills: Vec<Skill>,
    classes: Vec<Player>,
    monsters: Vec<Monster>,
    /// For each fight, the indices of the monsters from which the seed picks one.
    campaign: Vec<Vec<usize>>,
}

/// The skills, classes, monsters and campaign of a run.
///
/// Its text is part of every board. That is `v1` or `v2` for built-in content, which never changes.
/// Any other content is written out in full, as one word. The default is `v1`, which takes a search
/// to win; `v2` is balanced for people.
///
/// ```
/// use spielzug::souls::Content;
///
/// assert_eq!(Content::default().to_string(), "v1");
/// assert_eq!("v2".parse::<Content>()?.classes()[0].name(), "Knight");
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Content {
    tables: Arc<Tables>,
    /// The text stands for the tables, so it alone is compared and hashed.
    text: Arc<str>,
}

/// The text of the content that is the default.
const V1_TEXT: &str = "v1";
/// The text of the content that is balanced for people.
pub const V2_TEXT: &str = "v2";

// Boards name these files by their version alone, so they are frozen. A change needs a new version.
static V1: LazyLock<Content> = LazyLock::new(|| built_in(V1_TEXT, include_str!("v1.toml")));
static V2: LazyLock<Content> = LazyLock::new(|| built_in(V2_TEXT, include_str!("v2.toml")));

fn built_in(version: &str, file: &str) -> Content {
    let content = Content::from_toml(file).expect("the built-in content is valid");
    Content {
        text: version.into(),
        ..content
    }
}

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
        toml_file::read(text, |top| {
            let content = Content::new(file::tables(top)?);
            let size = content.text.len();
            if size > MAX_TEXT {
                let cause =
                    format!("the content takes {size} bytes in a board, and {MAX_TEXT} fit");
                return Err(top.error(cause));
            }
            Ok(content)
        })
    }

    /// The content that the rule `content` gives, or else the default.
    pub(crate) fn from_options(rules: &Options) -> Result<Content, OptionError> {
        let read = |word: &str| {
            word.parse()
                .map_err(|cause| WordError::new(word, format!("content: {cause}")))
        };
        let given = rules.read("content", read)?;
        Ok(given.unwrap_or_default())
    }

    fn new(tables: Tables) -> Content {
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

    /// The class with this `name`, which may also be encoded as in a board.
    pub(crate) fn class(&self, name: &str) -> Option<&Player> {
        self.classes().iter().find(|class| {
            same_name(class.name(), name) || Encoded(class.name()).to_string() == name
        })
    }

    /// For each fight, the indices of the monsters from which the seed picks one.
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
