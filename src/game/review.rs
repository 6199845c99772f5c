//! What a game can say about a move after it is made.

use super::{Limits, Show};
use crate::text::{Style, WORDING, word::names};
use std::fmt::{self, Display};

/// A loss is given in so many steps to a whole.
const STEPS: f64 = 1000.0;

/// How good a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize),
    serde(rename_all = "kebab-case")
)]
pub enum Verdict {
    /// No move was better.
    Best,
    /// It has lost a little.
    Inaccuracy,
    /// It has lost much; in a game with exact scores, it has changed the outcome.
    Blunder,
}

names!(
    Verdict,
    "a verdict",
    Best = "best",
    Inaccuracy = "inaccuracy",
    Blunder = "blunder"
);

/// Whether a review is proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    Exact,
    Estimate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub verdict: Verdict,
    /// A best move. It is the one that was played, unless there is a better one.
    pub best: String,
    /// How much worse the move was than that, in the game's own unit.
    pub loss: f64,
    pub certainty: Certainty,
    /// The same for people.
    pub text: String,
}

impl Review {
    /// For a move that is as good as any.
    pub fn of_best(played: impl Display, certainty: Certainty, style: Style) -> Review {
        Review {
            verdict: Verdict::Best,
            best: played.to_string(),
            loss: 0.0,
            certainty,
            text: WORDING.say_with(style, "review-best", &[("move", &played)]),
        }
    }

    /// For a move that is worse than `best`. The `text` says in what way.
    pub fn of_mistake(
        is_blunder: bool,
        best: impl Display,
        loss: f64,
        certainty: Certainty,
        text: String,
    ) -> Review {
        Review {
            verdict: if is_blunder {
                Verdict::Blunder
            } else {
                Verdict::Inaccuracy
            },
            best: best.to_string(),
            // A mistake never shows a loss of 0.
            loss: (loss * STEPS).round().max(1.0) / STEPS,
            certainty,
            text,
        }
    }
}

/// Why a move has no review, as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoReview {
    /// The rules refuse it.
    Illegal(String),
    /// The search would take too long.
    OutOfReach(String),
}

impl fmt::Display for NoReview {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (NoReview::Illegal(sentence) | NoReview::OutOfReach(sentence)) = self;
        f.write_str(sentence)
    }
}

/// `None` is for a move that is not judged: the only one there was, or one that hides a secret.
pub type Reviewed = Result<Option<Review>, NoReview>;

/// A game that can review its moves.
pub trait Reviewable: Show {
    /// Judges the legal move `played` by what `stone` could know.
    fn review(
        view: &Self::View,
        stone: Self::Stone,
        played: Self::Move,
        limits: &Limits,
        style: Style,
    ) -> Reviewed;
}
