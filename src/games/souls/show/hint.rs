//! Suggests a move, in a sentence.

use super::move_name;
use crate::{
    games::souls::{
        rules::{Action, Consequence, Forecast, Move, Stone, View},
        wording::WORDING,
    },
    text::Style,
};

/// Suggests the legal move `best` to `stone`.
pub fn suggestion(run: &View, stone: Stone, best: Move, style: Style) -> String {
    let name = move_name(run, stone, best, style);
    match best {
        Move::Guard => WORDING.say(style, "hint-guard"),
        Move::LevelUp(_) => WORDING.say_with(style, "hint-level-up", &[("attribute", &name)]),
        Move::Skill(number) => {
            let id = match consequence(run, number) {
                Some(Consequence::MonsterFalls) => "hint-kill",
                Some(Consequence::Interrupts) => "hint-interrupt",
                _ => "hint-skill",
            };
            WORDING.say_with(style, id, &[("skill", &name)])
        }
    }
}

/// What the skill with this `number` would lead to, if it is the hero's answer to an announcement.
fn consequence(run: &View, number: u32) -> Option<Consequence> {
    let action = Action::Skill(number as usize - 1);
    Some(Forecast::new(&run.arena(), run.fight(), run.intent?, action).consequence)
}
