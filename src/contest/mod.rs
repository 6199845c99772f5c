//! Contests as values: who plays whom, what came of it, and who leads. Nothing here starts a program.

pub mod file;
pub mod plan;
pub mod record;
pub mod referee;
pub mod report;
pub mod results;
pub mod schedule;
pub mod standings;
pub mod statistics;
pub mod tables;
