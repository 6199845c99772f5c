//! How a game's stones and moves look in Python.

use crate::values::{self, Enum, Object};
use pyo3::{
    IntoPyObjectExt,
    exceptions::PyTypeError,
    prelude::*,
    types::{PyBool, PyString},
};
use spielzug::{Show, Side, Style, ViewRules};

/// The move that lets the computer choose.
const COMPUTER: &str = "0";

pub trait Binding: Show<View: Send + Sync> + ViewRules {
    /// The enum `Stone` of the game's module, with its members in the order of `STONES`.
    const STONE_ENUM: &'static Enum;

    /// An object of the game's class for views.
    fn view_object(py: Python<'_>, view: Self::View) -> PyResult<Object<'_>>;

    /// By default a move is its text, and no move is `None`.
    fn move_object(py: Python<'_>, chosen: Option<Self::Move>) -> PyResult<Object<'_>> {
        chosen
            .map(|chosen| chosen.to_string())
            .into_bound_py_any(py)
    }

    /// `None` stands for the computer's choice.
    fn read_choice(value: &Object) -> PyResult<Option<Self::Move>> {
        move_from_text::<Self>(value)
    }

    /// The board for a notebook.
    fn html(&self) -> String {
        let drawing = self.draw(Self::PERSON, Style::default());
        let escaped = drawing.replace('&', "&amp;").replace('<', "&lt;");
        format!("<pre>{}</pre>", escaped.trim_matches('\n'))
    }
}

/// Reads a string or a whole number, also one of NumPy's.
pub fn move_from_text<G: Binding>(value: &Object) -> PyResult<Option<G::Move>> {
    if value.is_none() {
        return Ok(None);
    }
    let text = match value.cast::<PyString>() {
        Ok(text) => text.clone(),
        Err(_) => whole_number(value)?.str()?,
    };
    match text.to_str()?.trim() {
        COMPUTER => Ok(None),
        text => values::parse(text).map(Some),
    }
}

fn whole_number<'py>(value: &Object<'py>) -> PyResult<Object<'py>> {
    match value.call_method0("__index__") {
        Ok(number) if !value.is_instance_of::<PyBool>() => Ok(number),
        _ => Err(PyTypeError::new_err(format!(
            "a move is a string or a whole number, not {}",
            value.get_type().name()?
        ))),
    }
}

/// A move where the computer cannot be asked for one.
pub fn read_move<G: Binding>(value: &Object) -> PyResult<G::Move> {
    G::read_choice(value)?.ok_or_else(|| {
        values::IllegalMoveError::new_err(format!(
            "{value} is not a move; the first column or skill is 1, and choose() gives the computer's move"
        ))
    })
}

pub fn stone_object<G: Binding>(py: Python<'_>, stone: G::Stone) -> PyResult<Object<'_>> {
    let index = Side::of::<G>(stone) as usize;
    G::STONE_ENUM.member(py, index).cloned()
}

/// Reads a member of the game's enum, or a stone's name.
pub fn read_stone<G: Binding>(value: &Object) -> PyResult<G::Stone> {
    for (index, stone) in G::STONES.into_iter().enumerate() {
        if value.is(G::STONE_ENUM.member(value.py(), index)?) {
            return Ok(stone);
        }
    }
    values::parse(value.str()?.to_str()?)
}
