//! `spielzug.mastermind`.

use crate::{
    binding::{self, Binding},
    classes::{board_class, view_class},
    methods,
    values::{Enum, Object},
};
use pyo3::{IntoPyObjectExt, prelude::*};
use spielzug::{
    Game, Show,
    mastermind::{self, Row},
};

static STONES: Enum = Enum::new("spielzug.mastermind", "Stone");

board_class!(mastermind::Board, "spielzug.mastermind");
view_class!(mastermind::Board, "spielzug.mastermind");

impl Binding for mastermind::Board {
    const STONE_ENUM: &'static Enum = &STONES;

    fn view_object(py: Python<'_>, view: mastermind::View) -> PyResult<Object<'_>> {
        View(view).into_bound_py_any(py)
    }
}

#[pymethods]
impl View {
    /// The length of a code.
    #[getter]
    fn pins(&self) -> usize {
        self.0.rules().pins()
    }

    /// The highest colour.
    #[getter]
    fn colors(&self) -> usize {
        self.0.rules().colors()
    }

    /// How often the breaker may guess in all.
    #[getter]
    fn guesses(&self) -> usize {
        self.0.rules().guesses()
    }

    /// Each guess so far, with its exact and its misplaced pins.
    fn rows(&self) -> Vec<(String, u8, u8)> {
        let tuple = |Row {
                         guess, feedback, ..
                     }| (guess.to_string(), feedback.exact, feedback.misplaced);
        self.0.rows().map(tuple).collect()
    }

    /// The codes that agree with every row, from the lowest.
    fn possible_codes(&self) -> Vec<String> {
        self.0
            .possible_codes()
            .map(|code| code.to_string())
            .collect()
    }
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("MastermindBoard", module.py().get_type::<Board>())?;
    module.add("MastermindView", module.py().get_type::<View>())?;
    module.add("mastermind_spielzug", function_object(module)?)
}
