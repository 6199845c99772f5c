//! The protocol's `describe`: the names and figures that a board leaves to its content.

use crate::games::souls::{
    Player, View,
    content::token::Encoded,
    rules::fight::{Action, Effect},
    rules::player::ATTRIBUTES,
    rules::skill::Name,
};
use crate::text::joined;

fn name(name: &Name) -> String {
    format!("{}:{}", Encoded(&name.english), Encoded(&name.german))
}

fn skills(body: &Player, effects: &[Effect]) -> String {
    joined(
        body.skill_set()
            .zip(effects)
            .map(|(skill, Effect { kind, amount, cost })| {
                format!("{}:{kind}:{amount}:{cost}", name(&skill.name))
            }),
        ",",
    )
}

pub fn facts(view: &View) -> Vec<(&'static str, String)> {
    let (arena, fight, monster) = (&view.arena(), view.fight(), &view.monster);
    let traits = monster.traits;
    let mut facts = vec![
        (
            "classes",
            joined(
                view.content.classes().iter().map(|class| name(&class.name)),
                ",",
            ),
        ),
        (
            "route",
            joined(
                view.route()
                    .map(|monster| format!("{}:{}", name(&monster.name), monster.kind)),
                ",",
            ),
        ),
        ("hero", name(&view.hero.name)),
        (
            "traits",
            joined(
                [traits.armour, traits.ward, traits.poise, traits.regain],
                ":",
            ),
        ),
        ("skills", skills(&view.hero, &arena.hero)),
        ("monster-skills", skills(monster, fight.threats(arena))),
    ];
    if let Some(intent) = view.intent {
        let outcome = |action| match fight.resolved(arena, intent, action, false) {
            (after, _) if after.foe_health.value == 0 => "kills",
            (after, _) if after.health.value == 0 => "falls",
            (_, events) if events.interrupted => "interrupts",
            _ => "none",
        };
        let (after, events) = fight.resolved(arena, intent, Action::Guard, false);
        facts.push((
            "outcomes",
            joined(
                (0..arena.hero.len())
                    .map(Action::Skill)
                    .chain([Action::Guard])
                    .map(outcome),
                ",",
            ),
        ));
        facts.push((
            "guard",
            joined(
                [
                    events.taken,
                    after.mana.value - fight.mana.value,
                    after.riposte,
                ],
                ":",
            ),
        ));
    }
    facts.extend(view.is_levelling_up().then(|| {
        (
            "level-up",
            joined(
                ATTRIBUTES.map(|choice| view.hero.growth[choice as usize]),
                ":",
            ),
        )
    }));
    facts
}
