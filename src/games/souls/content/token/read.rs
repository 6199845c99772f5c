//! Reads content from one word. It is held to the same limits as a file.

use crate::{
    game::notation::{Grammar, number},
    games::souls::{
        content::{
            Tables,
            encoding::decoded,
            limits::{
                AMOUNT, ENTRIES, OWN_SKILLS, PERCENT, POSITIVE, STAGES, has_free_skill,
                is_valid_name, is_valid_scaling,
            },
        },
        rules::{Fraction, Growth, Monster, Name, Player, Skill, Traits},
    },
};
use nom::{
    IResult, Parser,
    bytes::complete::tag_no_case,
    character::complete::{alpha1, char},
    combinator::verify,
    multi::separated_list1,
    sequence::{preceded, separated_pair},
};
use std::{ops::RangeInclusive, str::FromStr};

/// Each section is read with those before it at hand, since it refers to their entries by number.
pub fn tables(text: &str) -> IResult<&str, Tables> {
    let (text, _) = tag_no_case("own").parse_complete(text)?;
    let (text, skills) = section(ENTRIES, skill()).parse_complete(text)?;
    let (text, classes) = section(ENTRIES, class(&skills)).parse_complete(text)?;
    let (text, monsters) = section(ENTRIES, monster(&skills)).parse_complete(text)?;
    let stage = several('+', ENTRIES, index(monsters.len()));
    let (text, campaign) = section(STAGES, stage).parse_complete(text)?;
    let tables = Tables {
        skills,
        classes,
        monsters,
        campaign,
    };
    Ok((text, tables))
}

fn skill<'a>() -> impl Grammar<'a, Skill> {
    let ratio = (field(0..=u32::MAX), field(0..=u32::MAX));
    let fields = (name(), word_field(), ratio, field(AMOUNT));
    let skill = fields.map_opt(|(name, kind, (numerator, denominator), mana_cost)| {
        Some(Skill {
            name,
            kind,
            power_scaling: Fraction::new(numerator, denominator)?,
            mana_cost,
        })
    });
    verify(skill, |skill: &Skill| is_valid_scaling(skill.power_scaling))
}

/// The fields that classes and monsters have in common.
fn fighter<'a>(skills: &[Skill]) -> impl Grammar<'a, Player> {
    let known_skill = index(skills.len()).map(|index| skills[index].clone());
    let own_skills = preceded(char(':'), several('+', OWN_SKILLS, known_skill));
    let figures = (name(), field(POSITIVE), field(POSITIVE), field(AMOUNT))
        .map(|(name, power, health, mana)| Player::named(name, power, health, mana));
    (figures, own_skills).map(|(fighter, own_skills)| fighter.add_skills(own_skills))
}

fn class<'a>(skills: &[Skill]) -> impl Grammar<'a, Player> {
    (fighter(skills), growth()).map(|(hero, growth)| Player { growth, ..hero })
}

fn growth<'a>() -> impl Grammar<'a, Growth> {
    let fields = (field(POSITIVE), field(POSITIVE), field(POSITIVE));
    fields.map(|(health, power, mana)| Growth {
        health,
        power,
        mana,
    })
}

fn monster<'a>(skills: &[Skill]) -> impl Grammar<'a, Monster> {
    let kind = word_field();
    let level = field(POSITIVE);
    let fields = (fighter(skills), kind, level, traits, reward(skills));
    let monster = fields.map(|(body, kind, level, traits, reward)| Monster {
        traits,
        reward,
        ..Monster::new(Player { level, ..body }, kind)
    });
    verify(monster, |monster: &Monster| has_free_skill(monster))
}

fn traits(text: &str) -> IResult<&str, Traits> {
    let (text, armour) = field(PERCENT).parse_complete(text)?;
    let (text, ward) = field(PERCENT).parse_complete(text)?;
    let (text, poise) = field(AMOUNT).parse_complete(text)?;
    let (text, regain) = field(AMOUNT).parse_complete(text)?;
    let (text, rage_turns) = field(POSITIVE).parse_complete(text)?;
    let traits = Traits {
        armour,
        ward,
        poise,
        regain,
        rage_turns,
    };
    Ok((text, traits))
}

fn reward<'a>(skills: &[Skill]) -> impl Grammar<'a, Option<Skill>> {
    field(0..=skills.len() as u32).map(|number| match number {
        0 => None,
        _ => Some(skills[number as usize - 1].clone()),
    })
}

fn name<'a>() -> impl Grammar<'a, Name> {
    let name = separated_pair(decoded(), char(':'), decoded())
        .map(|(english, german)| Name::new(&english, &german));
    verify(name, |name: &Name| {
        is_valid_name(&name.english) && is_valid_name(&name.german)
    })
}

/// `:` and a number in `range`.
fn field<'a>(range: RangeInclusive<u32>) -> impl Grammar<'a, u32> {
    let in_range = verify(number(), move |number| range.contains(number));
    preceded(char(':'), in_range)
}

/// `:` and a word, such as `physical` or `boss`.
fn word_field<'a, T: FromStr>() -> impl Grammar<'a, T> {
    preceded(char(':'), alpha1.map_res(str::parse))
}

/// Reads a number from 1 to `count`, and gives it as an index from 0.
fn index<'a>(count: usize) -> impl Grammar<'a, usize> {
    let in_range = verify(number(), move |&number| {
        (1..=count).contains(&(number as usize))
    });
    in_range.map(|number| number as usize - 1)
}

/// A list with `separator` between its items, of which there must be `count`.
fn several<'a, T>(
    separator: char,
    count: RangeInclusive<usize>,
    item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    let items = separated_list1(char(separator), item);
    verify(items, move |items: &[T]| count.contains(&items.len()))
}

/// `@` and a list of entries with commas between them.
fn section<'a, T>(
    count: RangeInclusive<usize>,
    entry: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    preceded(char('@'), several(',', count, entry))
}
