//! Content as one word, as it travels inside a board.
//!
//! ```text
//! content = own @ skill,skill… @ class,class… @ monster,monster… @ stage,stage…
//! skill   = name : kind : numerator : denominator : cost
//! class   = fighter : health-growth : power-growth : mana-growth
//! monster = fighter : kind : level : armour : ward : poise : regain : rage-turns : reward
//! fighter = name : power : health : mana : SKILL+SKILL…
//! name    = english : german
//! stage   = MONSTER+MONSTER…
//! ```
//!
//! `SKILL`, `MONSTER` and `reward` are numbers in their lists, from 1. A `reward` of 0 is none.

mod read;
mod write;

pub(super) use write::tables as write;

use super::{
    Content, V1, V1_TEXT, V2, V2_TEXT,
    limits::{MAX_TEXT, same_name},
};
use crate::{
    game::{BoardError, notation},
    games::souls::rules::Player,
};
use std::{fmt, str::FromStr};

impl FromStr for Content {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Content, BoardError> {
        if word.eq_ignore_ascii_case(V1_TEXT) {
            return Ok(V1.clone());
        }
        if word.eq_ignore_ascii_case(V2_TEXT) {
            return Ok(V2.clone());
        }
        let tables = notation::whole(word, read::tables).map_err(unreadable)?;
        let content = Content::new(tables);
        let is_ambiguous = has_repeated_name(content.classes());
        BoardError::require(!is_ambiguous, "two-classes-have-one-name")?;
        BoardError::require(content.text.len() <= MAX_TEXT, "content-too-large")?;
        Ok(content)
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The error for a mistake at this character of the content. It counts from the start of the board.
fn unreadable(at: usize) -> BoardError {
    let at_in_board = "content:".len() + at;
    BoardError::unreadable(at_in_board, "v1, v2, or content as --content writes it")
}

fn has_repeated_name(classes: &[Player]) -> bool {
    classes.iter().enumerate().any(|(index, class)| {
        let mut earlier = classes[..index].iter();
        earlier.any(|other| same_name(class.name(), other.name()))
    })
}
