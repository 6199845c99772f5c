//! The choice of a class, before the game.

use super::skills::skill_list;
use crate::{
    game::{Options, registry::Menu},
    games::souls::{Content, rules::Player, wording::WORDING},
    text::Style,
};

/// Asks for the class, unless the rules name one, or there is only one.
pub fn class_menu(rules: &Options, style: Style) -> Option<Menu> {
    // A mistake in the rules is reported when the game starts.
    let content = Content::from_options(rules).ok()?;
    let classes = content.classes();
    if rules.get("class").is_some() || classes.len() == 1 {
        return None;
    }
    let heading = WORDING.say(style, "choose-class");
    let lines: String = classes
        .iter()
        .zip(1..)
        .map(|(class, number)| class_entry(number, class, style))
        .collect();
    let legend = WORDING.say(style, "class-legend");
    let name_of = |class: &Player| class.name.in_language(style.language).to_owned();
    let first_class = name_of(&classes[0]);
    Some(Menu {
        rule: "class",
        text: format!("{heading}\n{lines}{legend}\n"),
        values: classes.iter().map(|class| class.name().into()).collect(),
        names: classes.iter().map(name_of).collect(),
        hint: WORDING.say_with(style, "hint-class", &[("class", &first_class)]),
    })
}

/// The figures of a class, and below them its skills.
fn class_entry(number: u32, class: &Player, style: Style) -> String {
    let name = class.name.in_language(style.language);
    let figures = WORDING.say_with(
        style,
        "class-figures",
        &[
            ("health", &format!("{:>3}", class.health())),
            ("power", &format!("{:>2}", class.power())),
            ("mana", &format!("{:>2}", class.mana())),
        ],
    );
    format!(
        "  {number} {name:<10} {figures}\n{}",
        skill_list(class, style)
    )
}
