//! Tells what has happened, in sentences.

use crate::{
    game::Status,
    games::souls::{
        rules::{Board, Events, Move, Skill, Stone, TURN_LIMIT, View},
        wording::WORDING,
    },
    text::{Ink, Style},
};

/// Introduces the monster of a new fight.
pub fn new_fight(run: &View, style: Style) -> String {
    let monster = run.monster.name.in_language(style.language);
    let sentence = WORDING.say_with(style, "monster-appears", &[("monster", &monster)]);
    style.paint(Ink::Bold, format!("\n{sentence}"))
}

/// Tells the turn that the hero's move `played` has ended. About the monster's announcement there is
/// nothing to tell, since the screen shows it.
pub fn turn(before: &Board, played: Move, after: &View, style: Style) -> Option<String> {
    let events = before.events(played)?;
    let threat = before.run.intent()?;
    let sentences = [
        hero_action(after, played, events, style),
        monster_action(after, threat, events, style),
        victory(after, style),
    ];
    Some(sentences.concat().join(" "))
}

fn hero_action(run: &View, played: Move, events: Events, style: Style) -> Vec<String> {
    let hero = run.hero.name.in_language(style.language);
    let say =
        |id, amount: u32| WORDING.say_with(style, id, &[("hero", &hero), ("amount", &amount)]);
    let mut sentences = Vec::new();
    if events.critical {
        sentences.push(style.paint(Ink::Bold, WORDING.say(style, "critical")));
    }
    if events.dealt > 0 {
        sentences.push(say("hero-hits", events.dealt));
    }
    if events.healed > 0 {
        sentences.push(say("hero-heals", events.healed));
    }
    if played == Move::Guard {
        sentences.push(say("hero-blocks", events.blocked));
    }
    sentences
}

fn monster_action(run: &View, threat: &Skill, events: Events, style: Style) -> Vec<String> {
    let monster = run.monster.name.in_language(style.language);
    let skill = threat.name.in_language(style.language);
    let mut sentences = Vec::new();
    if events.interrupted {
        sentences.push(WORDING.say_with(style, "skill-interrupted", &[("skill", &skill)]));
    }
    if events.taken > 0 {
        let amount = events.taken;
        sentences.push(WORDING.say_with(
            style,
            "skill-hits",
            &[("skill", &skill), ("amount", &amount)],
        ));
    }
    if events.monster_healed > 0 {
        let amount = events.monster_healed;
        sentences.push(WORDING.say_with(
            style,
            "monster-heals",
            &[("monster", &monster), ("amount", &amount)],
        ));
    }
    if events.enraged {
        let sentence = WORDING.say_with(style, "monster-rages", &[("monster", &monster)]);
        sentences.push(style.paint(Ink::Red, sentence));
    }
    sentences
}

/// If the monster has fallen, tells that, and what the hero learns from it.
fn victory(run: &View, style: Style) -> Vec<String> {
    let mut sentences = Vec::new();
    if run.monster.health.is_empty() {
        let monster = run.monster.name.in_language(style.language);
        let sentence = WORDING.say_with(style, "monster-falls", &[("monster", &monster)]);
        sentences.push(style.paint(Ink::Green, sentence));
    }
    if let Some(reward) = &run.monster.reward
        && run.is_levelling_up()
        && !run.hero.skill_set.contains(reward)
    {
        let hero = run.hero.name.in_language(style.language);
        let skill = reward.name.in_language(style.language);
        sentences.push(WORDING.say_with(
            style,
            "hero-learns",
            &[("hero", &hero), ("skill", &skill)],
        ));
    }
    sentences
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
