//! The game's entry in the registry.

use super::{Board, SolveError, Solver, examiner, wording};
use crate::game::{
    Limits,
    registry::{self, Entry, NoScore, Page, Scores},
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

fn solve(board: &str, limits: &Limits) -> Result<i32, NoScore> {
    let board = board.parse().map_err(NoScore::Board)?;
    Solver::new(limits).solve(&board).map_err(no_score)
}

fn analyze(board: &str, limits: &Limits) -> Result<Vec<Option<i32>>, NoScore> {
    let board = board.parse().map_err(NoScore::Board)?;
    Solver::new(limits).analyze(&board).map_err(no_score)
}

fn no_score(cause: SolveError) -> NoScore {
    match cause {
        SolveError::GameOver => NoScore::GameOver,
        _ => NoScore::OutOfReach(cause.to_string()),
    }
}
