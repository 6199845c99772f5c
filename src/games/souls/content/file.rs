//! Reads content from a TOML file. `docs/souls.md` describes the format.

use super::{
    Tables,
    limits::{
        AMOUNT, ENTRIES, MAX_SCALING, NAME_LENGTH, OWN_SKILLS, PERCENT, POSITIVE, STAGES,
        has_free_skill, is_valid_name, is_valid_scaling, same_name,
    },
};
use crate::{
    games::souls::rules::{Fraction, Growth, Monster, MonsterKind, Name, Player, Skill, Traits},
    text::{FileError, advice, quoted, toml_file::Item},
};
use std::ops::RangeInclusive;

/// The keys that classes and monsters have in common.
const FIGHTER_KEYS: &[&str] = &[
    "name",
    "german",
    "power",
    "max_health",
    "max_mana",
    "skills",
];

/// The keys that only a class has.
const CLASS_KEYS: &[&str] = &["level_up"];

/// The keys that only a monster has.
const MONSTER_KEYS: &[&str] = &[
    "kind",
    "level",
    "armour",
    "ward",
    "poise",
    "regain",
    "rage_turns",
    "reward",
];

const DEFAULT_RAGE_TURNS: u32 = 3;

/// Reads the top table of a file.
pub fn tables(file: Item) -> Result<Tables, FileError> {
    file.with_version(1)?
        .with_keys(&["version", "campaign", "skill", "class", "monster"])?;
    let skills = named_entries(file.get("skill")?, skill)?;
    let classes = named_entries(file.get("class")?, |table| class(table, &skills))?;
    let monsters = named_entries(file.get("monster")?, |table| monster(table, &skills))?;
    let campaign = campaign(file.get("campaign")?, &monsters)?;
    Ok(Tables {
        skills,
        classes,
        monsters,
        campaign,
    })
}

/// Reads each table of `list`. No two of them may have the same name.
fn named_entries<T>(
    list: Item,
    read: impl Fn(Item) -> Result<T, FileError>,
) -> Result<Vec<T>, FileError> {
    let mut entries = Vec::new();
    let mut names: Vec<String> = Vec::new();
    for table in list.each(ENTRIES, Ok)? {
        entries.push(read(table)?);
        let name_item = table.get("name")?;
        let name = name_item.text()?;
        if names.iter().any(|earlier| same_name(earlier, &name)) {
            return Err(name_item.error(format!("{} is there twice", quoted(&name))));
        }
        names.push(name);
    }
    Ok(entries)
}

fn skill(table: Item) -> Result<Skill, FileError> {
    table.with_keys(&["name", "german", "kind", "power_scaling", "mana_cost"])?;
    Ok(Skill {
        power_scaling: scaling(table.get("power_scaling")?)?,
        kind: table.get("kind")?.word()?,
        mana_cost: number_or(table, "mana_cost", 0, AMOUNT)?,
        name: name(table)?,
    })
}

fn scaling(item: Item) -> Result<Fraction, FileError> {
    let scaling = item.word()?;
    if !is_valid_scaling(scaling) {
        return Err(item.error(format!("it is more than {MAX_SCALING}")));
    }
    Ok(scaling)
}

/// Reads the [`FIGHTER_KEYS`] of a class or monster.
fn fighter(table: Item, skills: &[Skill]) -> Result<Player, FileError> {
    let max_mana = number_or(table, "max_mana", 0, AMOUNT)?;
    let power = table.get("power")?.number(POSITIVE)?;
    let max_health = table.get("max_health")?.number(POSITIVE)?;
    let skill_names = table.get("skills")?;
    let own_skills = skill_names.each(OWN_SKILLS, |name| find_skill(name, skills))?;
    let fighter = Player::named(name(table)?, power, max_health, max_mana);
    Ok(fighter.add_skills(own_skills))
}

fn class(table: Item, skills: &[Skill]) -> Result<Player, FileError> {
    table.with_keys(&[FIGHTER_KEYS, CLASS_KEYS].concat())?;
    let hero = fighter(table, skills)?;
    let growth = table.or("level_up", Growth::DEFAULT, growth)?;
    Ok(Player { growth, ..hero })
}

fn growth(table: Item) -> Result<Growth, FileError> {
    table.with_keys(&["health", "power", "mana"])?;
    Ok(Growth {
        health: number_or(table, "health", Growth::DEFAULT.health, POSITIVE)?,
        power: number_or(table, "power", Growth::DEFAULT.power, POSITIVE)?,
        mana: number_or(table, "mana", Growth::DEFAULT.mana, POSITIVE)?,
    })
}

fn monster(table: Item, skills: &[Skill]) -> Result<Monster, FileError> {
    table.with_keys(&[FIGHTER_KEYS, MONSTER_KEYS].concat())?;
    let body = Player {
        level: number_or(table, "level", 1, POSITIVE)?,
        ..fighter(table, skills)?
    };
    if !has_free_skill(&body) {
        let cause = "a monster needs a skill that costs no mana, so that it always has a move";
        return Err(table.get("skills")?.error(cause));
    }
    let traits = traits(table)?;
    let reward = match table.find("reward") {
        Some(name) => Some(find_skill(name, skills)?),
        None => None,
    };
    let kind = table.or("kind", MonsterKind::Common, Item::word)?;
    Ok(Monster {
        traits,
        reward,
        ..Monster::new(body, kind)
    })
}

fn traits(table: Item) -> Result<Traits, FileError> {
    Ok(Traits {
        armour: number_or(table, "armour", 0, PERCENT)?,
        ward: number_or(table, "ward", 0, PERCENT)?,
        poise: number_or(table, "poise", 0, AMOUNT)?,
        regain: number_or(table, "regain", 0, AMOUNT)?,
        rage_turns: number_or(table, "rage_turns", DEFAULT_RAGE_TURNS, POSITIVE)?,
    })
}

fn campaign(list: Item, monsters: &[Monster]) -> Result<Vec<Vec<usize>>, FileError> {
    let names: Vec<&str> = monsters.iter().map(|monster| monster.name()).collect();
    let find_monster = |name| find_name(name, &names, "monster");
    list.each(STAGES, |stage| stage.each(ENTRIES, find_monster))
}

/// Reads the keys `name` and `german`. Without the second, both forms are the same.
fn name(table: Item) -> Result<Name, FileError> {
    let english = valid_name(table.get("name")?)?;
    let german = table.or("german", english.clone(), valid_name)?;
    Ok(Name::new(&english, &german))
}

fn valid_name(item: Item) -> Result<String, FileError> {
    let name = item.text()?;
    if !is_valid_name(&name) {
        let (shortest, longest) = NAME_LENGTH.into_inner();
        let cause = format!("a name has {shortest} to {longest} characters, on one line");
        return Err(item.error(cause));
    }
    Ok(name)
}

/// The skill that `item` names.
fn find_skill(item: Item, skills: &[Skill]) -> Result<Skill, FileError> {
    let names: Vec<&str> = skills.iter().map(Skill::name).collect();
    let index = find_name(item, &names, "skill")?;
    Ok(skills[index].clone())
}

/// The index of the name in `item` among `names`. An error says that it is no such `thing`.
fn find_name(item: Item, names: &[&str], thing: &str) -> Result<usize, FileError> {
    let name = item.text()?;
    match names.iter().position(|known| same_name(known, &name)) {
        Some(index) => Ok(index),
        None => {
            let advice = advice(&name, names);
            Err(item.error(format!("{} is no {thing}; {advice}", quoted(&name))))
        }
    }
}

/// The number under `key`, which must lie in `range`; or the `default`, if there is no such key.
fn number_or(
    table: Item,
    key: &str,
    default: u32,
    range: RangeInclusive<u32>,
) -> Result<u32, FileError> {
    table.or(key, default, |item| item.number(range))
}
