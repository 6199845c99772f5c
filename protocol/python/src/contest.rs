//! A match in this process, between Python functions and built-in players.

use crate::{
    binding::{self, Binding},
    search,
    values::{self, Object},
};
use pyo3::{prelude::*, types::PyDict};
use spielzug::{
    Limits, Strategy,
    contest::{Match, MatchResult},
};
use std::cell::RefCell;

/// What `spielzug.match` hands over. It has checked all that the library does not.
#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub struct MatchArguments {
    names: [String; 2],
    players: [Py<PyAny>; 2],
    games: u32,
    seed: u64,
    opening: String,
    rules: Py<PyDict>,
}

/// The standings as text and as JSON, and each record as JSON.
pub type Played = (String, String, Vec<String>);

enum Player<'a, G: Binding> {
    BuiltIn(G::Computer),
    Function(&'a Py<PyAny>),
}

impl<'a, G: Binding> Player<'a, G> {
    fn read(py: Python, player: &'a Py<PyAny>) -> PyResult<Self> {
        match player.extract::<&str>(py) {
            Ok(name) => values::parse(name).map(Player::BuiltIn),
            Err(_) => Ok(Player::Function(player)),
        }
    }

    fn choose(
        &self,
        view: &G::View,
        stone: G::Stone,
        seed: u64,
        limits: &Limits,
    ) -> PyResult<Option<G::Move>> {
        match self {
            Player::BuiltIn(player) => Ok(player.choose(view, stone, seed, limits)),
            Player::Function(bot) => {
                Python::attach(|py| ask::<G>(bot.bind(py), view.clone(), stone))
            }
        }
    }
}

/// The move of a Python function. `None` loses the game, as an illegal move does; what has not even
/// the form of a move is an exception.
pub fn ask<G: Binding>(bot: &Object, view: G::View, stone: G::Stone) -> PyResult<Option<G::Move>> {
    let py = bot.py();
    let chosen = bot.call1((
        G::view_object(py, view)?,
        binding::stone_object::<G>(py, stone)?,
    ))?;
    if chosen.is_none() {
        return Ok(None);
    }
    binding::read_move::<G>(&chosen).map(Some)
}

pub fn play<G: Binding>(py: Python, arguments: MatchArguments) -> PyResult<Played> {
    let ([a, b], [name_a, name_b]) = (&arguments.players, &arguments.names);
    let players = [Player::<G>::read(py, a)?, Player::read(py, b)?];
    let contest = Match::<G>::new(arguments.games)
        .with_names(name_a, name_b)
        .with_seed(arguments.seed)
        .with_opening(values::parse(&arguments.opening)?)
        .with_rules(values::rules(Some(arguments.rules.bind(py)))?);
    let result = search::run(py, Limits::default(), None, |limits| {
        play_until_exception(&contest, &players, limits)
    })??;

    let standings = serde_json::to_string(&result.standings).map_err(values::value_error)?;
    let records = result.records.iter().map(serde_json::to_string);
    let records = records
        .collect::<Result<_, _>>()
        .map_err(values::value_error)?;
    Ok((result.standings.to_string(), standings, records))
}

/// A `Match` cannot be broken off. So after an exception or Ctrl-C nobody moves any more, which ends each
/// remaining game at once.
fn play_until_exception<G: Binding>(
    contest: &Match<G>,
    [a, b]: &[Player<G>; 2],
    limits: &Limits,
) -> PyResult<MatchResult> {
    let exception = RefCell::new(None);
    let next_move = |player: &Player<G>, view: &G::View, stone, seed| {
        if exception.borrow().is_some() || limits.is_stopped() {
            return None;
        }
        match player.choose(view, stone, seed, limits) {
            Ok(chosen) => chosen,
            Err(raised) => {
                exception.replace(Some(raised));
                None
            }
        }
    };
    let result = contest.play(
        &mut |view: &G::View, stone, seed| next_move(a, view, stone, seed),
        &mut |view: &G::View, stone, seed| next_move(b, view, stone, seed),
    );
    match exception.take() {
        Some(raised) => Err(raised),
        None => result.map_err(values::value_error),
    }
}
