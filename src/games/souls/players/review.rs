//! Reviews a move by the search of `best`, and so as an estimate.

use super::{best_by, level_up, search::Search};
use crate::{
    game::{
        Limits, Stop,
        review::{Certainty::Estimate, Review, Reviewable, Reviewed},
    },
    games::souls::{
        rules::{ATTRIBUTES, Board, Move, Stone, View},
        show::move_name,
        wording::WORDING,
    },
    text::Style,
};

/// In the search's values, 1 is about the hero's whole health, and a fight that is lost instead of won
/// costs 1 or more. Values that are closer than this count as equal.
const TOLERANCE: f64 = 0.02;
const BLUNDER: f64 = 0.5;

impl Reviewable for Board {
    fn review(view: &View, stone: Stone, played: Move, limits: &Limits, style: Style) -> Reviewed {
        let move_values = move_values(view, stone, &limits.stop);
        let own = move_values.iter().find(|(chosen, _)| *chosen == played);
        let (Some(&(_, own)), Some((best, highest))) = (
            own,
            best_by(move_values.iter().copied(), |(_, value)| value),
        ) else {
            return Ok(None);
        };
        let loss = highest - own;
        if loss < TOLERANCE {
            return Ok(Some(Review::of_best(played, Estimate, style)));
        }
        let is_blunder = loss >= BLUNDER;
        let id = if is_blunder {
            "review-much-worse"
        } else {
            "review-worse"
        };
        let [played_name, best_name] =
            [played, best].map(|chosen| move_name(view, stone, chosen, style));
        let text = WORDING.say_with(style, id, &[("move", &played_name), ("best", &best_name)]);
        Ok(Some(Review::of_mistake(
            is_blunder, best, loss, Estimate, text,
        )))
    }
}

/// Each legal move, with how good it is for `stone`.
fn move_values(view: &View, stone: Stone, stop: &Stop) -> Vec<(Move, f64)> {
    let (arena, fight) = (&view.arena(), view.fight());
    match (stone, view.intent) {
        (Stone::Monster, _) => {
            let search = Search::new(arena, fight, stop);
            let value = |intent| {
                (
                    Move::for_skill(intent),
                    search.value_of_intent(fight, intent),
                )
            };
            fight.intents(arena).map(value).collect()
        }
        (Stone::Hero, Some(intent)) => {
            let search = Search::new(arena, fight, stop);
            let value = |action| {
                (
                    Move::from(action),
                    search.value_of_action(fight, intent, action),
                )
            };
            fight.actions(arena).map(value).collect()
        }
        (Stone::Hero, None) => ATTRIBUTES
            .map(|choice| (Move::LevelUp(choice), level_up::value(view, choice, stop)))
            .into(),
    }
}
