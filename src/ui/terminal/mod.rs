//! `spielzug play`: sets up a new or a saved game, and hands it to the loop in `session.rs`.

mod command;
mod console;
mod save;
mod session;

use crate::{
    game::{
        Limits, Options, Side,
        registry::{Entry, Menu, Position, RustGame},
    },
    text::{Style, WORDING, quoted},
    ui::note,
};
use anyhow::{Context, ensure};
use command::Command;
use console::Console;
use save::Save;
use session::Session;
use std::{fmt, path::PathBuf};

/// What the command line says about a game.
pub struct Setup {
    pub rules: Options,
    /// The person's stone.
    pub stone: Option<String>,
    pub against: Option<Opponent>,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub style: Style,
    pub limits: Limits,
}

/// Who plays the other side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Opponent {
    Person,
    /// The built-in player that has this name.
    Computer(String),
}

impl Opponent {
    pub fn named(name: &str) -> Opponent {
        match name.to_ascii_lowercase().as_str() {
            "human" | "person" | "mensch" => Opponent::Person,
            _ => Opponent::Computer(name.into()),
        }
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Opponent::Person => f.write_str("human"),
            Opponent::Computer(name) => f.write_str(name),
        }
    }
}

/// Plays a game to its end, or until the person quits.
pub fn play(entry: &Entry, setup: Setup) -> anyhow::Result<()> {
    let (setup, saved_board) = match unfinished_game(entry, &setup)? {
        Some((save, board)) => (continuing(setup, save), Some(board)),
        None => (setup, None),
    };
    let (game, person) = seating(entry, setup.stone.as_deref(), setup.against.as_ref())?;
    let opponent = match &setup.against {
        Some(Opponent::Person) => Opponent::Person,
        Some(Opponent::Computer(name)) => Opponent::Computer(
            game.read_player(Some(name))
                .context("--against takes 'human' or a player")?,
        ),
        None => Opponent::Computer(game.read_player(None)?),
    };
    let mut console = Console::open()?;
    let board = match saved_board {
        Some(board) => {
            note(WORDING.say(setup.style, "saved-game-goes-on"));
            board
        }
        None => {
            // Wrong rules are refused before the menu asks for more.
            game.start(&setup.rules, setup.seed)?;
            let Some(rules) = complete_rules(&mut console, entry, &setup)? else {
                return Ok(());
            };
            game.start(&rules, setup.seed)?
        }
    };
    let Setup {
        seed,
        save,
        style,
        limits,
        ..
    } = setup;
    Session {
        game,
        console,
        person,
        opponent,
        seed,
        save,
        style,
        limits,
    }
    .play(board)
}

/// The game that is really played, and the person's side in it.
fn seating(
    entry: &Entry,
    stone: Option<&str>,
    against: Option<&Opponent>,
) -> anyhow::Result<(&'static dyn RustGame, Side)> {
    let Some(stone) = stone else {
        return Ok((entry.game, entry.game.person()));
    };
    let side = entry.game.read_stone(stone).context("--as")?;
    let is_reversed = side != entry.game.person() && against != Some(&Opponent::Person);
    match entry.reversed {
        Some(reversed) if is_reversed => Ok((reversed, reversed.read_stone(stone)?)),
        _ => Ok((entry.game, side)),
    }
}

/// The saved game and its board, if there is one and it is not over.
fn unfinished_game(entry: &Entry, setup: &Setup) -> anyhow::Result<Option<(Save, Position)>> {
    let Some(path) = &setup.save else {
        return Ok(None);
    };
    let Some(save) = Save::read(path)? else {
        return Ok(None);
    };
    ensure!(
        entry.is_called(&save.game),
        "the saved game is one of {}, not of {}",
        quoted(&save.game),
        entry.name()
    );
    let (game, _) = seating(entry, Some(&save.stone), Some(&save.against))?;
    let board = game
        .read_board(&save.board)
        .context("the saved board cannot be used, and is left as it is")?;
    Ok((!board.status().is_over()).then_some((save, board)))
}

/// A saved game keeps its sides and its seed. Only one computer may be swapped for another.
fn continuing(setup: Setup, save: Save) -> Setup {
    let against = match (setup.against, save.against) {
        (Some(given @ Opponent::Computer(_)), Opponent::Computer(_)) => given,
        (_, saved) => saved,
    };
    Setup {
        stone: Some(save.stone),
        against: Some(against),
        seed: save.seed,
        ..setup
    }
}

/// The rules, with the one that the game's menu asks for. `None` if the person quits instead.
fn complete_rules(
    console: &mut Console,
    entry: &Entry,
    setup: &Setup,
) -> anyhow::Result<Option<Options>> {
    let rules = setup.rules.clone();
    let Some(menu) = entry.menu.and_then(|menu| menu(&rules, setup.style)) else {
        return Ok(Some(rules));
    };
    let value = choose(console, &menu, setup.style)?;
    Ok(value.map(|value| rules.with(menu.rule, value)))
}

/// Asks until the person names one of the menu's values, or its number.
fn choose<'a>(
    console: &mut Console,
    menu: &'a Menu,
    style: Style,
) -> anyhow::Result<Option<&'a str>> {
    console.show(&menu.text)?;
    let prompt = WORDING.say_with(style, "menu-prompt", &[("count", &menu.values.len())]);
    while let Some(entry) = console.ask(&prompt)? {
        for (value, number) in menu.values.iter().zip(1_usize..) {
            if entry.parse() == Ok(number) || value.eq_ignore_ascii_case(&entry) {
                return Ok(Some(value));
            }
        }
        if Command::read(&entry) == Some(Command::Quit) {
            break;
        }
        console.tell(&WORDING.say(style, "menu-advice"))?;
    }
    Ok(None)
}
