//! The balance of Souls: how often each kind of hero wins against `best` as the monster.
//!
//!     cargo bench --bench souls [-- RUNS [CONTENT [HERO…]]]
//!
//! `CONTENT` is `v1`, `v2` or a content file. The runs have the seeds from 0 up.

mod habit;
mod runs;

use habit::{ATTRIBUTES, habit, hardest_hit};
use runs::{Hero, Tally, best, random};
use spielzug::{
    Game,
    souls::{Board, Content, Move, Stone},
};
use std::{error::Error, fs};

const DEFAULT_RUNS: u64 = 1000;
const DEFAULT_CONTENT: &str = "v2";

const HEROES: [(&str, Hero); 5] = [
    ("habit", habit),
    ("even", habit_with_even_level_ups),
    ("reckless", reckless),
    ("random", random),
    ("best", best),
];

/// The habit, but it raises health, power and mana in turn.
fn habit_with_even_level_ups(board: &Board) -> Move {
    let view = board.view(Stone::Hero);
    if view.is_levelling_up() {
        let earlier_level_ups = view.fights_won() - 1;
        Move::LevelUp(ATTRIBUTES[earlier_level_ups % ATTRIBUTES.len()])
    } else {
        habit(board)
    }
}

/// Levels up as the habit does, but always hits as hard as it can.
fn reckless(board: &Board) -> Move {
    if board.view(Stone::Hero).is_levelling_up() {
        habit(board)
    } else {
        hardest_hit(board).map_or(Move::Guard, |hit| hit.chosen)
    }
}

fn read_content(name: &str) -> Result<Content, Box<dyn Error>> {
    match name.parse() {
        Ok(built_in) => Ok(built_in),
        Err(_) => Ok(Content::from_toml(&fs::read_to_string(name)?)?),
    }
}

fn find_hero(name: &str) -> Result<Hero, String> {
    match HEROES.iter().find(|(known, _)| *known == name) {
        Some(&(_, hero)) => Ok(hero),
        None => Err(format!("there is no hero called {name}")),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds the flag `--bench`.
    let mut arguments = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with("--"));
    let runs = match arguments.next() {
        Some(runs) => runs.parse()?,
        None => DEFAULT_RUNS,
    };
    let content = read_content(arguments.next().as_deref().unwrap_or(DEFAULT_CONTENT))?;
    let mut names: Vec<String> = arguments.collect();
    if names.is_empty() {
        names = HEROES.map(|(name, _)| name.into()).into();
    }

    for name in names {
        let hero = find_hero(&name)?;
        for class in content.classes() {
            let tally = Tally::of(&content, class.name(), hero, 0..runs);
            println!(
                "{name:<8} {:<9} wins {:5.1}%  losses by fight: {:?}, at most {:.0}% in one",
                class.name(),
                tally.percent_won(),
                tally.losses_by_fight,
                tally.percent_lost_in_one_fight(),
            );
        }
    }
    Ok(())
}
