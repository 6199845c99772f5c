//! Where people play: the terminal and the browser.

pub mod terminal;
pub mod web;
