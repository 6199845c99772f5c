//! Reviews a move by its exact score.

use super::{Outlook, SolveError, quick_solver};
use crate::{
    game::{
        Limits,
        review::{Certainty::Exact, NoReview, Review, Reviewable, Reviewed},
    },
    games::connect_four::{
        rules::{Board, Column, Stone},
        show::why_unknown,
        wording::WORDING,
    },
    text::Style,
};

impl Reviewable for Board {
    fn review(board: &Board, _: Stone, played: Column, limits: &Limits, style: Style) -> Reviewed {
        let out_of_reach = |cause: SolveError| NoReview::OutOfReach(why_unknown(cause, style));
        let solver = quick_solver(limits);
        let kept = solver.score_of_move(board, played).map_err(out_of_reach)?;
        let possible = solver.solve(board).map_err(out_of_reach)?;
        if kept == possible {
            return Ok(Some(Review::of_best(played, Exact, style)));
        }
        let best = solver.best_move(board).map_err(out_of_reach)?;
        let changes_outcome = kept.signum() != possible.signum();
        let [before, after] =
            [possible, kept].map(|score| say_outcome(Outlook::of(board, score), style));
        let text = WORDING.say_with(
            style,
            "review-mistake",
            &[
                ("column", &played),
                ("before", &before),
                ("after", &after),
                ("best", &best),
            ],
        );
        let loss = f64::from(possible - kept);
        Ok(Some(Review::of_mistake(
            changes_outcome,
            best,
            loss,
            Exact,
            text,
        )))
    }
}

fn say_outcome(outlook: Outlook, style: Style) -> String {
    match outlook {
        Outlook::WinsIn(moves) => WORDING.say_with(style, "a-win", &[("moves", &moves)]),
        Outlook::LosesIn(moves) => WORDING.say_with(style, "a-loss", &[("moves", &moves)]),
        Outlook::Draw => WORDING.say(style, "a-draw"),
    }
}
