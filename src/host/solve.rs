//! `spielzug solve`: a list of Connect Four positions, on all threads, answered in order.

use super::{
    lines::{Line, Lines},
    lock, on_threads,
};
use crate::{game::Limits, games::connect_four::Solver, protocol::grammar, text::quoted};
use std::{
    collections::BTreeMap,
    io::{self, Read, Write},
    sync::Mutex,
};

/// A position, or why a line holds none; with the line's number.
type Task = (u64, Result<String, String>);

/// Results wait here until all before them are out.
#[derive(Default)]
struct Outbox {
    waiting: BTreeMap<u64, Result<String, String>>,
    written: u64,
    failures: u64,
}

impl Outbox {
    fn put(&mut self, index: u64, result: Result<String, String>) -> io::Result<()> {
        self.waiting.insert(index, result);
        while let Some(result) = self.waiting.remove(&self.written) {
            match result {
                Ok(line) => writeln!(io::stdout(), "{line}")?,
                Err(cause) => {
                    writeln!(io::stderr(), "spielzug: {cause}")?;
                    self.failures += 1;
                }
            }
            self.written += 1;
        }
        Ok(())
    }
}

/// Writes `MOVES SCORE` for each position, and gives the number of lines that had no score.
pub fn solve(input: impl Read + Send, limits: &Limits) -> io::Result<u64> {
    let (inbox, outbox) = (
        Mutex::new((Lines::new(input), 0..)),
        Mutex::new(Outbox::default()),
    );
    // The solver shares out the threads among its callers, so the last hard position gets them all.
    let solver = Solver::new(limits);
    let take = || {
        let (lines, indices) = &mut *lock(&inbox);
        io::Result::Ok(next_task(lines)?.zip(indices.next()))
    };
    let work = || {
        while let Some(((number, position), index)) = take()? {
            let result = position.and_then(|position| score(&solver, &position));
            lock(&outbox).put(
                index,
                result.map_err(|cause| format!("line {number}: {cause}")),
            )?;
        }
        io::Result::Ok(())
    };
    on_threads(limits.threads, work)?;
    Ok(lock(&outbox).failures)
}

fn next_task(lines: &mut Lines<impl Read>) -> io::Result<Option<Task>> {
    while let Some(line) = lines.next(|| Ok(()))? {
        let position = match line {
            Line::Text(text) => first_word(text).map(Ok),
            // What follows the position may be in any encoding.
            Line::Invalid(at, start) => match first_word(start) {
                Some(word) if !start.ends_with(&word) => Some(Ok(word)),
                _ if grammar::trimmed(start).starts_with('#') => None,
                _ => Some(Err(format!("byte {at} is not valid UTF-8"))),
            },
            Line::TooLong { comment } => (!comment).then(|| Err("it is longer than 64 KiB".into())),
        };
        if let Some(position) = position {
            return Ok(Some((lines.number, position)));
        }
    }
    Ok(None)
}

/// The first word, or the first cell of a spreadsheet's row. `None` for an empty line or a comment.
fn first_word(line: &str) -> Option<String> {
    let mut words =
        grammar::trimmed(line).split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"'));
    words
        .find(|word| !word.is_empty())
        .filter(|word| !word.starts_with('#'))
        .map(String::from)
}

fn score(solver: &Solver, position: &str) -> Result<String, String> {
    let failure = |cause: &dyn std::error::Error| format!("{}: {cause}", quoted(position));
    let board = position.parse().map_err(|cause| failure(&cause))?;
    Ok(format!(
        "{position} {}",
        solver.solve(&board).map_err(|cause| failure(&cause))?
    ))
}
