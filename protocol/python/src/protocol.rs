//! The line protocol.

use crate::search;
use pyo3::prelude::*;
use spielzug::{
    Limits,
    protocol::{self, Question, Request, Settings},
};

/// The reply to one line of the protocol, or None for an empty line or a comment.
/// The `seed` is for a `new` or `choose` that has no `seed=`.
#[pyfunction]
#[pyo3(signature = (line, *, seed = 0))]
fn reply(py: Python, line: &str, seed: u64) -> PyResult<Option<String>> {
    if line.trim().contains('\n') {
        return Err(crate::values::value_error("one line at a time"));
    }
    let request = Request::read(line).and_then(Result::ok);
    let time = request.and_then(|request| request.search_time());
    search::run(py, Limits::default(), time, |limits| {
        let settings = Settings::default()
            .with_seed(seed)
            .with_limits(limits.clone());
        protocol::reply(line, &settings)
    })
}

/// The words of a request that a bot needs: the command, and for `choose` the game, the view and the stone.
/// A line that is no request is `["error"]`, any other request `["other"]`, and a comment has none.
#[pyfunction]
fn read_request(line: &str) -> Vec<&str> {
    match Request::read(line) {
        None => Vec::new(),
        Some(Err(_)) => vec!["error"],
        Some(Ok(Request::Hello)) => vec!["hello"],
        Some(Ok(Request::Quit)) => vec!["quit"],
        Some(Ok(Request::Game {
            game,
            question: Question::Choose { view, stone },
            ..
        })) => vec!["choose", game, view, stone],
        Some(Ok(_)) => vec!["other"],
    }
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(reply, module)?)?;
    module.add_function(wrap_pyfunction!(read_request, module)?)
}
