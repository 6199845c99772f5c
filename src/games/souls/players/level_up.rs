//! How `best` levels up: it plays out the coming fights for each way of spending the levels.

use super::{best_by, playout::Policy};
use crate::{
    game::Stop,
    games::souls::rules::{ATTRIBUTES, Attribute, View},
};

/// How many fights ahead the plan looks.
const PLANNED_FIGHTS: u32 = 4;

/// The choice after which the coming fights look least dangerous, if the later choices are good too.
/// If `stop` cuts the plan short, the choice is made for the next fight alone.
pub fn best_choice(view: &View, stop: &Stop) -> Option<Attribute> {
    let planned = best_by(ATTRIBUTES, |choice| value(view, choice, stop));
    if stop.is_raised() {
        return best_by(ATTRIBUTES, |choice| {
            -danger(view, choice, 1, &Stop::never())
        });
    }
    planned
}

/// How good a choice is: the less danger in an average fight, the better.
pub fn value(view: &View, choice: Attribute, stop: &Stop) -> f64 {
    -danger(view, choice, PLANNED_FIGHTS, stop) / f64::from(PLANNED_FIGHTS)
}

/// The total danger of the next so many `fights`, after `choice` now and the best choices later.
fn danger(view: &View, choice: Attribute, fights: u32, stop: &Stop) -> f64 {
    if fights == 0 || stop.is_raised() {
        return 0.0;
    }
    let Some(next) = view.next_fight(choice) else {
        return 0.0;
    };
    let (_, score) = Policy::best(&next.arena(), next.fight());
    // The risk is 0 for a flawless win, and 2 for a hopeless loss. It is cubed, so that one close
    // fight weighs more than several easy ones.
    let risk = 1.0 - score;
    let danger_now = risk * risk * risk;
    let danger_later = ATTRIBUTES
        .into_iter()
        .map(|later_choice| danger(&next, later_choice, fights - 1, stop))
        .fold(f64::INFINITY, f64::min);
    danger_now + danger_later
}
