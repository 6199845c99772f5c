//! `spielzug solve`: a list of positions, solved on all threads and answered in order.

mod position_list;

use super::{flags::SearchFlags, note};
use crate::{
    game::{
        Limits,
        registry::{Registry, Scores},
    },
    host::{lines::Lines, threads},
    text::quoted,
};
use anyhow::{Context, ensure};
use clap::Args;
use position_list::Listed;
use std::{
    fs::File,
    io::{self, Read, Write},
    path::PathBuf,
};

#[derive(Args)]
pub struct Solve {
    /// The positions [default: stdin]
    file: Option<PathBuf>,
    /// Search even where the opening book has the answer
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    search: SearchFlags,
}

/// What is said about one line of the list.
struct Outcome {
    number: u64,
    /// `MOVES SCORE`, or why there is no score.
    result: Result<String, String>,
    remark: Option<String>,
}

impl Solve {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let scores = registry
            .entries()
            .find_map(|entry| entry.scores)
            .context("no game here has exact scores")?;
        let limits = Limits {
            book: !self.no_book,
            ..self.search.limits()
        };
        let failures = match self.file.filter(|path| path != "-") {
            Some(path) => File::open(&path)
                .and_then(|file| solve_all(file, scores, &limits))
                .with_context(|| path.display().to_string())?,
            None => solve_all(io::stdin(), scores, &limits)?,
        };
        ensure!(failures == 0, "no score for {failures} of the lines");
        Ok(())
    }
}

/// Writes `MOVES SCORE` for each position, and gives the number of lines that had no score.
fn solve_all(input: impl Read + Send, scores: Scores, limits: &Limits) -> io::Result<u64> {
    let mut lines = Lines::new(input);
    let mut failures = 0;
    // The solver shares out the threads among its callers, so the last hard position gets them all.
    threads::in_order(
        limits.threads,
        || position_list::next(&mut lines),
        |(number, listed)| solve_line(number, listed, scores, limits),
        |Outcome {
             number,
             result,
             remark,
         }| {
            if let Some(remark) = remark {
                note(format_args!("spielzug: line {number}: {remark}"));
            }
            match result {
                Ok(line) => writeln!(io::stdout(), "{line}")?,
                Err(cause) => {
                    note(format_args!("spielzug: line {number}: {cause}"));
                    failures += 1;
                }
            }
            Ok(())
        },
    )?;
    Ok(failures)
}

fn solve_line(number: u64, listed: Listed, scores: Scores, limits: &Limits) -> Outcome {
    let solve = |position: &str| match (scores.solve)(position, limits, None) {
        Ok(score) => Ok(format!("{position} {score}")),
        Err(cause) => Err(format!("{}: {cause}", quoted(position))),
    };
    let (result, remark) = match listed {
        Listed::Unreadable(cause) => (Err(cause), None),
        Listed::Position(position) => (solve(&position), None),
        Listed::TwoPositions(first, second) => {
            let [position, ignored] = [&first, &second].map(|word| quoted(word));
            let remark = format!("the position is {position}; {ignored} behind it is ignored");
            (solve(&first), Some(remark))
        }
        Listed::TwoDigits(first, second) if is_score_of(&second, &first, scores) => {
            let remark = format!(
                "this is read as the move {first} and its score; two moves are written {first}{second}"
            );
            (solve(&first), Some(remark))
        }
        Listed::TwoDigits(first, second) => (solve(&(first + &second)), None),
    };
    Outcome {
        number,
        result,
        remark,
    }
}

/// Whether `digit` is the score after one move. The book has all of those, so this takes no time.
fn is_score_of(digit: &str, first_move: &str, scores: Scores) -> bool {
    (scores.solve)(first_move, &Limits::default(), None)
        .is_ok_and(|score| score.to_string() == digit)
}
