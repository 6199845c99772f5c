//! `spielzug play`: sets up a new or a saved game, and hands it to the loop in `session.rs`.

mod command;
mod console;
mod history;
mod opponent;
mod save;
mod session;

pub use opponent::Opponent;
pub use save::Save;

use crate::{
    contest::BotLimits,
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
use history::History;
use opponent::ReadyOpponent;
use session::Session;
use std::path::PathBuf;

/// What the command line says about a game.
pub struct Setup {
    pub rules: Options,
    /// Whether any of them come from the person.
    pub has_given_rules: bool,
    /// The person's stone.
    pub stone: Option<String>,
    pub against: Option<Opponent>,
    pub seed: u64,
    pub save: Option<PathBuf>,
    pub style: Style,
    pub limits: Limits,
    /// What an opponent may use that is a program.
    pub bot_limits: BotLimits,
}

/// Plays a game to its end, or until the person quits.
pub fn play(entry: &Entry, setup: Setup) -> anyhow::Result<()> {
    let has_rules_or_side = setup.has_given_rules || setup.stone.is_some();
    let (setup, saved) = match unfinished_game(entry, &setup)? {
        Some(save) => (continuing(setup, &save), Some(save)),
        None => (setup, None),
    };
    let (game, person) = game_and_side(entry, setup.stone.as_deref(), setup.against.as_ref())?;
    let opponent = match &setup.against {
        Some(opponent) => opponent.start(game, setup.bot_limits)?,
        None => ReadyOpponent::Computer(game.read_player(None)?),
    };
    let mut console = Console::open()?;
    let history = match saved {
        Some(save) => {
            let board = read_saved_board(game, &save.board)?;
            let checkpoint = read_saved_checkpoint(entry, &save)?;
            note(WORDING.say(setup.style, "saved-game-goes-on"));
            if has_rules_or_side {
                note(WORDING.say(setup.style, "saved-game-keeps-rules"));
            }
            History::resumed(board, checkpoint)
        }
        None => {
            // Wrong rules are refused before the menu asks for more.
            game.start(&setup.rules, setup.seed)?;
            let Some(rules) = complete_rules(&mut console, entry, &setup)? else {
                return Ok(());
            };
            History::new(game.start(&rules, setup.seed)?)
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
        reviewer: entry.review,
        checkpoints: entry.checkpoints,
        history,
        console,
        person,
        opponent,
        seed,
        save,
        style,
        limits,
    }
    .play()
}

/// The game that is really played, and the person's side in it.
fn game_and_side(
    entry: &Entry,
    stone: Option<&str>,
    against: Option<&Opponent>,
) -> anyhow::Result<(&'static dyn RustGame, Side)> {
    let Some(stone) = stone else {
        return Ok((entry.game, entry.game.person()));
    };
    let side = entry.game.read_stone(stone).context("--as")?;
    let is_against_computer = matches!(against, None | Some(Opponent::Computer(_)));
    match entry.reversed {
        Some(reversed) if is_against_computer && side != entry.game.person() => {
            Ok((reversed, reversed.read_stone(stone)?))
        }
        _ => Ok((entry.game, side)),
    }
}

fn read_saved_board(game: &dyn RustGame, text: &str) -> anyhow::Result<Position> {
    game.read_board(text)
        .context("the saved board cannot be used, and is left as it is")
}

fn read_saved_checkpoint(entry: &Entry, save: &Save) -> anyhow::Result<Option<Position>> {
    let Some(text) = &save.checkpoint else {
        return Ok(None);
    };
    let unusable = "the saved checkpoint cannot be used, and is left as it is";
    let board = entry.game.read_board(text).context(unusable)?;
    let is_checkpoint = entry
        .checkpoints
        .is_some_and(|checkpoints| (checkpoints.is_checkpoint)(&board));
    ensure!(is_checkpoint, "{unusable}: that board is no checkpoint");
    Ok(Some(board))
}

/// The saved game, if there is one that is not over, or that can go on from a checkpoint.
fn unfinished_game(entry: &Entry, setup: &Setup) -> anyhow::Result<Option<Save>> {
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
    let (game, _) = game_and_side(entry, Some(&save.stone), Some(&save.against))?;
    let board = read_saved_board(game, &save.board)?;
    let can_go_on = !board.status().is_over() || save.checkpoint.is_some();
    Ok(can_go_on.then_some(save))
}

/// A saved game keeps its sides and its seed. Only a computer or a program may be swapped for another.
fn continuing(setup: Setup, save: &Save) -> Setup {
    let against = match setup.against {
        Some(given) if given != Opponent::Person && save.against != Opponent::Person => given,
        _ => save.against.clone(),
    };
    Setup {
        stone: Some(save.stone.clone()),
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
    while let Some(input) = console.ask(&prompt)? {
        let is_typed = |word: &str| word.to_lowercase() == input.to_lowercase();
        for ((value, name), number) in menu.values.iter().zip(&menu.names).zip(1_usize..) {
            if input.parse() == Ok(number) || is_typed(value) || is_typed(name) {
                return Ok(Some(value));
            }
        }
        match Command::read(&input) {
            Some(Command::Quit) => break,
            Some(Command::Hint) => console.tell(&menu.hint)?,
            _ => console.tell(&WORDING.say(style, "menu-advice"))?,
        }
    }
    Ok(None)
}
