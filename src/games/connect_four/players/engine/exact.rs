//! From yes-or-no searches to exact scores and best moves.

use std::ops::RangeInclusive;

/// The nodes that `column_bounds` gives each column at first, and by how much that grows each time.
const FIRST_SHARE: u64 = 20_000;
const SHARE_GROWTH: u64 = 2;
/// A number of nodes that no search reaches.
pub const UNLIMITED: u64 = u64::MAX;

/// The answer to "is the score at least `beta`?". A value of `beta` or more says yes, and is a lower
/// bound on the score. A smaller one says no, and is an upper bound. `None` if the search was broken
/// off.
pub type Answer = Option<i32>;

/// What has a score. It is always that of the side to move in the position.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Position,
    /// The move in this column, which is not full.
    Move(usize),
}

/// A position, and the search that answers questions about it.
pub trait Prover {
    /// What is known about the score without a search.
    fn bounds(&self, target: Target) -> Bounds;

    /// Settles whether the score is at least `beta`, which lies above the lower of the `bounds` and
    /// not above the upper. It gives up after so many `nodes`.
    fn search(&self, target: Target, beta: i32, nodes: u64) -> Answer;

    /// Whether every further search would give up at once.
    fn is_exhausted(&self) -> bool;

    /// The columns of the best moves, if it takes no search to find them.
    fn obvious_columns(&self) -> Option<Vec<usize>>;
}

/// The least and the most that a score can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    pub fn exactly(score: i32) -> Bounds {
        Bounds {
            lower: score,
            upper: score,
        }
    }

    /// The same bounds, as the other side sees them.
    pub fn negated(self) -> Bounds {
        Bounds {
            lower: -self.upper,
            upper: -self.lower,
        }
    }

    pub fn range(self) -> RangeInclusive<i32> {
        self.lower..=self.upper
    }

    /// What is left after a search for `beta` has given this `bound`.
    fn narrowed(self, beta: i32, bound: i32) -> Bounds {
        if bound >= beta {
            Bounds {
                lower: bound,
                ..self
            }
        } else {
            Bounds {
                upper: bound,
                ..self
            }
        }
    }

    /// The next question on the way to the exact score, unless that is known. A question about a quick
    /// win or loss needs only a shallow search, so the split lies in the middle or further from zero.
    pub fn beta_for_score(self) -> Option<i32> {
        let Bounds { lower, upper } = self;
        let middle = lower + (upper - lower) / 2;
        let last_of_lower_part = if middle <= 0 {
            middle.min(lower / 2)
        } else {
            middle.max(upper / 2)
        };
        (lower < upper).then_some(last_of_lower_part + 1)
    }

    /// The next question on the way to the score's sign: is it a win, and is it at least a draw?
    pub fn beta_for_outcome(self) -> Option<i32> {
        [1, 0]
            .into_iter()
            .find(|&beta| self.lower < beta && beta <= self.upper)
    }
}

/// Narrows the bounds on `target` for as long as `next_beta` has a question, and tells `progress` of
/// them before each. `None` if a search was broken off.
pub fn narrow(
    prover: &dyn Prover,
    target: Target,
    next_beta: fn(Bounds) -> Option<i32>,
    progress: &dyn Fn(Bounds),
) -> Option<Bounds> {
    let mut bounds = prover.bounds(target);
    while let Some(beta) = next_beta(bounds) {
        progress(bounds);
        bounds = bounds.narrowed(beta, prover.search(target, beta, UNLIMITED)?);
    }
    Some(bounds)
}

/// The exact score of `target`. `None` if a search was broken off.
pub fn score(prover: &dyn Prover, target: Target) -> Option<i32> {
    let bounds = narrow(prover, target, Bounds::beta_for_score, &|_| {})?;
    Some(bounds.lower)
}

/// What can be proved about the moves in `columns` before the prover is exhausted. They take turns,
/// so that a hard move does not keep an easy one from being settled. A search that is taken up again
/// finds its earlier work in the table.
pub fn column_bounds(prover: &dyn Prover, columns: &[usize]) -> Vec<Bounds> {
    let targets = Vec::from_iter(columns.iter().copied().map(Target::Move));
    let mut all = Vec::from_iter(targets.iter().map(|&target| prover.bounds(target)));
    let is_open = |bounds: &Bounds| bounds.lower < bounds.upper;
    let mut share = FIRST_SHARE;
    while all.iter().any(is_open) && !prover.is_exhausted() {
        for (bounds, &target) in all.iter_mut().zip(&targets) {
            while let Some(beta) = bounds.beta_for_score()
                && let Some(bound) = prover.search(target, beta, share)
            {
                *bounds = bounds.narrowed(beta, bound);
            }
        }
        share = share.saturating_mul(SHARE_GROWTH);
    }
    all
}

/// The first of the open `columns` whose move has the highest score. `None` if a search was broken off.
pub fn best_column(prover: &dyn Prover, columns: &[usize]) -> Option<usize> {
    let mut columns = columns.iter().copied();
    if let Some(obvious) = prover.obvious_columns() {
        return columns.find(|column| obvious.contains(column));
    }

    let best_score = score(prover, Target::Position)?;
    let bounds_of = |column| prover.bounds(Target::Move(column));
    let candidates =
        Vec::from_iter(columns.filter(|&column| bounds_of(column).upper >= best_score));
    // One of the moves has that score, so the last needs no search.
    let (&last, others) = candidates.split_last()?;
    for &column in others {
        if bounds_of(column).lower >= best_score
            || prover.search(Target::Move(column), best_score, UNLIMITED)? >= best_score
        {
            return Some(column);
        }
    }
    Some(last)
}
