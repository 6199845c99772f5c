//! Marks a student's program: its rules against ours, and its moves by their reviews.
//!
//! A *call* asks the program's own `spielzug` for one move. Each call belongs to a *topic*, such as
//! "message 4", and a program passes a topic if none of its failures has that cause.

mod blame;
pub mod call;
mod calls;
pub mod rules;
pub mod sample;
mod shrink;
pub mod strategy;
