//! Python's values for what all games share: enums, rules and errors.

use pyo3::{
    exceptions::PyValueError,
    import_exception,
    prelude::*,
    sync::PyOnceLock,
    types::{PyBool, PyDict, PyList, PyTuple},
};
use spielzug::{Message, Options, Style};
use std::{fmt::Display, str::FromStr};

import_exception!(spielzug, IllegalMoveError);
import_exception!(spielzug, OutOfReachError);

pub type Object<'py> = Bound<'py, PyAny>;

static MESSAGES: Enum = Enum::new("spielzug", "Message");

/// An enum that is written in Python. Its members are looked up once, since each move needs them.
pub struct Enum {
    module: &'static str,
    name: &'static str,
    members: PyOnceLock<Vec<Py<PyAny>>>,
}

impl Enum {
    pub const fn new(module: &'static str, name: &'static str) -> Enum {
        Enum {
            module,
            name,
            members: PyOnceLock::new(),
        }
    }

    pub fn member<'py>(&self, py: Python<'py>, index: usize) -> PyResult<&Object<'py>> {
        let members = self.members.get_or_try_init(py, || {
            let class = py.import(self.module)?.getattr(self.name)?;
            py.get_type::<PyList>().call1((class,))?.extract()
        })?;
        Ok(members[index].bind(py))
    }
}

pub fn message(py: Python<'_>, message: Message) -> PyResult<Object<'_>> {
    MESSAGES.member(py, message.code() as usize).cloned()
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn game_over() -> PyErr {
    IllegalMoveError::new_err("the game is over")
}

/// Reads a value of the library from its text, which may have a line end behind it.
pub fn parse<T: FromStr<Err: Display>>(text: &str) -> PyResult<T> {
    text.trim().parse().map_err(value_error)
}

/// As in the protocol, English stands in for a language that has no catalogue.
pub fn style(lang: &str) -> Style {
    lang.parse().map(Style::plain).unwrap_or_default()
}

/// The protocol's `class=knight extra-shot=no` for the arguments `class_="knight", extra_shot=False`.
pub fn rules(arguments: Option<&Bound<PyDict>>) -> PyResult<Options> {
    let mut rules = Options::new();
    for (name, value) in arguments.into_iter().flatten() {
        let key = name
            .str()?
            .to_str()?
            .trim_end_matches('_')
            .replace('_', "-");
        rules = rules.with(&key, &rule_text(&value)?);
    }
    Ok(rules)
}

fn rule_text(value: &Object) -> PyResult<String> {
    if let Ok(flag) = value.cast::<PyBool>() {
        return Ok(if flag.is_true() { "yes" } else { "no" }.into());
    }
    if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
        let items = value.try_iter()?.map(|item| item?.str()?.extract());
        return Ok(items.collect::<PyResult<Vec<String>>>()?.join(","));
    }
    value.str()?.extract()
}
