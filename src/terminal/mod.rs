//! `spielzug play`: sets up a game for the one loop that serves all games.

mod console;
mod save;
mod sitting;

use crate::{
    Limits, Options, Status, Strategy,
    games::{self, each_game},
    screen::{Menu, Screen, Style, say},
};
use anyhow::{Context, anyhow, ensure};
use console::Console;
use save::Save;
use sitting::Sitting;
use std::path::PathBuf;

/// The name of the opponent that is a second person.
const HUMAN: &str = "human";

pub struct Setup {
    pub rules: Options,
    pub side: Option<String>,
    pub against: Option<String>,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub style: Style,
    pub limits: Limits,
}

pub fn play(game: &str, setup: Setup) -> anyhow::Result<()> {
    const fn entry<G: Screen>() -> fn(Setup) -> anyhow::Result<()> {
        resume::<G>
    }
    each_game!(entry)[games::index(game).map_err(|cause| anyhow!(cause))?](setup)
}

/// Takes side, opponent and seed from a saved game, unless that is over.
fn resume<G: Screen>(setup: Setup) -> anyhow::Result<()> {
    let Some(save) = setup.save.as_deref().map(Save::read).transpose()?.flatten() else {
        return seat::<G>(setup, None);
    };
    ensure!(
        save.game.eq_ignore_ascii_case(G::NAME),
        "the saved game is one of {}, not of {}",
        crate::error::quoted(&save.game),
        G::NAME
    );
    let over = if is_reversed::<G>(Some(&save.side), Some(&save.against))? {
        is_over::<G::Reversed>(&save.board)
    } else {
        is_over::<G>(&save.board)
    };
    if over.context("the saved board cannot be used, and is left as it is")? {
        return seat::<G>(setup, None);
    }
    let against = setup
        .against
        .filter(|name| !is_human(name) && !is_human(&save.against))
        .unwrap_or(save.against);
    seat::<G>(
        Setup {
            side: Some(save.side),
            against: Some(against),
            seed: save.seed,
            ..setup
        },
        Some(&save.board),
    )
}

fn is_over<G: Screen>(board: &str) -> anyhow::Result<bool> {
    Ok(!matches!(board.parse::<G>()?.status(), Status::Turn(_)))
}

fn is_human(name: &str) -> bool {
    [HUMAN, "person", "mensch"]
        .iter()
        .any(|human| human.eq_ignore_ascii_case(name))
}

fn side<G: Screen>(name: Option<&str>) -> anyhow::Result<G::Stone> {
    name.map_or(Ok(G::PERSON), str::parse).context("--as")
}

fn is_reversed<G: Screen>(name: Option<&str>, against: Option<&str>) -> anyhow::Result<bool> {
    Ok(side::<G>(name)? != G::PERSON && !against.is_some_and(is_human))
}

fn seat<G: Screen>(setup: Setup, saved: Option<&str>) -> anyhow::Result<()> {
    let person = side::<G>(setup.side.as_deref())?;
    if is_reversed::<G>(setup.side.as_deref(), setup.against.as_deref())? {
        begin::<G::Reversed>(setup, person, saved)
    } else {
        begin::<G>(setup, person, saved)
    }
}

fn begin<G: Screen>(setup: Setup, person: G::Stone, saved: Option<&str>) -> anyhow::Result<()> {
    let Setup {
        rules,
        against,
        seed,
        save,
        style,
        limits,
        ..
    } = setup;
    let computer = match against {
        Some(name) if is_human(&name) => None,
        Some(name) => Some(
            name.parse()
                .context("--against takes 'human' or a player")?,
        ),
        None => Some(G::Computer::BEST),
    };
    let mut console = Console::open()?;
    let board = match (saved, G::start(&rules, seed)) {
        (Some(board), _) => {
            eprintln!(
                "{}",
                say!(
                    style,
                    "The saved game goes on.",
                    "Das gespeicherte Spiel geht weiter."
                )
            );
            board.parse()?
        }
        (None, start) => match (start?, G::menu(&rules, style)) {
            (board, None) => board,
            (_, Some(menu)) => {
                let Some(value) = choose(&mut console, &menu, style)? else {
                    return Ok(());
                };
                G::start(&rules.with(menu.rule, value), seed)?
            }
        },
    };
    Sitting {
        console,
        person,
        computer,
        seed,
        save,
        style,
        limits,
    }
    .play(board)
}

fn choose<'a>(
    console: &mut Console,
    menu: &'a Menu,
    style: Style,
) -> anyhow::Result<Option<&'a str>> {
    console.show(&menu.text)?;
    while let Some(entry) = console.ask(&say!(
        style,
        "Your choice (1-{}): ",
        "Deine Wahl (1-{}): ",
        menu.values.len()
    ))? {
        let mut numbered = menu.values.iter().zip(1_usize..);
        match numbered.find(|&(value, number)| {
            entry.parse() == Ok(number) || value.eq_ignore_ascii_case(&entry)
        }) {
            Some((value, _)) => return Ok(Some(value)),
            None if sitting::is_quit(&entry) => break,
            None => console.tell(&say!(
                style,
                "Type one of the numbers.",
                "Gib eine der Nummern ein."
            ))?,
        }
    }
    Ok(None)
}
