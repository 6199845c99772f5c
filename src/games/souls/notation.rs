//! Boards, views, stones and moves as text.

use crate::games::souls::{
    Board, Content, Move, Player, Stone, View,
    content::token::{self, Encoded},
    rules::fight::{Fight, TURN_LIMIT},
    rules::player::{ATTRIBUTES, Gauge},
};
use crate::{
    game::{
        BoardError,
        notation::{self, Grammar, list, number, part},
    },
    text::{WordError, word::names},
};
use nom::{
    Parser,
    branch::alt,
    bytes::complete::{tag_no_case, take_till1},
    character::complete::{alpha1, char, u64},
    combinator::{success, value},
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

struct Text<'a> {
    content: &'a str,
    class: String,
    route: Vec<u32>,
    /// The number of the fight, from 1.
    number: u32,
    power: u32,
    fight: Fight,
    intent: Option<u32>,
}

fn text<'a, Seed>(seed: impl Grammar<'a, Seed>) -> impl Grammar<'a, (Text<'a>, Seed)> {
    let gauge = |name| {
        part(
            name,
            separated_pair(number(), char(','), number()).map(|(value, max)| Gauge { value, max }),
        )
    };
    let maybe = |name| {
        part(
            name,
            alt((number().map(Some), value(None, tag_no_case("none")))),
        )
    };
    let fight = (
        gauge("health"),
        gauge("mana"),
        part("riposte", number()),
        gauge("monster-health"),
        gauge("monster-mana"),
        maybe("rage"),
        part("turn", number()),
    )
        .map(
            |(health, mana, riposte, foe_health, foe_mana, rage, turn)| Fight {
                health,
                mana,
                foe_health,
                foe_mana,
                rage,
                riposte,
                turn,
            },
        );
    let content = preceded(tag_no_case("content:"), take_till1(|c| c == '/'));
    let route = part("route", separated_list1(char(','), number()));
    (
        content,
        seed,
        part("class", token::text()),
        route,
        part("fight", number()),
        part("power", number()),
        fight,
        maybe("intent"),
    )
        .map(
            |(content, seed, class, route, number, power, fight, intent)| {
                (
                    Text {
                        content,
                        class,
                        route,
                        number,
                        power,
                        fight,
                        intent,
                    },
                    seed,
                )
            },
        )
}

/// Judges what was read, by walking the route up to the current fight.
fn checked(
    Text {
        content,
        class,
        route,
        number,
        power,
        fight,
        intent,
    }: Text,
) -> Result<View, BoardError> {
    let require = BoardError::require;
    let content: Content = content.parse()?;
    let hero = content
        .class(&class)
        .ok_or(BoardError::impossible("no-such-class"))?
        .clone();
    let route: Vec<usize> = route
        .into_iter()
        .map(|number| (number as usize).wrapping_sub(1))
        .collect();
    require(
        route.len() == content.campaign().len()
            && route
                .iter()
                .zip(content.campaign())
                .all(|(monster, stage)| stage.contains(monster)),
        "route-is-not-one-of-the-campaign",
    )?;
    require(
        (1..=route.len()).contains(&(number as usize)),
        "no-such-fight",
    )?;

    let gains = [
        fight.health.max.saturating_sub(hero.max_health()),
        power.saturating_sub(hero.power),
        fight.mana.max.saturating_sub(hero.max_mana()),
    ];
    let choices = ATTRIBUTES.map(|choice| {
        std::iter::repeat_n(
            choice,
            (gains[choice as usize] / hero.growth[choice as usize]) as usize,
        )
    });
    let figures = |hero: &Player| (hero.level, hero.power, hero.max_health(), hero.max_mana());
    let fresh = choices
        .into_iter()
        .flatten()
        .try_fold(View::start(content, hero, route.into()), |view, choice| {
            view.advanced(choice)
        });
    let fresh = fresh
        .filter(|view| figures(&view.hero) == (number, power, fight.health.max, fight.mana.max));
    let fresh = fresh.ok_or(BoardError::impossible("no-level-ups-give-this-hero"))?;

    let (monster, arena) = (&fresh.monster, fresh.arena());
    require(
        (fight.foe_health.max, fight.foe_mana.max) == (monster.max_health(), monster.max_mana()),
        "monster-differs-from-the-content",
    )?;
    require(
        [fight.health, fight.mana, fight.foe_health, fight.foe_mana]
            .iter()
            .all(|gauge| gauge.value <= gauge.max),
        "health-or-mana-above-its-maximum",
    )?;
    require(
        fight
            .rage
            .is_none_or(|turns| arena.can_rage && turns <= arena.traits.rage_turns),
        "rage-out-of-range",
    )?;
    require(
        arena.monster[1]
            .iter()
            .any(|threat| fight.riposte <= threat.amount),
        "riposte-out-of-range",
    )?;
    require(
        (1..=TURN_LIMIT + u32::from(fight.foe_health.value > 0)).contains(&fight.turn),
        "turn-out-of-range",
    )?;
    require(
        fight.health.value > 0 || fight.foe_health.value > 0,
        "both-sides-have-fallen",
    )?;
    let fighting = fight.health.value > 0 && fight.foe_health.value > 0 && fight.turn <= TURN_LIMIT;
    require(
        intent.is_none_or(|number| {
            fighting && (1..=monster.skill_set.len()).contains(&(number as usize))
        }),
        "intent-out-of-range",
    )?;
    Ok(fresh.with_fight(fight, intent.map(|number| number as usize - 1)))
}

impl FromStr for Board {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<Board, BoardError> {
        let (text, seed) = notation::board(
            word,
            text(part("seed", u64)),
            "a board as 'new souls' writes it",
        )?;
        Ok(Board {
            seed,
            run: checked(text)?,
        })
    }
}

impl FromStr for View {
    type Err = BoardError;

    fn from_str(word: &str) -> Result<View, BoardError> {
        checked(notation::board(word, text(success(())), "a view as 'view souls' writes it")?.0)
    }
}

fn write(f: &mut fmt::Formatter, view: &View, seed: Option<u64>) -> fmt::Result {
    let Fight {
        health,
        mana,
        foe_health,
        foe_mana,
        rage,
        riposte,
        turn,
    } = view.fight();
    let gauge = |Gauge { value, max }| format!("{value},{max}");
    let maybe = |number: Option<u32>| number.map_or("none".into(), |number| number.to_string());
    write!(f, "content:{}", view.content)?;
    seed.into_iter()
        .try_for_each(|seed| write!(f, "/seed:{seed}"))?;
    write!(f, "/class:{}/route:", Encoded(view.hero.name()))?;
    list(f, view.route.iter().map(|index| index + 1))?;
    write!(
        f,
        "/fight:{}/power:{}/health:{}/mana:{}/riposte:{riposte}",
        view.stage + 1,
        view.hero.power,
        gauge(health),
        gauge(mana)
    )?;
    write!(
        f,
        "/monster-health:{}/monster-mana:{}/rage:{}",
        gauge(foe_health),
        gauge(foe_mana),
        maybe(rage)
    )?;
    write!(
        f,
        "/turn:{turn}/intent:{}",
        maybe(view.intent.map(|index| index as u32 + 1))
    )
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, &self.run, Some(self.seed))
    }
}

impl fmt::Display for View {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write(f, self, None)
    }
}

impl FromStr for Move {
    type Err = WordError;

    fn from_str(word: &str) -> Result<Move, WordError> {
        let skill = notation::integer().map(|number| Move::Skill(number.max(0).cast_unsigned()));
        let chosen = alt((
            skill,
            value(Move::Guard, tag_no_case("guard")),
            alpha1.map_res(str::parse).map(Move::LevelUp),
        ));
        notation::word(
            word,
            chosen,
            "a skill's number, guard, health, power or mana",
        )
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
