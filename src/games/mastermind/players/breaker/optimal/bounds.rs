//! Lower bounds on the cost of a set of codes.

use std::ops::Add;

/// The cost of a code that is not found in time. It is more than all guesses together, so that finding
/// codes comes first.
const MISSED: u64 = 1 << 24;

/// A cost, taken apart. Of two, the one with fewer missed codes is the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cost {
    /// How many codes are not found in time.
    pub missed: u64,
    /// The guesses for all codes together.
    pub guesses: u64,
}

impl Cost {
    pub(super) fn from_number(cost: u64) -> Cost {
        Cost {
            missed: cost / MISSED,
            guesses: cost % MISSED,
        }
    }

    /// One guess for each of so many `codes`.
    pub fn of_one_guess(codes: usize) -> Cost {
        Cost::from_number(codes as u64)
    }
}

impl Add for Cost {
    type Output = Cost;

    fn add(self, other: Cost) -> Cost {
        Cost {
            missed: self.missed + other.missed,
            guesses: self.guesses + other.guesses,
        }
    }
}

/// What is known of the cost of a set.
#[derive(Clone, Copy)]
pub struct Bound {
    /// The cost is at least this.
    pub least: u64,
    /// Whether the cost is exactly that.
    pub is_exact: bool,
}

/// The least that `size` codes can cost with `left` guesses, if no guess leaves more than `branches`
/// parts. The first guess finds one code at best, the second guesses find `branches` codes, and so on.
pub fn by_size(size: usize, left: usize, branches: usize) -> u64 {
    let mut unfound = size;
    let mut found_per_round = 1;
    let mut guesses = 0;
    for _ in 0..left {
        if unfound == 0 {
            break;
        }
        guesses += unfound;
        unfound = unfound.saturating_sub(found_per_round);
        found_per_round *= branches;
    }
    guesses as u64 + unfound as u64 * MISSED
}

/// The least that `size` codes can cost with `left` guesses, if the first guess gets so many different
/// `answers`. It `can_win` if it is one of the codes.
///
/// Each code costs two guesses, except one that the first guess finds. The second guess finds only one
/// code for each answer, so the other codes cost at least a third guess, if there is one.
pub fn by_answers(size: usize, left: usize, answers: usize, can_win: bool) -> u64 {
    let first_two_guesses = 2 * size as u64 - u64::from(can_win);
    let later_codes = (size - answers) as u64;
    let cost_of_each = if left > 2 { 1 } else { MISSED };
    first_two_guesses + later_codes * cost_of_each
}
