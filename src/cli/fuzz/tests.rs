//! The quick form: seeded damage to each target's samples.

use super::TARGETS;
use crate::game::chance::{self, Chance};
use rand::{RngExt, seq::IndexedRandom};
use std::panic;

const INPUTS: usize = 1500;
/// Each is put in the place of a word or a sign.
const PIECES: [&str; 28] = [
    "",
    "0",
    "1",
    "2",
    "3",
    "5",
    "9",
    "15",
    "255",
    "100000",
    "4294967295",
    "99999999999999999999",
    ",",
    "/",
    ":",
    "-",
    "r",
    "y",
    ".",
    "\n",
    "\"",
    "..",
    " ",
    "hidden",
    "none",
    "hit",
    "miss",
    "ä\u{0}",
];

/// A changed digit most often leaves something that can still be read.
fn with_other_digit(text: &str, chance: &mut Chance) -> Option<String> {
    let digits = Vec::from_iter(text.match_indices(|c: char| c.is_ascii_digit()));
    let (index, _) = *digits.choose(chance)?;
    Some(format!(
        "{}{}{}",
        &text[..index],
        chance.random_range(0..10),
        &text[index + 1..]
    ))
}

/// With a `piece` in the place of nothing, of a character, of the rest of a word, or of more.
fn with_piece(text: &str, piece: &str, chance: &mut Chance) -> String {
    let start = text.floor_char_boundary(chance.random_range(0..=text.len()));
    let rest_of_word = text[start..]
        .find(|c: char| !c.is_ascii_alphanumeric())
        .unwrap_or(0);
    let lengths = [0, 1, rest_of_word, chance.random_range(0..20)];
    let end = text.ceil_char_boundary(start + lengths.choose(chance).unwrap());
    format!("{}{piece}{}", &text[..start], &text[end..])
}

/// One of the `samples`, changed in one to three places.
fn damaged(samples: &[String], chance: &mut Chance) -> String {
    let mut text = samples.choose(chance).unwrap().clone();
    for _ in 0..chance.random_range(1..=3) {
        text = match with_other_digit(&text, chance) {
            Some(changed) if chance.random_bool(0.5) => changed,
            _ => with_piece(&text, PIECES.choose(chance).unwrap(), chance),
        };
    }
    text
}

#[test]
fn no_damage_breaks_a_parser() {
    for target in TARGETS {
        let samples = (target.samples)();
        let mut chance = chance::chance(1998, target.name);
        let mut accepted = 0;
        for _ in 0..INPUTS {
            let input = damaged(&samples, &mut chance);
            match panic::catch_unwind(|| (target.run)(input.as_bytes())) {
                Ok(is_accepted) => accepted += usize::from(is_accepted),
                Err(_) => panic!("the target {} fails on {input:?}", target.name),
            }
        }
        // Otherwise the damage would test only the first step of a parser, or nothing.
        assert!(
            (INPUTS / 50..INPUTS).contains(&accepted),
            "{} has accepted {accepted}",
            target.name
        );
    }
}
