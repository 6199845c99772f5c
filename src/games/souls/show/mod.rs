//! Souls for people: what the terminal shows, and how it reads their entries.

mod bonfire;
mod hint;
mod input;
mod menu;
mod narration;
mod screen;
mod skills;
#[cfg(test)]
mod tests;

pub use bonfire::BONFIRES;
pub use menu::class_menu;

use super::{
    Computer,
    rules::{Attribute, Board, Move, Stone, TURN_LIMIT, View},
    wording::WORDING,
};
use crate::{
    game::{Limits, Message, Show, Status, Strategy, show::winner_sentence},
    text::Style,
};

/// The letter that a person types in order to guard, in every language.
const GUARD_KEY: &str = "g";

fn attribute_name(attribute: Attribute, style: Style) -> String {
    let id = match attribute {
        Attribute::Health => "attribute-health",
        Attribute::Power => "attribute-power",
        Attribute::Mana => "attribute-mana",
    };
    WORDING.say(style, id)
}

/// What a legal move of `stone` is called on the screen.
pub fn move_name(run: &View, stone: Stone, chosen: Move, style: Style) -> String {
    match chosen {
        Move::Skill(number) => run.fighter(stone).skill_set[number as usize - 1]
            .name
            .in_language(style.language)
            .into(),
        Move::Guard => WORDING.say(style, "guard-name"),
        Move::LevelUp(choice) => attribute_name(choice, style),
    }
}

/// The name of the fighter whose turn it is.
fn mover_name(run: &View, style: Style) -> &str {
    let stone = match run.status() {
        Status::Turn(stone) => stone,
        Status::Won(_) | Status::Draw => Stone::Hero,
    };
    run.fighter(stone).name.in_language(style.language)
}

impl Show for Board {
    const PERSON: Stone = Stone::Hero;

    /// A view lacks only the seed, which is never shown. So two people can share the screen.
    fn has_secrets() -> bool {
        false
    }

    fn side_name(stone: Stone, style: Style) -> String {
        match stone {
            Stone::Hero => WORDING.say(style, "hero"),
            Stone::Monster => WORDING.say(style, "monster"),
        }
    }

    fn help(&self, style: Style) -> String {
        WORDING.say_with(style, "help", &[("turns", &TURN_LIMIT)])
    }

    fn draw(&self, _viewer: Stone, style: Style) -> String {
        screen::draw(&self.run, style)
    }

    fn prompt(&self, stone: Stone, style: Style) -> String {
        if self.run.is_levelling_up() {
            return WORDING.say(style, "prompt-level-up");
        }
        match stone {
            Stone::Hero => WORDING.say(style, "prompt-hero"),
            Stone::Monster => WORDING.say(style, "prompt-monster"),
        }
    }

    fn read_move(&self, entry: &str, style: Style) -> Result<Move, String> {
        if self.run.is_levelling_up() {
            input::level_up(entry, style).ok_or_else(|| WORDING.say(style, "no-such-attribute"))
        } else {
            input::fight_move(&self.run, entry, style)
                .ok_or_else(|| WORDING.say(style, "no-such-move"))
        }
    }

    fn explain(&self, _chosen: Move, refusal: Message, style: Style) -> String {
        match refusal {
            Message::UsedUp => WORDING.say(style, "too-little-mana"),
            _ => WORDING.say(style, "no-such-move"),
        }
    }

    fn narrate(
        &self,
        before: &Board,
        played: Move,
        _viewer: Stone,
        style: Style,
    ) -> Option<String> {
        // The screen shows the monster's announcement for as long as it matters.
        if self.run.intent.is_some() {
            return None;
        }
        let hero = mover_name(&before.run, style);
        Some(narration::story(before, played, &self.run, hero, style))
    }

    fn commentary(&self, before: &Board, played: Move, player: &str, style: Style) -> String {
        let fighter = mover_name(&before.run, style);
        let mover = format!("{fighter} ({player})");
        narration::story(before, played, &self.run, &mover, style)
    }

    fn chapter(&self, style: Style) -> Option<String> {
        Some(narration::fight_title(&self.run, style))
    }

    fn conclusion(&self, [_monster, hero]: [&str; 2], style: Style) -> String {
        narration::conclusion(&self.run, hero, style)
    }

    fn hint(&self, stone: Stone, limits: &Limits, style: Style) -> String {
        // `best` draws nothing at random, so any seed will do.
        match Computer::Best.choose(&self.run, stone, 0, limits) {
            Some(best) => hint::suggestion(&self.run, stone, best, style),
            None => String::new(),
        }
    }

    fn ending(&self, person: Option<Stone>, style: Style) -> String {
        let story = narration::ending(&self.run, style);
        format!("{story} {}", winner_sentence(self, person, style))
    }
}
