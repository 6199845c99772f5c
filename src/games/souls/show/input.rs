//! Reads the moves that a person types. Letter case never matters.

use super::{GUARD_KEY, attribute_name};
use crate::{
    games::souls::{
        rules::{ATTRIBUTES, Move, Player, View},
        wording::WORDING,
    },
    text::Style,
};

fn same_word(a: &str, b: &str) -> bool {
    a.to_lowercase() == b.to_lowercase()
}

/// Reads an attribute: by its number or name on the screen, or by its word in the protocol.
pub fn level_up(entry: &str, style: Style) -> Option<Move> {
    for (choice, number) in ATTRIBUTES.into_iter().zip(1_u32..) {
        let words = [
            number.to_string(),
            attribute_name(choice, style),
            choice.to_string(),
        ];
        if words.iter().any(|word| same_word(word, entry)) {
            return Some(Move::LevelUp(choice));
        }
    }
    None
}

/// Reads the name of a skill, a word for the guard, or a move as the protocol writes it.
pub fn fight_move(run: &View, entry: &str, style: Style) -> Option<Move> {
    let mover: &Player = match run.intent {
        Some(_) => &run.hero,
        None => &run.monster,
    };
    let named_skill = mover
        .skill_set()
        .position(|skill| same_word(skill.name.in_language(style.language), entry));
    match named_skill {
        Some(index) => Some(Move::for_skill(index)),
        None if means_guard(entry) => Some(Move::Guard),
        None => entry.parse().ok(),
    }
}

fn means_guard(entry: &str) -> bool {
    same_word(GUARD_KEY, entry) || WORDING.lists("words-guard", entry)
}
