//! The choice of a class, before the game.

use crate::{
    game::{Options, registry::Menu},
    games::souls::{Content, rules::Player, wording::WORDING},
    text::{Style, joined},
};

/// Asks for the class, unless the rules name one, or there is only one.
pub fn class_menu(rules: &Options, style: Style) -> Option<Menu> {
    // A mistake in the rules is reported when the game starts.
    let content = Content::from_rules(rules).ok()?;
    let classes = content.classes();
    if rules.get("class").is_some() || classes.len() == 1 {
        return None;
    }
    let heading = WORDING.say(style, "choose-class");
    let lines: String = classes
        .iter()
        .zip(1..)
        .map(|(class, number)| class_line(number, class, style))
        .collect();
    Some(Menu {
        rule: "class",
        text: format!("{heading}\n{lines}"),
        values: classes.iter().map(|class| class.name().into()).collect(),
    })
}

fn class_line(number: u32, class: &Player, style: Style) -> String {
    let name = class.name.in_language(style.language);
    let skill_names = class
        .skill_set()
        .map(|skill| skill.name.in_language(style.language));
    let summary = WORDING.say_with(
        style,
        "class-summary",
        &[
            ("health", &format!("{:>3}", class.health())),
            ("power", &format!("{:>2}", class.power())),
            ("mana", &format!("{:>2}", class.mana())),
            ("skills", &joined(skill_names, ", ")),
        ],
    );
    format!("  {number} {name:<10} {summary}\n")
}
