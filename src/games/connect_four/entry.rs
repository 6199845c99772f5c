//! The game's entry in the registry.

use super::{Board, SolveError, Solver, examiner, show::why_unknown, wording};
use crate::{
    game::{
        Limits,
        registry::{self, Entry, NoScore, Page, Scores},
    },
    text::Style,
};
use include_dir::{Dir, include_dir};

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/connect_four/page");

pub fn entry() -> Entry {
    Entry {
        scores: Some(Scores {
            solve: |board, limits, style| ask(Solver::solve, board, limits, style),
            outcome: |board, limits, style| ask(Solver::outcome, board, limits, style),
            analyze: |board, limits, style| ask(Solver::analyze, board, limits, style),
            analyze_partially: |board, limits, style| {
                ask(Solver::analyze_partially, board, limits, style)
            },
        }),
        review: Some(registry::review::<Board>),
        examiner: Some(&examiner::Connect4Examiner),
        page: Some(Page {
            files: &PAGE,
            wording: &wording::FILES,
        }),
        ..Entry::of::<Board>()
    }
}

/// Puts one of the solver's questions about the `board` that has this text.
fn ask<T>(
    question: fn(&Solver, &Board) -> Result<T, SolveError>,
    board: &str,
    limits: &Limits,
    style: Option<Style>,
) -> Result<T, NoScore> {
    let board = board.parse().map_err(NoScore::Board)?;
    let answer = question(&Solver::new(limits), &board);
    answer.map_err(|cause| no_score(cause, style))
}

fn no_score(cause: SolveError, style: Option<Style>) -> NoScore {
    match (cause, style) {
        (SolveError::GameOver, _) => NoScore::GameOver,
        (_, Some(style)) => NoScore::OutOfReach(why_unknown(cause, style)),
        (_, None) => NoScore::OutOfReach(cause.to_string()),
    }
}
