//! Skills in words: a monster's announcement, a class's skills, and the list of moves below the two fighters:
//!
//! ```text
//! The Ferryman prepares Crush, a heavy blow: 32 physical.
//!   1 Long Cut                      18 physical    kills
//!   2 Helm Splitter         3 mana  33 physical    (too little mana)
//!   g Guard: you take 10, +1 mana, next hit +5
//! ```

use super::GUARD_KEY;
use crate::{
    games::souls::{
        rules::{Action, Consequence, Effect, Forecast, Player, Skill, SkillKind, View},
        wording::WORDING,
    },
    text::{Ink, Style},
};

/// The skills that the monster can announce.
pub fn monster_options(run: &View, style: Style) -> String {
    let arena = run.arena();
    let threats = run.fight().threats(&arena);
    let lines = threats
        .iter()
        .enumerate()
        .map(|(index, &threat)| skill_line(&run.monster, index, threat, "", style));
    lines.collect()
}

/// The announced skill `intent`, the hero's answers to it, and what each of them would lead to.
pub fn hero_options(run: &View, intent: usize, style: Style) -> String {
    let arena = run.arena();
    let fight = run.fight();
    let forecast = |action| Forecast::new(&arena, fight, intent, action);
    let skill_lines = arena
        .hero_skills
        .iter()
        .enumerate()
        .map(|(index, &effect)| {
            let note = consequence_note(forecast(Action::Skill(index)).consequence, style);
            let effect = with_riposte(effect, fight.riposte);
            skill_line(&run.hero, index, effect, &note, style)
        });
    let parts = [
        announcement_line(run, style),
        skill_lines.collect(),
        guard_line(&forecast(Action::Guard), style),
    ];
    parts.concat()
}

/// The list shows what an attack would really deal, so the riposte is counted in.
fn with_riposte(effect: Effect, riposte: u32) -> Effect {
    if effect.heals() {
        return effect;
    }
    Effect {
        amount: effect.amount + riposte,
        ..effect
    }
}

/// Says which skill the monster has announced, if any. The monster is called `monster`.
pub fn announcement(run: &View, monster: &str, style: Style) -> String {
    let Some(intent) = run.intent else {
        return String::new();
    };
    let threat = run.fight().threats(&run.arena())[intent];
    let id = if threat.is_heavy_blow() {
        "announcement-heavy"
    } else {
        "announcement"
    };
    let skill = &run.monster.skill_set[intent];
    WORDING.say_with(
        style,
        id,
        &[
            ("monster", &monster),
            ("skill", &skill.name.in_language(style.language)),
            ("effect", &effect_text(threat, style)),
        ],
    )
}

fn announcement_line(run: &View, style: Style) -> String {
    let monster = run.monster.name.in_language(style.language);
    style.paint(Ink::Yellow, announcement(run, monster, style)) + "\n"
}

/// The skills of a class, with what each costs and does before any armour or ward.
pub fn skill_list(class: &Player, style: Style) -> String {
    let lines = class.skill_set().map(|skill| {
        let columns = skill_columns(skill, Effect::new(skill, class.power()), style);
        format!("      {}\n", columns.trim_end())
    });
    lines.collect()
}

/// A skill's name, cost and effect.
fn skill_columns(skill: &Skill, effect: Effect, style: Style) -> String {
    let name = skill.name.in_language(style.language);
    let cost = match effect.cost {
        0 => String::new(),
        mana => WORDING.say_with(style, "cost", &[("mana", &mana)]),
    };
    let amount = effect_text(effect, style);
    format!("{name:<20} {cost:>7}  {amount:<15}")
}

/// The line for the skill at `index`. It ends with `note` if the fighter can pay for the skill.
fn skill_line(fighter: &Player, index: usize, effect: Effect, note: &str, style: Style) -> String {
    let number = index + 1;
    let skill = &fighter.skill_set[index];
    let columns = format!("  {number} {}", skill_columns(skill, effect, style));
    let line = if effect.cost <= fighter.mana() {
        columns + note
    } else {
        style.paint(Ink::Faint, columns + &WORDING.say(style, "unaffordable"))
    };
    format!("{}\n", line.trim_end())
}

fn guard_line(guard: &Forecast, style: Style) -> String {
    let mut effects = vec![WORDING.say_with(style, "guard-taken", &[("taken", &guard.taken)])];
    if guard.mana_gained > 0 {
        effects.push(WORDING.say_with(style, "guard-mana", &[("mana", &guard.mana_gained)]));
    }
    if guard.riposte > 0 {
        effects.push(WORDING.say_with(style, "guard-riposte", &[("riposte", &guard.riposte)]));
    }
    let summary = format!(
        "{}: {}",
        WORDING.say(style, "guard-name"),
        effects.join(", ")
    );
    let note = consequence_note(guard.consequence, style);
    let line = format!("  {GUARD_KEY} {summary}  {note}");
    format!("{}\n", line.trim_end())
}

fn effect_text(effect: Effect, style: Style) -> String {
    let id = match effect.kind {
        SkillKind::Physical => "effect-physical",
        SkillKind::Sorcery => "effect-sorcery",
        SkillKind::Miracle => "effect-miracle",
    };
    WORDING.say_with(style, id, &[("amount", &effect.amount)])
}

fn consequence_note(consequence: Consequence, style: Style) -> String {
    let note = |ink, id| style.paint(ink, WORDING.say(style, id));
    match consequence {
        Consequence::MonsterFalls => note(Ink::Green, "would-kill"),
        Consequence::HeroFalls => note(Ink::Red, "would-fall"),
        Consequence::Interrupts => note(Ink::Green, "would-interrupt"),
        Consequence::NothingSpecial => String::new(),
    }
}
