//! `spielzug solve`: a list of Connect Four positions, solved on all threads and answered in order.

mod cell_list;
mod comment;
pub(super) mod dialect;
mod fields;
mod header;
mod header_checks;
mod label;
mod listed;
mod move_list;
mod moves;
mod object;
mod position;
mod progress;
pub(super) mod reader;
mod row;
mod token;
mod unreadable;

use super::{flags::SearchFlags, tell};
use crate::{
    contest::time_limit::TimeLimit,
    game::{Limits, Stop},
    games::connect_four::{Board, SolveError, Solver},
    host::{alarm::Alarm, lines::Lines, threads},
    text::quoted,
};
use anyhow::{Context, ensure};
use clap::Args;
use dialect::Dialect;
use listed::Listed;
use progress::Progress;
use reader::Reader;
use std::{
    cell::RefCell,
    fs::File,
    io::{self, Read, Write},
    ops::RangeInclusive,
    path::PathBuf,
    time::Duration,
};
use unreadable::Unreadable;

#[derive(Args)]
pub struct Solve {
    /// The positions [default: stdin]
    file: Option<PathBuf>,
    #[command(flatten)]
    dialect: Dialect,
    /// Give only win, draw or loss for the side to move, which is quicker
    #[arg(long)]
    outcome: bool,
    /// Give up on a position after this time, such as 30s, and at most 1h [default: never]
    #[arg(long, value_name = "TIME")]
    time: Option<TimeLimit>,
    /// Write one line for each line that is read: an empty one for a comment, and `? CAUSE` for a failure
    #[arg(long)]
    every_line: bool,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    search: SearchFlags,
}

/// What is said about one line of the list.
struct Report {
    number: u64,
    output: Output,
    remark: Option<String>,
}

enum Output {
    /// With `POSITION SCORE`.
    Solved(String),
    /// With the cause.
    Failed(String),
    NoPosition,
}

impl Solve {
    pub fn run(self) -> anyhow::Result<()> {
        if let Some(warning) = self.time.and_then(TimeLimit::warning) {
            tell(format_args!("--time: {warning}"));
        }
        let failures = match self.file.as_ref().filter(|path| *path != "-") {
            Some(path) => {
                let name = path.display().to_string();
                self.solve_all(File::open(path).context(name.clone())?, &name)?
            }
            None => self.solve_all(io::stdin(), "stdin")?,
        };
        ensure!(failures == 0, "no score for {failures} of the lines");
        Ok(())
    }

    /// Writes a result for each position, and gives the number of lines that had none.
    fn solve_all(&self, input: impl Read + Send, name: &str) -> anyhow::Result<u64> {
        let limits = Limits {
            book: !self.no_book,
            ..self.search.limits().without_node_limit()
        };
        let progress = Progress::start();
        let mut lines = Lines::new(input);
        let mut reader = Reader::new(self.dialect.clone());
        let next_line = || {
            let number = lines.number() + 1;
            let listed = match lines.next(|| Ok(())).with_context(|| name.to_owned())? {
                Some(line) => Some(reader.read(line, number)),
                None => reader.end().map(|cause| Some(Err(cause))),
            };
            anyhow::Ok(listed.map(|listed| (lines.number(), listed)))
        };
        let mut failures = 0;
        let deliver = |report: Report| {
            failures += u64::from(matches!(report.output, Output::Failed(_)));
            Ok(progress.pause_for(|| self.write(report))?)
        };
        // The solver shares out the threads among its callers, so the last hard position gets them all.
        let work = |(number, listed)| self.report(number, listed, &limits, &progress);
        threads::in_order(limits.threads, next_line, work, deliver)?;
        Ok(failures)
    }

    fn report(
        &self,
        number: u64,
        listed: Option<Result<Listed, Unreadable>>,
        limits: &Limits,
        progress: &Progress,
    ) -> Report {
        let (output, remark) = match listed {
            None => (Output::NoPosition, None),
            Some(Err(cause)) => (Output::Failed(cause.to_string()), None),
            Some(Ok(Listed {
                board,
                name,
                remark,
            })) => {
                let known = RefCell::new(None);
                let answer = self.answer(&board, limits, |range| {
                    progress.show(number, range.clone());
                    known.replace(Some(range));
                });
                progress.end(number);
                let output = match (answer, known.take()) {
                    (Ok(answer), _) => Output::Solved(format!("{name} {answer}")),
                    (Err(cause), None) => Output::Failed(format!("{}: {cause}", quoted(&name))),
                    (Err(cause), Some(range)) => {
                        let known = progress::in_words(&range);
                        Output::Failed(format!("{}: {cause}; {known}", quoted(&name)))
                    }
                };
                (output, remark)
            }
        };
        Report {
            number,
            output,
            remark,
        }
    }

    /// The score or the outcome, within the time for one position.
    fn answer(
        &self,
        board: &Board,
        limits: &Limits,
        progress: impl Fn(RangeInclusive<i32>),
    ) -> Result<String, SolveError> {
        let (mut alarm, stop) = (Alarm::default(), Stop::new());
        if let Some(time) = self.time {
            alarm.raise_within(Duration::from_millis(time.ms), stop.clone());
        }
        let solver = Solver::new(&limits.clone().with_stop(stop));
        if self.outcome {
            Ok(solver.outcome_with_progress(board, progress)?.to_string())
        } else {
            Ok(solver.solve_with_progress(board, progress)?.to_string())
        }
    }

    fn write(
        &self,
        Report {
            number,
            output,
            remark,
        }: Report,
    ) -> io::Result<()> {
        if let Some(remark) = remark {
            tell(format_args!("line {number}: {remark}"));
        }
        if let Output::Failed(cause) = &output {
            tell(format_args!("line {number}: {cause}"));
        }
        match output {
            Output::Solved(line) => writeln!(io::stdout(), "{line}"),
            Output::Failed(cause) if self.every_line => writeln!(io::stdout(), "? {cause}"),
            Output::NoPosition if self.every_line => writeln!(io::stdout()),
            Output::Failed(_) | Output::NoPosition => Ok(()),
        }
    }
}
