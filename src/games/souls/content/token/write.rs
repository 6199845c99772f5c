//! Writes content as one word.

use crate::{
    games::souls::{
        content::{Tables, encoding::encoded_name},
        rules::{Fraction, Growth, Monster, Player, Skill, Traits},
    },
    text::joined,
};

pub fn tables(tables: &Tables) -> String {
    let skills = &tables.skills;
    let classes = tables.classes.iter().map(|each| class(each, skills));
    let monsters = tables.monsters.iter().map(|each| monster(each, skills));
    let stages = tables.campaign.iter().map(|each| stage(each));
    let sections = [
        joined(skills.iter().map(skill), ","),
        joined(classes, ","),
        joined(monsters, ","),
        joined(stages, ","),
    ];
    format!("own@{}", sections.join("@"))
}

fn skill(skill: &Skill) -> String {
    let name = encoded_name(&skill.name);
    let kind = skill.kind;
    let Fraction {
        numerator,
        denominator,
    } = skill.power_scaling;
    let cost = skill.mana_cost;
    format!("{name}:{kind}:{numerator}:{denominator}:{cost}")
}

/// The number of `skill` among all the content's `skills`.
fn skill_number(skill: &Skill, skills: &[Skill]) -> usize {
    let index = skills.iter().position(|known| known == skill);
    index.expect("fighters get their skills from the content's list") + 1
}

fn fighter(fighter: &Player, skills: &[Skill]) -> String {
    let name = encoded_name(&fighter.name);
    let power = fighter.power;
    let health = fighter.max_health();
    let mana = fighter.max_mana();
    let numbers = fighter.skill_set().map(|own| skill_number(own, skills));
    format!("{name}:{power}:{health}:{mana}:{}", joined(numbers, "+"))
}

fn class(class: &Player, skills: &[Skill]) -> String {
    let Growth {
        health,
        power,
        mana,
    } = class.growth;
    format!("{}:{health}:{power}:{mana}", fighter(class, skills))
}

fn monster(monster: &Monster, skills: &[Skill]) -> String {
    let body = fighter(monster, skills);
    let kind = monster.kind;
    let level = monster.level;
    let Traits {
        armour,
        ward,
        poise,
        regain,
        rage_turns,
    } = monster.traits;
    let reward = match &monster.reward {
        Some(reward) => skill_number(reward, skills),
        None => 0,
    };
    format!("{body}:{kind}:{level}:{armour}:{ward}:{poise}:{regain}:{rage_turns}:{reward}")
}

fn stage(monsters: &[usize]) -> String {
    joined(monsters.iter().map(|index| index + 1), "+")
}
