//! Reviews a guess by how many guesses it takes on average from there on.

use super::{
    breaker::{Breaker, Cost, Task},
    partition,
};
use crate::{
    game::{
        Limits,
        review::{Certainty, Review, Reviewable, Reviewed},
    },
    games::mastermind::{
        rules::{Board, Code, Stone, View},
        wording::WORDING,
    },
    text::Style,
};

/// A loss of so many guesses is a blunder, and so is any code that is no longer found in time.
const BLUNDER: f64 = 0.5;
/// An estimate cannot tell guesses apart that are closer than this.
const TOLERANCE: f64 = 0.03;
/// About so much is learnt from one answer, in bits. With it, [`estimated_guesses`] gives 4.2 guesses for
/// 4 pins of 6 colours and 5.7 for 5 of 8, where `best` needs 4.3 and 5.5.
const BITS_PER_GUESS: f64 = 3.2;

/// How a guess falls short of the best one.
struct Shortfall {
    best: Code,
    /// In guesses, on average.
    loss: f64,
    /// Whether it finds fewer codes before the guesses are used up.
    misses_codes: bool,
}

/// With two decimals, a smaller loss would read as none.
const LEAST_SHOWN_LOSS: f64 = 0.01;

impl Reviewable for Board {
    /// One code is as hard to find as another, so the maker's move is not judged.
    fn review(view: &View, stone: Stone, played: Code, limits: &Limits, style: Style) -> Reviewed {
        if stone == Stone::Maker {
            return Ok(None);
        }
        let possible: Vec<Code> = view.possible_codes().collect();
        let task = Task {
            view,
            possible: &possible,
            stop: &limits.stop,
        };
        let breaker = Breaker::new(view.rules());
        let (shortfall, certainty) = match proven_costs(&breaker, task, played) {
            Some(costs) => (exact_shortfall(&breaker, task, costs), Certainty::Exact),
            None if view.guesses_left() == 1 => {
                (shortfall_of_last_guess(task, played), Certainty::Exact)
            }
            None => (
                estimated_shortfall(&breaker, task, played),
                Certainty::Estimate,
            ),
        };
        let Some(Shortfall {
            best,
            loss,
            misses_codes,
        }) = shortfall
        else {
            return Ok(Some(Review::of_best(played, certainty, style)));
        };
        let id = if misses_codes {
            "review-misses"
        } else {
            "review-slower"
        };
        let guesses = style.decimal(loss.max(LEAST_SHOWN_LOSS), 2);
        let text = WORDING.say_with(
            style,
            id,
            &[("guess", &played), ("guesses", &guesses), ("best", &best)],
        );
        Ok(Some(Review::of_mistake(
            misses_codes || loss >= BLUNDER,
            best,
            loss,
            certainty,
            text,
        )))
    }
}

/// The cost of the task with the best guess, and with the one that was `played`.
fn proven_costs(breaker: &Breaker, task: Task, played: Code) -> Option<[Cost; 2]> {
    let least = breaker.proven_cost(task)?;
    let mut with_played = Cost::of_one_guess(task.possible.len());
    for (answer, possible) in partition(task.possible.iter().copied(), played) {
        let view = task.view.with_row(played, answer);
        if !view.is_solved() {
            let part = Task {
                view: &view,
                possible: &possible,
                ..task
            };
            with_played = with_played + breaker.proven_cost(part)?;
        }
    }
    Some([least, with_played])
}

/// A code that is missed counts as a whole game of guesses.
fn exact_shortfall(breaker: &Breaker, task: Task, [least, actual]: [Cost; 2]) -> Option<Shortfall> {
    if actual <= least {
        return None;
    }
    let misses_codes = actual.missed > least.missed;
    let guesses = if misses_codes {
        (actual.missed - least.missed) * task.view.rules().guesses() as u64
    } else {
        actual.guesses - least.guesses
    };
    Some(Shortfall {
        best: breaker.best(task)?,
        loss: guesses as f64 / task.possible.len() as f64,
        misses_codes,
    })
}

/// Each possible code is as good a last guess as another, and any other guess misses one code more.
fn shortfall_of_last_guess(task: Task, played: Code) -> Option<Shortfall> {
    if task.possible.contains(&played) {
        return None;
    }
    Some(Shortfall {
        best: *task.possible.first()?,
        loss: task.view.rules().guesses() as f64 / task.possible.len() as f64,
        misses_codes: true,
    })
}

fn estimated_shortfall(breaker: &Breaker, task: Task, played: Code) -> Option<Shortfall> {
    let further_guesses = |guess: Code| {
        let others = task.possible.iter().copied().filter(|&code| code != guess);
        let sizes = partition(others, guess)
            .into_values()
            .map(|part| part.len() as f64);
        sizes
            .map(|size| size * estimated_guesses(size))
            .sum::<f64>()
            / task.possible.len() as f64
    };
    let best = breaker.best(task)?;
    let loss = further_guesses(played) - further_guesses(best);
    (loss > TOLERANCE).then_some(Shortfall {
        best,
        loss,
        misses_codes: false,
    })
}

/// How many guesses it takes on average to find one of so many `codes`. At best, the first guess is
/// one of them, and tells all others apart.
fn estimated_guesses(codes: f64) -> f64 {
    let at_best = 2.0 - 1.0 / codes;
    at_best.max(1.0 + libm::log2(codes) / BITS_PER_GUESS)
}
