//! Where a player went wrong: the reviews of its moves, added up.

use super::{Fixture, Record, Seat, verify::ReplayedLeg};
use crate::game::{
    Side, Status,
    registry::Position,
    review::{Certainty, NoReview, Review, Reviewed, Verdict},
};

/// A move that a player has made.
#[derive(Clone)]
pub struct Decision {
    /// `None` outside a contest.
    pub game: Option<Fixture>,
    /// From 1.
    pub leg: usize,
    /// The move's number in the leg, from 1. It is unknown in a game that was resumed from a save.
    pub number: Option<usize>,
    /// The board before the move.
    pub board: Position,
    pub side: Side,
    pub played: String,
}

/// The moves of one seat in each leg of a record.
pub fn decisions(record: &Record, legs: &[ReplayedLeg], seat: Seat) -> Vec<Vec<Decision>> {
    let of_leg = |(index, leg): (usize, &ReplayedLeg)| {
        let moves = leg.boards().zip(&leg.moves).zip(1..);
        moves
            .filter_map(|((board, made), number)| match board.status() {
                Status::Turn(side) if record.fixture.seat_of(side, index) == seat => {
                    Some(Decision {
                        game: Some(record.fixture),
                        leg: index + 1,
                        number: Some(number),
                        board: board.clone(),
                        side,
                        played: made.played.clone(),
                    })
                }
                _ => None,
            })
            .collect()
    };
    legs.iter().enumerate().map(of_leg).collect()
}

#[derive(Clone)]
pub struct Mistake {
    pub decision: Decision,
    pub review: Review,
}

/// How well a player has moved.
#[derive(Clone, Default)]
pub struct Summary {
    pub best: u64,
    pub inaccuracies: u64,
    pub blunders: u64,
    /// The moves whose review would take too long.
    pub out_of_reach: u64,
    /// Whether any review is an estimate.
    pub is_estimate: bool,
    /// The worst first, and each move on each board once.
    pub worst: Vec<Mistake>,
}

impl Summary {
    /// For the `decisions` of one leg, with so many of the worst `kept`.
    ///
    /// They are reviewed from the last to the first. That is quicker for a solver, and once a board is
    /// out of its reach, the earlier ones are taken to be so too.
    pub fn of(
        decisions: &[Decision],
        kept: usize,
        review: impl Fn(&Decision) -> Reviewed,
    ) -> Summary {
        let mut summary = Summary::default();
        for (index, decision) in decisions.iter().enumerate().rev() {
            match review(decision) {
                Ok(Some(review)) => {
                    summary = Summary::of_move(decision, review).joined(summary, kept)
                }
                // A move that the rules refuse is no decision between moves.
                Ok(None) | Err(NoReview::Illegal(_)) => {}
                Err(NoReview::OutOfReach(_)) => {
                    let out_of_reach = index as u64 + 1;
                    return Summary {
                        out_of_reach,
                        ..summary
                    };
                }
            }
        }
        summary
    }

    fn of_move(decision: &Decision, review: Review) -> Summary {
        let count = |verdict| u64::from(review.verdict == verdict);
        Summary {
            best: count(Verdict::Best),
            inaccuracies: count(Verdict::Inaccuracy),
            blunders: count(Verdict::Blunder),
            out_of_reach: 0,
            is_estimate: review.certainty == Certainty::Estimate,
            worst: match review.verdict {
                Verdict::Best => Vec::new(),
                _ => vec![Mistake {
                    decision: decision.clone(),
                    review,
                }],
            },
        }
    }

    /// Both together, with so many of the worst moves `kept`. Of equal ones, those of `self` come first.
    #[must_use]
    pub fn joined(self, later: Summary, kept: usize) -> Summary {
        let mut worst = self.worst;
        for mistake in later.worst {
            if !worst.iter().any(|known| known.is_like(&mistake)) {
                worst.push(mistake);
            }
        }
        worst.sort_by(|a, b| {
            let (a, b) = (&a.review, &b.review);
            b.verdict.cmp(&a.verdict).then(b.loss.total_cmp(&a.loss))
        });
        worst.truncate(kept);
        Summary {
            best: self.best + later.best,
            inaccuracies: self.inaccuracies + later.inaccuracies,
            blunders: self.blunders + later.blunders,
            out_of_reach: self.out_of_reach + later.out_of_reach,
            is_estimate: self.is_estimate || later.is_estimate,
            worst,
        }
    }

    /// How many moves have a review.
    pub fn moves(&self) -> u64 {
        self.best + self.inaccuracies + self.blunders
    }

    /// The share of those that were best moves.
    pub fn accuracy(&self) -> Option<f64> {
        (self.moves() > 0).then(|| self.best as f64 / self.moves() as f64)
    }
}

impl Decision {
    /// The board as the mover has seen it.
    pub fn view(&self) -> String {
        // Only a judge can fail to give a view, and its games have no review.
        self.board.erased().view(self.side).unwrap_or_default()
    }
}

impl Mistake {
    fn is_like(&self, other: &Mistake) -> bool {
        let (own, other) = (&self.decision, &other.decision);
        own.played == other.played && own.view() == other.view()
    }
}
