//! Where people play: the terminal and the browser.

pub mod style;
pub mod terminal;
pub mod web;

use std::{
    fmt::Display,
    io::{self, Write},
};

/// Writes a line to stderr in the name of the program.
pub fn tell(line: impl Display) {
    note(format_args!("spielzug: {line}"));
}

/// Writes a line to stderr. If that is closed or full, there is nobody left to tell.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
