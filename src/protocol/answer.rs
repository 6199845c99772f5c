//! The answers about a game, written once for all games.

use super::{Fault, Settings, request::Question};
use crate::{
    game::{self, BoardError, Game, Message, OptionError, Options, Strategy, notation::with_pairs},
    games::connect_four::{self, Solver},
    text::WordError,
};
use std::{fmt::Display, str::FromStr};

type Answer = Result<String, Fault>;

pub const fn for_game<G: Game>() -> fn(Question, &Options, &Settings) -> Answer {
    answer::<G>
}

fn answer<G: Game>(question: Question, options: &Options, settings: &Settings) -> Answer {
    match question {
        Question::New => Ok(format!(
            "= {}",
            G::start(
                &settings.rules::<G>(options.without("seed")),
                seed(options)?.unwrap_or(settings.seed)
            )?
        )),
        Question::Spielzug {
            board,
            stone,
            chosen,
        } => spielzug::<G>(board, stone, chosen, options, settings),
        Question::Status { board } => {
            let board: G = board.parse()?;
            Ok(with_pairs(format!("= {}", board.status()), board.figures()))
        }
        Question::Moves { board } => Ok(listed(board.parse::<G>()?.legal_moves())),
        Question::View { board, stone } => Ok(format!(
            "= {}",
            board.parse::<G>()?.view(word("STONE", stone)?)
        )),
        Question::Describe { view, stone } => Ok(with_pairs(
            "=".into(),
            G::describe(
                &view.parse()?,
                word("STONE", stone)?,
                options.flag("odds")?.unwrap_or(false),
            ),
        )),
        Question::Choose { view, stone } => {
            let (view, stone) = (view.parse()?, word("STONE", stone)?);
            let (player, seed) = (
                player::<G>(options, settings)?,
                seed(options)?.unwrap_or(settings.seed),
            );
            let chosen = player.choose(&view, stone, seed, &settings.limits);
            chosen.map(|chosen| format!("= {chosen}")).ok_or_else(|| {
                Fault::NoMove(format!("the game is over, or {stone} is not to move"))
            })
        }
        Question::Solve { board } => Ok(format!(
            "= {}",
            solver::<G>(settings)?.solve(&board.parse()?)?
        )),
        Question::Analyze { board } => {
            let scores = solver::<G>(settings)?.analyze(&board.parse()?)?;
            Ok(listed(scores.into_iter().map(|score| {
                score.map_or("-".into(), |score| score.to_string())
            })))
        }
    }
}

fn spielzug<G: Game>(
    text: &str,
    stone: &str,
    chosen: &str,
    options: &Options,
    settings: &Settings,
) -> Answer {
    let stone: Option<G::Stone> = (!stone.eq_ignore_ascii_case("leer"))
        .then(|| word("STONE", stone))
        .transpose()?;
    let given: Option<G::Move> = (chosen != "0").then(|| word("MOVE", chosen)).transpose()?;
    let (seed, computer) = (
        seed(options)?,
        options.flag("computer")?.unwrap_or(true) && given.is_none(),
    );
    // The default player may belong to another game, which matters only if it has to move.
    let player = (computer || options.get("player").is_some())
        .then(|| player::<G>(options, settings))
        .transpose()?;
    let board: G = match text.parse() {
        Err(BoardError::Impossible { reason }) => {
            return Ok(format!(
                "= {text} 0 {} reason={reason}",
                Message::Impossible
            ));
        }
        board => board?,
    };
    let choose = |stone| {
        player.filter(|_| computer)?.choose(
            &board.view(stone),
            stone,
            seed.unwrap_or(board.seed()),
            &settings.limits,
        )
    };
    Ok(
        match game::turn(&board, stone, |stone| given.or_else(|| choose(stone))) {
            (next, Some(played), message) => with_pairs(
                format!("= {next} {played} {message}"),
                next.details(&board, played),
            ),
            (same, None, message) => format!("= {same} 0 {message}"),
        },
    )
}

fn word<T: FromStr<Err = WordError>>(place: &str, word: &str) -> Result<T, Fault> {
    word.parse()
        .map_err(|cause| Fault::Syntax(format!("{place}: {cause}")))
}

fn seed(options: &Options) -> Result<Option<u64>, OptionError> {
    options.number("seed", 0..=u64::MAX)
}

pub fn player<G: Game>(options: &Options, settings: &Settings) -> Result<G::Computer, OptionError> {
    let name = options.get("player").or(settings.player.as_deref());
    name.map_or(Ok(G::Computer::BEST), str::parse)
        .map_err(|cause| OptionError::Value {
            key: "player",
            cause,
        })
}

fn solver<G: Game>(settings: &Settings) -> Result<Solver, Fault> {
    let solver = (G::NAME == connect_four::Board::NAME).then(|| Solver::new(&settings.limits));
    solver.ok_or_else(|| {
        Fault::UnknownGame(format!("only connect4 has exact scores, not {}", G::NAME))
    })
}

fn listed(items: impl IntoIterator<Item: Display>) -> String {
    items
        .into_iter()
        .fold("=".into(), |line, item| line + " " + &item.to_string())
}
