//! Tells what has happened, in sentences.

use super::{attribute_name, skills};
use crate::{
    game::Status,
    games::souls::{
        rules::{Attribute, Board, Events, Move, Skill, SkillKind, Stone, TURN_LIMIT, View},
        wording::WORDING,
    },
    text::{Ink, Style},
};

/// Tells the move `played`, which has led from `before` to `after`. The fighter who has made it is
/// called `mover`.
pub fn story(before: &Board, played: Move, after: &View, mover: &str, style: Style) -> String {
    if let Move::LevelUp(choice) = played {
        return level_up(after, choice, mover, style);
    }
    let (Some(events), Some(threat)) = (before.events(played), before.run.intent()) else {
        return skills::announcement(after, mover, style);
    };
    let sentences = [
        hero_action(after, played, events, mover, style),
        monster_action(after, threat, events, style),
        aftermath(after, style),
    ];
    sentences.concat().join(" ")
}

/// Tells what the hero has raised, and introduces the monster of the new fight.
fn level_up(run: &View, choice: Attribute, hero: &str, style: Style) -> String {
    let raised = WORDING.say_with(
        style,
        "hero-raises",
        &[
            ("hero", &hero),
            ("attribute", &attribute_name(choice, style)),
            ("value", &run.hero.attribute(choice)),
        ],
    );
    let monster = run.monster.name.in_language(style.language);
    let appears = WORDING.say_with(style, "monster-appears", &[("monster", &monster)]);
    format!("{raised} {}", style.paint(Ink::Bold, appears))
}

/// Tells that `fighter` has used `skill`, which has dealt or healed this `amount`.
fn skill_use(fighter: &str, skill: &Skill, amount: u32, style: Style) -> String {
    let id = match (skill.kind(), amount) {
        (SkillKind::Miracle, 0) => "heals-nothing",
        (SkillKind::Miracle, _) => "heals",
        (_, 0) => "deals-nothing",
        (_, _) => "deals",
    };
    let skill = skill.name.in_language(style.language);
    WORDING.say_with(
        style,
        id,
        &[
            ("fighter", &fighter),
            ("skill", &skill),
            ("amount", &amount),
        ],
    )
}

fn hero_action(run: &View, played: Move, events: Events, hero: &str, style: Style) -> Vec<String> {
    let Move::Skill(number) = played else {
        return vec![guard(hero, events.blocked, style)];
    };
    let skill = &run.hero.skill_set[number as usize - 1];
    let amount = match skill.kind() {
        SkillKind::Miracle => events.healed,
        SkillKind::Physical | SkillKind::Sorcery => events.dealt,
    };
    let mut sentences = vec![skill_use(hero, skill, amount, style)];
    if events.critical && events.dealt > 0 {
        sentences.push(style.paint(Ink::Bold, WORDING.say(style, "critical")));
    }
    sentences
}

fn guard(hero: &str, blocked: u32, style: Style) -> String {
    let id = if blocked > 0 {
        "hero-blocks"
    } else {
        "hero-blocks-nothing"
    };
    WORDING.say_with(style, id, &[("hero", &hero), ("amount", &blocked)])
}

/// Tells what has become of the announced skill `threat`. A fallen monster does nothing.
fn monster_action(run: &View, threat: &Skill, events: Events, style: Style) -> Vec<String> {
    if run.monster.health.is_empty() {
        return Vec::new();
    }
    let monster = run.monster.name.in_language(style.language);
    let action = if events.interrupted {
        let skill = threat.name.in_language(style.language);
        WORDING.say_with(style, "skill-interrupted", &[("skill", &skill)])
    } else if threat.kind() == SkillKind::Miracle {
        skill_use(monster, threat, events.monster_healed, style)
    } else {
        skill_use(monster, threat, events.taken, style)
    };
    let mut sentences = vec![action];
    if events.enraged {
        let sentence = WORDING.say_with(style, "monster-rages", &[("monster", &monster)]);
        sentences.push(style.paint(Ink::Red, sentence));
    }
    sentences
}

/// Tells who has fallen, if anyone has, and what the hero learns from a victory.
fn aftermath(run: &View, style: Style) -> Vec<String> {
    let hero = run.hero.name.in_language(style.language);
    let monster = run.monster.name.in_language(style.language);
    let falls = |fighter: &str| WORDING.say_with(style, "falls", &[("fighter", &fighter)]);
    let mut sentences = Vec::new();
    if run.hero.health.is_empty() {
        sentences.push(style.paint(Ink::Red, falls(hero)));
    }
    if run.monster.health.is_empty() {
        sentences.push(style.paint(Ink::Green, falls(monster)));
    }
    if let Some(reward) = run.new_skill() {
        let skill = reward.name.in_language(style.language);
        sentences.push(WORDING.say_with(
            style,
            "hero-learns",
            &[("hero", &hero), ("skill", &skill)],
        ));
    }
    sentences
}

/// The title of the current fight.
pub fn fight_title(run: &View, style: Style) -> String {
    WORDING.say_with(
        style,
        "chapter-fight",
        &[
            ("number", &(run.fight_index + 1)),
            ("fights", &run.route.len()),
            ("monster", &run.monster.name.in_language(style.language)),
        ],
    )
}

/// Tells how the run has ended.
pub fn ending(run: &View, style: Style) -> String {
    match run.status() {
        Status::Won(Stone::Hero) => WORDING.say(style, "ending-victory"),
        Status::Won(Stone::Monster) => WORDING.say_with(
            style,
            "ending-defeat",
            &[
                ("monster", &run.monster.name.in_language(style.language)),
                ("won", &run.fights_won()),
                ("fights", &run.route.len()),
            ],
        ),
        _ => WORDING.say_with(style, "ending-draw", &[("turns", &TURN_LIMIT)]),
    }
}

/// Tells an onlooker how far the `player` of the hero has got. A contest compares these figures.
pub fn conclusion(run: &View, player: &str, style: Style) -> String {
    WORDING.say_with(
        style,
        "conclusion",
        &[
            ("player", &player),
            ("won", &run.fights_won()),
            ("fights", &run.route.len()),
            ("health", &run.hero.health()),
        ],
    )
}
