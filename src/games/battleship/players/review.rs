//! Reviews a shot by its odds of a hit. That is an estimate, since a shot also has a worth for later ones.

use super::shooter::{self, Knowledge};
use crate::{
    game::{
        Limits,
        review::{Certainty::Estimate, Review, Reviewable, Reviewed},
    },
    games::battleship::{
        rules::{Board, Cell, Move, Stone, View},
        wording::WORDING,
    },
    text::Style,
};

/// Odds that are closer than this count as equal.
const TOLERANCE: f64 = 0.01;
/// To give away so much of them is a blunder, and so is a shot where no ship can be.
const BLUNDER: f64 = 0.25;

impl Reviewable for Board {
    /// A ship's place is good only while nobody expects it, so it is not judged.
    fn review(view: &View, stone: Stone, played: Move, limits: &Limits, style: Style) -> Reviewed {
        let Move::Shoot(shot) = played else {
            return Ok(None);
        };
        let rules = view.rules();
        let knowledge = Knowledge::new(&rules, view.field(stone.other()));
        let by_place = shooter::shown_odds(&knowledge, &limits.stop);
        let by_cell = knowledge.sum_by_cell(&by_place);
        let odds = |cell: Cell| by_cell[cell.index()].min(1.0);
        let best = shooter::top_cells(knowledge.unshot, &by_cell)
            .iter()
            .next()
            .unwrap_or(shot);
        let loss = odds(best) - odds(shot);
        if !knowledge.covered().contains(shot) {
            let text =
                WORDING.say_with(style, "review-wasted", &[("cell", &shot), ("best", &best)]);
            return Ok(Some(Review::of_mistake(true, best, loss, Estimate, text)));
        }
        // The player `best` gives up some odds for what a hit would reveal, and wins by it.
        if loss < TOLERANCE || shooter::is_worthwhile(&knowledge, &by_place, shot) {
            return Ok(Some(Review::of_best(played, Estimate, style)));
        }
        let [had, could] = [shot, best].map(|cell| style.decimal(100.0 * odds(cell), 0));
        let text = WORDING.say_with(
            style,
            "review-shot",
            &[
                ("cell", &shot),
                ("odds", &had),
                ("best", &best),
                ("best-odds", &could),
            ],
        );
        let is_blunder = loss >= BLUNDER || odds(shot) == 0.0;
        Ok(Some(Review::of_mistake(
            is_blunder, best, loss, Estimate, text,
        )))
    }
}
