//! The `key=value` pairs with which the protocol reports on a move and describes a view.
//! `protocol/README.md` lists the keys.

use super::{
    ATTRIBUTES, Action, Arena, Board, Consequence, Effect, Events, Fight, Forecast, Monster, Move,
    Player, Skill, Traits, View,
};
use crate::{games::souls::content::encoding::encoded_name, text::joined};

type Fact = (&'static str, String);

/// What the move `played` did, which led from `before` to `after`.
pub fn details(before: &Board, played: Move, after: &Board) -> Vec<Fact> {
    if let Some(skill) = after.run.intent() {
        announcement_details(skill, after.monster())
    } else if let Some(events) = before.events(played) {
        answer_details(events, after.monster())
    } else {
        vec![("level", after.hero().level().to_string())]
    }
}

fn announcement_details(skill: &Skill, monster: &Monster) -> Vec<Fact> {
    vec![
        ("intent", skill.kind().to_string()),
        ("amount", skill.amount(monster.power()).to_string()),
    ]
}

/// The amounts that are not 0, and the flags that are set.
fn answer_details(events: Events, monster: &Monster) -> Vec<Fact> {
    let amounts = [
        ("dealt", events.dealt),
        ("healed", events.healed),
        ("blocked", events.blocked),
        ("taken", events.taken),
        ("monster-healed", events.monster_healed),
    ];
    let flags = [
        ("critical", events.critical),
        ("interrupted", events.interrupted),
        ("rage", events.enraged),
        ("slain", monster.health.is_empty()),
    ];
    let amounts = amounts
        .into_iter()
        .filter(|&(_, amount)| amount > 0)
        .map(|(key, amount)| (key, amount.to_string()));
    let flags = flags
        .into_iter()
        .filter(|&(_, is_set)| is_set)
        .map(|(key, _)| (key, "yes".into()));
    amounts.chain(flags).collect()
}

/// The names and figures that are needed to draw a view, and that its text leaves to the content.
pub fn describe(view: &View) -> Vec<Fact> {
    let arena = &view.arena();
    let fight = view.fight();
    let mut facts = vec![
        ("classes", classes(view)),
        ("route", route(view)),
        ("hero", encoded_name(&view.hero.name)),
        ("traits", traits(view.monster.traits)),
        ("skills", skills(&view.hero, &arena.hero_skills)),
        (
            "monster-skills",
            skills(&view.monster, fight.threats(arena)),
        ),
    ];
    if let Some(intent) = view.intent {
        facts.push(("outcomes", outcomes(arena, fight, intent)));
        facts.push(("guard", guard(arena, fight, intent)));
    }
    if view.is_levelling_up() {
        let gains = ATTRIBUTES.map(|choice| view.hero.growth.of(choice));
        facts.push(("level-up", joined(gains, ":")));
    }
    facts
}

fn classes(view: &View) -> String {
    let classes = view.content.classes().iter();
    joined(classes.map(|class| encoded_name(&class.name)), ",")
}

fn route(view: &View) -> String {
    let entry = |monster: &Monster| format!("{}:{}", encoded_name(&monster.name), monster.kind);
    joined(view.route().map(entry), ",")
}

fn traits(traits: Traits) -> String {
    let fields = [traits.armour, traits.ward, traits.poise, traits.regain];
    joined(fields, ":")
}

fn skills(fighter: &Player, effects: &[Effect]) -> String {
    let entries = fighter.skill_set().zip(effects).map(|(skill, effect)| {
        let name = encoded_name(&skill.name);
        let Effect { kind, amount, cost } = effect;
        format!("{name}:{kind}:{amount}:{cost}")
    });
    joined(entries, ",")
}

/// The outcome of each of the hero's skills, whether it can pay for it or not, and of the guard.
fn outcomes(arena: &Arena, fight: Fight, intent: usize) -> String {
    let word = |action| match Forecast::new(arena, fight, intent, action).consequence {
        Consequence::MonsterFalls => "kills",
        Consequence::HeroFalls => "falls",
        Consequence::Interrupts => "interrupts",
        Consequence::NothingSpecial => "none",
    };
    let skills = (0..arena.hero_skills.len()).map(Action::Skill);
    let actions = skills.chain([Action::Guard]);
    joined(actions.map(word), ",")
}

fn guard(arena: &Arena, fight: Fight, intent: usize) -> String {
    let guard = Forecast::new(arena, fight, intent, Action::Guard);
    joined([guard.taken, guard.mana_gained, guard.riposte], ":")
}
