//! What the methods of a board or a view do, in any game.

use crate::{
    binding::{self, Binding},
    search,
    values::{self, IllegalMoveError, Object, OutOfReachError},
};
use pyo3::{exceptions::PyTypeError, prelude::*, types::PyDict};
use spielzug::{
    Limits, Message, Status, Strategy, Style,
    protocol::{self, Answer, ErrorCode, Question, Request, Settings},
};

pub fn new_board<G: Binding>(
    text: Option<&str>,
    seed: Option<u64>,
    rules: Option<&Bound<PyDict>>,
) -> PyResult<G> {
    match text {
        None => G::start(&values::rules(rules)?, seed.unwrap_or(0)).map_err(values::value_error),
        Some(text) if seed.is_none() && rules.is_none() => values::parse(text),
        Some(_) => Err(PyTypeError::new_err(
            "a board's text holds its rules and its seed, so they cannot be given beside it",
        )),
    }
}

/// The board, the move and the message.
pub fn spielzug<'py, G: Binding>(
    board: &G,
    stone: &Object<'py>,
    choice: &Object<'py>,
) -> PyResult<(G, Object<'py>, Object<'py>)> {
    let py = stone.py();
    let stone = binding::read_stone::<G>(stone)?;
    let chosen = match G::read_choice(choice)? {
        None if board.status() == Status::Turn(stone) => {
            search::run(py, Limits::default(), None, |limits| {
                G::Computer::BEST.choose(&board.view(stone), stone, board.seed(), limits)
            })?
        }
        given => given,
    };
    let (next, played, message) = spielzug::spielzug(board, stone, chosen);
    Ok((
        next,
        G::move_object(py, played)?,
        values::message(py, message)?,
    ))
}

pub fn play<G: Binding>(board: &G, chosen: &Object) -> PyResult<G> {
    let chosen = binding::read_move::<G>(chosen)?;
    board.play(chosen).map_err(|refusal| match refusal {
        Message::NotYourTurn => values::game_over(),
        Message::UsedUp => {
            IllegalMoveError::new_err(board.explain(chosen, refusal, Style::default()))
        }
        // The game's own words for this are meant for somebody who types.
        _ => IllegalMoveError::new_err(format!(
            "{chosen} is not among the legal_moves() now ({}).",
            board.status()
        )),
    })
}

pub fn mover<G: Binding>(status: Status<G::Stone>) -> PyResult<G::Stone> {
    match status {
        Status::Turn(stone) => Ok(stone),
        Status::Won(_) | Status::Draw => Err(values::game_over()),
    }
}

/// Whether these are the texts of a view, and of the stone that is to move in it.
pub fn is_turn<G: Binding>(view: &str, stone: &str) -> bool {
    match (view.parse(), stone.parse()) {
        (Ok(view), Ok(stone)) => G::status_of(&view) == Status::Turn(stone),
        _ => false,
    }
}

pub fn choose<'py, G: Binding>(
    py: Python<'py>,
    view: &G::View,
    player: &str,
    seed: Option<u64>,
    ms: Option<u64>,
) -> PyResult<Object<'py>> {
    // With a fixed default, a player would hide the same code or fleet in every game.
    let seed = match seed {
        Some(seed) => seed,
        None => py
            .import("random")?
            .call_method1("getrandbits", (64,))?
            .extract()?,
    };
    let player: G::Computer = values::parse(player)?;
    let stone = mover::<G>(G::status_of(view))?;
    let chosen = search::run(py, Limits::default(), search::time(ms), |limits| {
        player.choose(view, stone, seed, limits)
    })?;
    match chosen {
        Some(_) => G::move_object(py, chosen),
        None => Err(values::value_error(format!(
            "this is not the view of {stone}, who is to move"
        ))),
    }
}

/// A `spielzug.Review`. The library offers reviews through its protocol.
pub fn review<'py, G: Binding>(
    board: &G,
    played: &Object<'py>,
    ms: Option<u64>,
    lang: &str,
) -> PyResult<Object<'py>> {
    let py = played.py();
    let (board, played) = (
        board.to_string(),
        binding::read_move::<G>(played)?.to_string(),
    );
    let question = Question::Review {
        board: &board,
        played: &played,
    };
    let request = Request::new(G::NAME, question).with("lang", lang);
    let reply = search::run(py, Limits::default(), search::time(ms), |limits| {
        protocol::answer(&request, &Settings::default().with_limits(limits.clone()))
    })?;
    let reply = reply.map_err(|error| match error.code() {
        ErrorCode::OutOfReach => OutOfReachError::new_err(error.text().to_owned()),
        ErrorCode::NoMove => IllegalMoveError::new_err(error.text().to_owned()),
        _ => values::value_error(error.text()),
    })?;
    let Answer::Verdict(verdict) = reply.answer else {
        unreachable!("the answer to a review is a verdict")
    };

    let detail = |key| reply.details.get(key).unwrap_or_default();
    let fields = PyDict::new(py);
    fields.set_item("verdict", verdict.to_string())?;
    fields.set_item(
        "best",
        G::move_object(py, Some(values::parse(detail("best"))?))?,
    )?;
    fields.set_item("loss", values::parse::<f64>(detail("loss"))?)?;
    fields.set_item("text", reply.text().unwrap_or_default())?;
    fields.set_item("is_estimate", detail("estimate") == "yes")?;
    fields.set_item("is_judged", detail("judged") != "no")?;
    py.import("spielzug")?
        .getattr("Review")?
        .call((), Some(&fields))
}

/// The stone that is to move, or `None`.
pub fn turn<G: Binding>(py: Python<'_>, status: Status<G::Stone>) -> PyResult<Option<Object<'_>>> {
    match status {
        Status::Turn(stone) => binding::stone_object::<G>(py, stone).map(Some),
        Status::Won(_) | Status::Draw => Ok(None),
    }
}

pub fn winner<G: Binding>(
    py: Python<'_>,
    status: Status<G::Stone>,
) -> PyResult<Option<Object<'_>>> {
    match status {
        Status::Won(stone) => binding::stone_object::<G>(py, stone).map(Some),
        Status::Turn(_) | Status::Draw => Ok(None),
    }
}

pub fn move_list<G: Binding>(py: Python<'_>, moves: Vec<G::Move>) -> PyResult<Vec<Object<'_>>> {
    let objects = moves
        .into_iter()
        .map(|chosen| G::move_object(py, Some(chosen)));
    objects.collect()
}
