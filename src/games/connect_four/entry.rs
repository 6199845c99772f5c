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
        scores: Some(Scores { solve, analyze }),
        review: Some(registry::review::<Board>),
        examiner: Some(&examiner::Lines),
        page: Some(Page {
            files: &PAGE,
            wording: &wording::FILES,
        }),
        ..Entry::of::<Board>()
    }
}

fn solve(board: &str, limits: &Limits, style: Option<Style>) -> Result<i32, NoScore> {
    let board = board.parse().map_err(NoScore::Board)?;
    let score = Solver::new(limits).solve(&board);
    score.map_err(|cause| no_score(cause, style))
}

fn analyze(
    board: &str,
    limits: &Limits,
    style: Option<Style>,
) -> Result<Vec<Option<i32>>, NoScore> {
    let board = board.parse().map_err(NoScore::Board)?;
    let scores = Solver::new(limits).analyze(&board);
    scores.map_err(|cause| no_score(cause, style))
}

fn no_score(cause: SolveError, style: Option<Style>) -> NoScore {
    match (cause, style) {
        (SolveError::GameOver, _) => NoScore::GameOver,
        (_, Some(style)) => NoScore::OutOfReach(why_unknown(cause, style)),
        (_, None) => NoScore::OutOfReach(cause.to_string()),
    }
}
