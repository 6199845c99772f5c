//! Content as it travels inside a board: `own@SKILLS@CLASSES@MONSTERS@CAMPAIGN`, with `,` between
//! entries, `:` between their fields, and `+` within a list. Skills and monsters go by their numbers.

use super::{
    AMOUNT, Content, ENTRIES, MAX_TEXT, OWN_SKILLS, PERCENT, STAGES, STRENGTH, Tables,
    has_free_skill, is_name, is_scaling, same_name,
};
use crate::games::souls::{
    Fraction, Monster, Player, Skill,
    rules::{monster::Traits, skill::Name},
};
use crate::{
    game::{
        BoardError,
        notation::{self, Grammar, number},
    },
    text::joined,
};
use nom::{
    Parser,
    bytes::complete::{tag_no_case, take_while1},
    character::complete::{alpha1, char},
    multi::separated_list1,
    sequence::preceded,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::{fmt, ops::RangeInclusive, str::FromStr};

/// A name within a token: `_` for a space, and `%XX` for each other byte that is no letter or digit.
pub struct Encoded<'a>(pub &'a str);

impl fmt::Display for Encoded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b' ');
        utf8_percent_encode(self.0, ESCAPED)
            .try_for_each(|piece| f.write_str(&piece.replace(' ', "_")))
    }
}

/// Reads what `Encoded` writes.
pub fn text<'a>() -> impl Grammar<'a, String> {
    take_while1(|c: char| c.is_ascii_alphanumeric() || c == '_' || c == '%').map_opt(
        |word: &str| {
            Some(
                percent_decode_str(&word.replace('_', " "))
                    .decode_utf8()
                    .ok()?
                    .into_owned(),
            )
        },
    )
}

pub(super) fn write(
    Tables {
        skills,
        classes,
        monsters,
        campaign,
    }: &Tables,
) -> String {
    let name = |name: &Name| format!("{}:{}", Encoded(&name.english), Encoded(&name.german));
    let number = |skill: &Skill| {
        skills
            .iter()
            .position(|known| known == skill)
            .map_or(0, |index| index + 1)
    };
    let body = |body: &Player| {
        format!(
            "{}:{}:{}:{}:{}",
            name(&body.name),
            body.power,
            body.max_health(),
            body.max_mana(),
            joined(body.skill_set().map(number), "+")
        )
    };
    let skills = skills.iter().map(|skill| {
        let Fraction {
            numerator,
            denominator,
        } = skill.power_scaling();
        format!(
            "{}:{}:{numerator}:{denominator}:{}",
            name(&skill.name),
            skill.kind(),
            skill.mana_cost()
        )
    });
    let classes = classes
        .iter()
        .map(|class| format!("{}:{}", body(class), joined(class.growth, ":")));
    let monsters = monsters.iter().map(|monster| {
        let Traits {
            armour,
            ward,
            poise,
            regain,
            rage_turns,
        } = monster.traits;
        let numbers = [
            monster.level,
            armour,
            ward,
            poise,
            regain,
            rage_turns,
            monster.reward.as_ref().map_or(0, number) as u32,
        ];
        format!(
            "{}:{}:{}",
            body(monster),
            monster.kind,
            joined(numbers, ":")
        )
    });
    let campaign = campaign
        .iter()
        .map(|stage| joined(stage.iter().map(|index| index + 1), "+"));
    format!(
        "own@{}@{}@{}@{}",
        joined(skills, ","),
        joined(classes, ","),
        joined(monsters, ","),
        joined(campaign, ",")
    )
}

fn field<'a>(range: RangeInclusive<u32>) -> impl Grammar<'a, u32> {
    preceded(
        char(':'),
        number().map_opt(move |number| range.contains(&number).then_some(number)),
    )
}

fn several<'a, T>(
    between: char,
    count: RangeInclusive<usize>,
    item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    separated_list1(char(between), item)
        .map_opt(move |items| count.contains(&items.len()).then_some(items))
}

fn section<'a, T>(
    count: RangeInclusive<usize>,
    item: impl Grammar<'a, T>,
) -> impl Grammar<'a, Vec<T>> {
    preceded(char('@'), several(',', count, item))
}

/// The index for a number from 1 to `count`.
fn index<'a>(count: usize) -> impl Grammar<'a, usize> {
    number().map_opt(move |number| {
        (number as usize)
            .checked_sub(1)
            .filter(|&index| index < count)
    })
}

fn name<'a>() -> impl Grammar<'a, Name> {
    (text(), char(':'), text()).map_opt(|(english, _, german)| {
        (is_name(&english) && is_name(&german)).then(|| Name {
            english: english.into(),
            german: german.into(),
        })
    })
}

fn skill<'a>() -> impl Grammar<'a, Skill> {
    (
        name(),
        char(':'),
        alpha1.map_res(str::parse),
        field(0..=u32::MAX),
        field(0..=u32::MAX),
        field(AMOUNT),
    )
        .map_opt(|(name, _, kind, above, below, cost)| {
            Some(
                Skill::new(
                    "",
                    kind,
                    Fraction::new(above, below).filter(|&scaling| is_scaling(scaling))?,
                    cost,
                )
                .named(name),
            )
        })
}

fn body<'a>(skills: &[Skill]) -> impl Grammar<'a, Player> {
    (
        name(),
        field(STRENGTH),
        field(STRENGTH),
        field(AMOUNT),
        char(':'),
        several('+', OWN_SKILLS, index(skills.len())),
    )
        .map(|(name, power, health, mana, _, own)| {
            own.into_iter().fold(
                Player {
                    name,
                    ..Player::new("", power, health, mana)
                },
                |body, index| body.add_skill(skills[index].clone()),
            )
        })
}

fn monster<'a>(skills: &[Skill]) -> impl Grammar<'a, Monster> {
    let traits = (
        field(PERCENT),
        field(PERCENT),
        field(AMOUNT),
        field(AMOUNT),
        field(STRENGTH),
    );
    let traits = traits.map(|(armour, ward, poise, regain, rage_turns)| Traits {
        armour,
        ward,
        poise,
        regain,
        rage_turns,
    });
    (
        body(skills),
        char(':'),
        alpha1.map_res(str::parse),
        field(STRENGTH),
        traits,
        field(0..=skills.len() as u32),
    )
        .map_opt(|(body, _, kind, level, traits, reward)| {
            let reward = (reward as usize)
                .checked_sub(1)
                .map(|index| skills[index].clone());
            has_free_skill(&body).then(|| Monster {
                traits,
                reward,
                ..Monster::new(Player { level, ..body }, kind)
            })
        })
}

fn tables(text: &str) -> nom::IResult<&str, Tables> {
    let (text, skills) =
        preceded(tag_no_case("own"), section(ENTRIES, skill())).parse_complete(text)?;
    let class = (
        body(&skills),
        field(STRENGTH),
        field(STRENGTH),
        field(STRENGTH),
    )
        .map(|(hero, a, b, c)| Player {
            growth: [a, b, c],
            ..hero
        });
    let (text, (classes, monsters)) =
        (section(ENTRIES, class), section(ENTRIES, monster(&skills))).parse_complete(text)?;
    let (text, campaign) =
        section(STAGES, several('+', ENTRIES, index(monsters.len()))).parse_complete(text)?;
    Ok((
        text,
        Tables {
            skills,
            classes,
            monsters,
            campaign,
        },
    ))
}

impl FromStr for Content {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Content, BoardError> {
        if word.eq_ignore_ascii_case("v1") {
            return Ok(Content::default());
        }
        let unreadable = |at| BoardError::Unreadable {
            at: at + "content:".len(),
            expected: "v1, or content as --content writes it",
        };
        let content = Content::of(notation::whole(word, tables).map_err(unreadable)?);
        let twins = content.classes().iter().enumerate().any(|(index, a)| {
            content.classes()[..index]
                .iter()
                .any(|b| same_name(a.name(), b.name()))
        });
        BoardError::require(!twins, "two-classes-have-one-name")?;
        BoardError::require(content.text.len() <= MAX_TEXT, "content-too-large").map(|()| content)
    }
}

impl fmt::Display for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.text)
    }
}
