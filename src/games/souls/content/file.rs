//! Content from a TOML file.

use super::{
    AMOUNT, ENTRIES, OWN_SKILLS, PERCENT, STAGES, STRENGTH, Tables, has_free_skill, is_name,
    is_scaling, same_name,
};
use crate::games::souls::{
    Monster, MonsterKind, Player, Skill,
    rules::{monster::Traits, skill::Name},
};
use crate::text::{FileError, advice, quoted, toml_file::Item};

const BODY: [&str; 6] = [
    "name",
    "german",
    "power",
    "max_health",
    "max_mana",
    "skills",
];

pub fn tables(file: Item) -> Result<Tables, FileError> {
    file.with_keys(&["version", "campaign", "skill", "class", "monster"])?;
    file.or("version", 1, |version| version.number(1..=1))?;
    let skills = named(file.get("skill")?, skill)?;
    let classes = named(file.get("class")?, |item| class(item, &skills))?;
    let monsters = named(file.get("monster")?, |item| monster(item, &skills))?;
    let names: Vec<&str> = monsters.iter().map(|monster| monster.name()).collect();
    let campaign = file.get("campaign")?.each(STAGES, |stage| {
        stage.each(ENTRIES, |name| index(name, &names, "monster"))
    })?;
    Ok(Tables {
        skills,
        classes,
        monsters,
        campaign,
    })
}

/// Entries, of which no two have the same name.
fn named<T>(list: Item, read: impl Fn(Item) -> Result<T, FileError>) -> Result<Vec<T>, FileError> {
    let mut names: Vec<String> = Vec::new();
    list.each(ENTRIES, |item| {
        let (entry, name) = (read(item)?, item.get("name")?.text()?);
        if names.iter().any(|other| same_name(other, &name)) {
            return Err(item
                .get("name")?
                .error(format_args!("{} is there twice", quoted(&name))));
        }
        names.push(name);
        Ok(entry)
    })
}

fn index(item: Item, names: &[&str], what: &str) -> Result<usize, FileError> {
    let name = item.text()?;
    let found = names.iter().position(|known| same_name(known, &name));
    found.ok_or_else(|| {
        item.error(format_args!(
            "{} is no {what}; {}",
            quoted(&name),
            advice(&name, names)
        ))
    })
}

fn name(item: Item) -> Result<Name, FileError> {
    let read = |item: Item| {
        Some(item.text()?)
            .filter(|name| is_name(name))
            .ok_or_else(|| item.error("a name has 1 to 40 characters, on one line"))
    };
    let english = read(item.get("name")?)?;
    Ok(Name {
        german: item.or("german", english.clone(), read)?.into(),
        english: english.into(),
    })
}

fn skill(item: Item) -> Result<Skill, FileError> {
    item.with_keys(&["name", "german", "kind", "power_scaling", "mana_cost"])?;
    let given = item.get("power_scaling")?;
    let scaling = Some(given.word()?)
        .filter(|&scaling| is_scaling(scaling))
        .ok_or_else(|| given.error("it is more than 100"))?;
    Ok(Skill::new(
        "",
        item.get("kind")?.word()?,
        scaling,
        item.or("mana_cost", 0, |cost| cost.number(AMOUNT))?,
    )
    .named(name(item)?))
}

fn known_skill(item: Item, skills: &[Skill]) -> Result<Skill, FileError> {
    Ok(skills[index(
        item,
        &skills.iter().map(Skill::name).collect::<Vec<_>>(),
        "skill",
    )?]
    .clone())
}

fn body(item: Item, skills: &[Skill]) -> Result<Player, FileError> {
    let mana = item.or("max_mana", 0, |mana| mana.number(AMOUNT))?;
    let bare = Player::new(
        "",
        item.get("power")?.number(STRENGTH)?,
        item.get("max_health")?.number(STRENGTH)?,
        mana,
    );
    let own = item
        .get("skills")?
        .each(OWN_SKILLS, |name| known_skill(name, skills))?;
    Ok(own.into_iter().fold(
        Player {
            name: name(item)?,
            ..bare
        },
        |body, skill| body.add_skill(skill),
    ))
}

fn class(item: Item, skills: &[Skill]) -> Result<Player, FileError> {
    let hero = body(
        item.with_keys(&[&BODY[..], &["level_up"]].concat())?,
        skills,
    )?;
    let growth = item.or("level_up", hero.growth, |table| {
        let keys = ["health", "power", "mana"];
        let gain = |index: usize| {
            table
                .with_keys(&keys)?
                .or(keys[index], hero.growth[index], |gain| {
                    gain.number(STRENGTH)
                })
        };
        Ok([gain(0)?, gain(1)?, gain(2)?])
    })?;
    Ok(Player { growth, ..hero })
}

fn monster(item: Item, skills: &[Skill]) -> Result<Monster, FileError> {
    item.with_keys(
        &[
            &BODY[..],
            &[
                "kind",
                "level",
                "armour",
                "ward",
                "poise",
                "regain",
                "rage_turns",
                "reward",
            ],
        ]
        .concat(),
    )?;
    let number = |key, default, range| item.or(key, default, |number| number.number(range));
    let body = Player {
        level: number("level", 1, STRENGTH)?,
        ..body(item, skills)?
    };
    if !has_free_skill(&body) {
        return Err(item
            .get("skills")?
            .error("a monster needs a skill that costs no mana, so that it always has a move"));
    }
    let traits = Traits {
        armour: number("armour", 0, PERCENT)?,
        ward: number("ward", 0, PERCENT)?,
        poise: number("poise", 0, AMOUNT)?,
        regain: number("regain", 0, AMOUNT)?,
        rage_turns: number("rage_turns", 3, STRENGTH)?,
    };
    let reward = item
        .find("reward")
        .map(|name| known_skill(name, skills))
        .transpose()?;
    Ok(Monster {
        traits,
        reward,
        ..Monster::new(body, item.or("kind", MonsterKind::Common, Item::word)?)
    })
}
