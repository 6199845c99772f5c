//! `spielzug.battleship`.

use crate::{
    binding::{self, Binding},
    classes::{board_class, view_class},
    methods,
    values::{Enum, Object},
};
use pyo3::{IntoPyObjectExt, prelude::*};
use spielzug::{
    Game, Show,
    battleship::{self, Field, Outcome, Ship, Shot},
};

static STONES: Enum = Enum::new("spielzug.battleship", "Stone");

board_class!(battleship::Board, "spielzug.battleship");
view_class!(battleship::Board, "spielzug.battleship");

impl Binding for battleship::Board {
    const STONE_ENUM: &'static Enum = &STONES;

    fn view_object(py: Python<'_>, view: battleship::View) -> PyResult<Object<'_>> {
        View(view).into_bound_py_any(py)
    }
}

impl View {
    fn field(&self, owner: &Object) -> PyResult<&Field> {
        Ok(self
            .0
            .field(binding::read_stone::<battleship::Board>(owner)?))
    }
}

#[pymethods]
impl View {
    /// The number of columns, and of rows.
    #[getter]
    fn size(&self) -> usize {
        self.0.rules().size()
    }

    /// The lengths of the ships, in the order in which they are placed.
    #[getter]
    fn fleet(&self) -> Vec<usize> {
        self.0
            .rules()
            .fleet()
            .iter()
            .map(|&length| length.into())
            .collect()
    }

    /// How close two ships may lie: "never", "corners" or "allowed".
    #[getter]
    fn touching(&self) -> String {
        self.0.rules().touching().to_string()
    }

    /// Whether a side shoots again after a hit.
    #[getter]
    fn extra_shot(&self) -> bool {
        self.0.rules().extra_shot()
    }

    /// Whether ships are still to be placed.
    #[getter]
    fn is_placing(&self) -> bool {
        self.0.is_placing()
    }

    /// The cells of each ship of this owner. Those of the other side are hidden, and left out.
    fn ships(&self, owner: &Object) -> PyResult<Vec<Vec<String>>> {
        let cells = |ship: Ship| ship.segments().map(|cell| cell.to_string()).collect();
        Ok(self.field(owner)?.ships().map(cells).collect())
    }

    /// The shots at the field of this owner, in order. Each is a cell; "miss", "hit" or "sunk"; and the
    /// length of the ship that it has sunk, or 0.
    fn shots_at(&self, owner: &Object) -> PyResult<Vec<(String, &'static str, u8)>> {
        let tuple = |Shot { cell, outcome, .. }| match outcome {
            Outcome::Miss => (cell.to_string(), "miss", 0),
            Outcome::Hit => (cell.to_string(), "hit", 0),
            Outcome::Sunk(length) => (cell.to_string(), "sunk", length),
        };
        Ok(self.field(owner)?.shots().map(tuple).collect())
    }
}

pub fn add_to(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("BattleshipBoard", module.py().get_type::<Board>())?;
    module.add("BattleshipView", module.py().get_type::<View>())?;
    module.add("battleship_spielzug", function_object(module)?)
}
