//! Boards, views, stones and moves as text. A board is one word, shown here on several lines:
//!
//! ```text
//! content:v1/seed:1/class:Knight/route:1,2,4,5,6,8,9,11,12,14/fight:3
//! /power:14/health:60,118/mana:2,8/riposte:0
//! /monster-health:50,130/monster-mana:4,8/rage:none/turn:5/intent:2
//! ```
//!
//! A view is the same without the seed. Whether the rules allow what was read is for
//! [`UncheckedView::check`] to decide.

use super::{
    content::encoding::{self, Encoded},
    rules::{Board, Fight, Gauge, Move, Stone, UncheckedView, View},
};
use crate::{
    game::{
        BoardError,
        notation::{self, Grammar, list, number, part},
    },
    text::{WordError, word::names},
};
use nom::{
    IResult, Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_till1},
    character::complete::{alpha1, char, u64},
    combinator::value,
    multi::separated_list1,
    sequence::{preceded, separated_pair},
};
use std::{fmt, str::FromStr};

names!(
    Stone,
    "a stone (hero or monster)",
    Hero = "hero",
    Monster = "monster"
);

/// The text of the content, which has a grammar of its own.
fn content<'a>() -> impl Grammar<'a, &'a str> {
    preceded(tag_no_case("content:"), take_till1(|c| c == '/'))
}

/// A value and its maximum, as in `60,118`.
fn gauge<'a>() -> impl Grammar<'a, Gauge> {
    separated_pair(number(), char(','), number()).map(|(value, max)| Gauge { value, max })
}

fn number_or_none<'a>() -> impl Grammar<'a, Option<u32>> {
    alt((number().map(Some), value(None, tag_no_case("none"))))
}

/// The parts from `/health` to `/turn`.
fn fight(text: &str) -> IResult<&str, Fight> {
    let (text, hero_health) = part("health", gauge()).parse_complete(text)?;
    let (text, hero_mana) = part("mana", gauge()).parse_complete(text)?;
    let (text, riposte) = part("riposte", number()).parse_complete(text)?;
    let (text, monster_health) = part("monster-health", gauge()).parse_complete(text)?;
    let (text, monster_mana) = part("monster-mana", gauge()).parse_complete(text)?;
    let (text, rage) = part("rage", number_or_none()).parse_complete(text)?;
    let (text, turn) = part("turn", number()).parse_complete(text)?;
    let fight = Fight {
        hero_health,
        hero_mana,
        monster_health,
        monster_mana,
        rage,
        riposte,
        turn,
    };
    Ok((text, fight))
}

/// The parts from `/class` to the end, which board and view have in common.
fn run(text: &str) -> IResult<&str, UncheckedView> {
    let numbers = separated_list1(char(','), number());
    let (text, class) = part("class", encoding::decoded()).parse_complete(text)?;
    let (text, route) = part("route", numbers).parse_complete(text)?;
    let (text, fight_number) = part("fight", number()).parse_complete(text)?;
    let (text, power) = part("power", number()).parse_complete(text)?;
    let (text, fight) = fight(text)?;
    let (text, intent) = part("intent", number_or_none()).parse_complete(text)?;
    let run = UncheckedView {
        class,
        route,
        fight_number,
        power,
        fight,
        intent,
    };
    Ok((text, run))
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        let grammar = (content(), part("seed", u64), run);
        let expected = "a board as 'new souls' writes it";
        let (content, seed, unchecked) = notation::board(word, grammar, expected)?;
        let run = unchecked.check(content.parse()?)?;
        Ok(Board { seed, run })
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<View, BoardError> {
        let expected = "a view as 'view souls' writes it";
        let (content, unchecked) = notation::board(word, (content(), run), expected)?;
        unchecked.check(content.parse()?)
    }
}

impl fmt::Display for Gauge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.value, self.max)
    }
}

/// Writes the parts from `/class` to the end.
fn write_run(f: &mut fmt::Formatter, run: &View) -> fmt::Result {
    write!(f, "/class:{}", Encoded(run.hero.name()))?;
    write!(f, "/route:")?;
    list(f, run.route.iter().map(|index| index + 1))?;
    write!(f, "/fight:{}", run.fight_index + 1)?;
    write!(f, "/power:{}", run.hero.power)?;
    write!(f, "/health:{}", run.hero.health)?;
    write!(f, "/mana:{}", run.hero.mana)?;
    write!(f, "/riposte:{}", run.riposte)?;
    write!(f, "/monster-health:{}", run.monster.health)?;
    write!(f, "/monster-mana:{}", run.monster.mana)?;
    match run.monster.rage {
        Some(turns) => write!(f, "/rage:{turns}")?,
        None => write!(f, "/rage:none")?,
    }
    write!(f, "/turn:{}", run.turn)?;
    match run.intent {
        Some(index) => write!(f, "/intent:{}", index + 1),
        None => write!(f, "/intent:none"),
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "content:{}/seed:{}", self.run.content, self.seed)?;
        write_run(f, &self.run)
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "content:{}", self.content)?;
        write_run(f, self)
    }
}

impl FromStr for Move {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Move, WordError> {
        // A negative number has the form of a move. It reads as skill 0, which the rules refuse.
        let skill = notation::integer().map(|number| Move::Skill(number.try_into().unwrap_or(0)));
        let guard = value(Move::Guard, tag_no_case("guard"));
        let level_up = alpha1.map_res(str::parse).map(Move::LevelUp);
        let expected = "a skill's number, guard, health, power or mana";
        notation::word(word, alt((skill, guard, level_up)), expected)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Move::Skill(number) => number.fmt(f),
            Move::Guard => f.write_str("guard"),
            Move::LevelUp(choice) => choice.fmt(f),
        }
    }
}
