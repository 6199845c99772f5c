//! The native part of the Python package, `spielzug._native`. The modules in `../spielzug` give its
//! classes their public names, and `_native.pyi` there has their types.
//!
//! The comments on methods are their docstrings, and so speak of Python's values.

mod batch;
mod battleship;
mod binding;
mod classes;
mod connect_four;
mod contest;
mod mastermind;
mod methods;
mod protocol;
mod search;
mod souls;
mod values;

use pyo3::prelude::*;

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    connect_four::add_to(module)?;
    mastermind::add_to(module)?;
    battleship::add_to(module)?;
    souls::add_to(module)?;
    batch::add_to(module)?;
    protocol::add_to(module)
}
