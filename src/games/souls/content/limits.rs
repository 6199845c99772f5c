//! The limits on content. They are the same in a file and in a board's text.

use crate::games::souls::rules::{Fraction, Player};
use std::ops::RangeInclusive;

/// For figures that must not be 0, such as power and health.
pub const POSITIVE: RangeInclusive<u32> = 1..=100_000;
/// For figures that may be 0, such as mana.
pub const AMOUNT: RangeInclusive<u32> = 0..=100_000;
pub const PERCENT: RangeInclusive<u32> = 0..=100;

/// How many skills, classes or monsters there may be, and how many monsters in one stage.
pub const ENTRIES: RangeInclusive<usize> = 1..=500;
/// How many skills a class or monster may start with.
pub const OWN_SKILLS: RangeInclusive<usize> = 1..=9;
/// How many fights a campaign may have.
pub const STAGES: RangeInclusive<usize> = 1..=100;
/// How many characters a name may have.
pub const NAME_LENGTH: RangeInclusive<usize> = 1..=40;

/// The highest `power_scaling` of a skill, not counting what is behind its point.
pub const MAX_SCALING: u32 = 100;

/// How many bytes the content may take in a board. A line of the protocol has 64 KiB, so this leaves
/// room for the rest of the board and of a request.
pub const MAX_TEXT: usize = 56 * 1024;

pub fn is_valid_name(name: &str) -> bool {
    NAME_LENGTH.contains(&name.chars().count())
        && name.trim() == name
        && !name.contains(char::is_control)
}

pub fn is_valid_scaling(scaling: Fraction) -> bool {
    scaling.of(1) <= MAX_SCALING
}

/// Whether a skill of `monster` costs no mana. Without one, it could be left with no move.
pub fn has_free_skill(monster: &Player) -> bool {
    monster.skill_set().any(|skill| skill.mana_cost() == 0)
}

/// Whether two names count as the same. Letter case does not matter, and `_` is like a space.
pub fn same_name(a: &str, b: &str) -> bool {
    let normalised = |name: &str| name.to_lowercase().replace('_', " ");
    normalised(a) == normalised(b)
}
