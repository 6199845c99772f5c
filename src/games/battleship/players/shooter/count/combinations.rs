//! Numbers the combinations of ships that may have been used.
//!
//! A combination is a number with one digit for each kind of ship, and the digit says how many of those
//! ships are used. With one long ship and two short ones, there are six combinations:
//!
//! ```text
//! combination   0  1  2  3  4  5
//! long ships    0  0  0  1  1  1     one more adds 3
//! short ships   0  1  2  0  1  2     one more adds 1
//! ```
//!
//! So no ship is used in combination 0, and the whole fleet is used in the last one.

use crate::games::battleship::players::shooter::knowledge::Kind;

/// A set of combinations, in which bit `n` stands for combination `n`.
pub type CombinationSet = u128;

/// Counts are added so many at a time, with one vector instruction.
pub const LANES: usize = 8;

pub struct Combinations {
    /// How many combinations there are.
    pub count: usize,
    /// What placing a ship does, for each kind.
    pub by_kind: Vec<Effect>,
    /// What leaving a cell empty does: it is always possible, and changes nothing.
    pub water: Effect,
}

/// What a step does to the combination.
pub struct Effect {
    /// What the step adds to the number of the combination.
    pub stride: usize,
    /// The combinations in which the step is possible.
    pub possible: CombinationSet,
    /// The same as a [padded](Combinations::padded_zeros) list of ones and zeros. Multiplying by it
    /// keeps the counts for which the step is possible, without a branch.
    pub mask: Vec<f64>,
}

impl Combinations {
    /// The combinations of these `kinds`, or `None` if there are more than a set can hold.
    pub fn of(kinds: &[Kind]) -> Option<Combinations> {
        let mut count = 1;
        for kind in kinds {
            count *= kind.ships + 1;
            if count > CombinationSet::BITS as usize {
                return None;
            }
        }
        let mut by_kind = Vec::new();
        let mut stride = count;
        for kind in kinds {
            let base = kind.ships + 1;
            stride /= base;
            let has_ship_left = |combination: usize| (combination / stride) % base < kind.ships;
            by_kind.push(Effect::new(stride, count, has_ship_left));
        }
        Some(Combinations {
            count,
            by_kind,
            water: Effect::new(0, count, |_| true),
        })
    }

    /// The combination in which every ship is used.
    pub fn whole_fleet(&self) -> usize {
        self.count - 1
    }

    /// A list with a zero for each of `count` combinations, and padding on both sides. Combination `n`
    /// is at index `count + n`. The padding lets a reader start a stride too early, and read whole
    /// vectors to the end.
    ///
    /// ```text
    /// | count zeros | one number for each combination | LANES zeros |
    /// ```
    pub fn padded_zeros(count: usize) -> Vec<f64> {
        vec![0.0; 2 * count + LANES]
    }
}

impl Effect {
    fn new(stride: usize, count: usize, is_possible: impl Fn(usize) -> bool) -> Effect {
        let mut possible = 0;
        let mut mask = Combinations::padded_zeros(count);
        for combination in (0..count).filter(|&combination| is_possible(combination)) {
            possible |= 1 << combination;
            mask[count + combination] = 1.0;
        }
        Effect {
            stride,
            possible,
            mask,
        }
    }

    /// The combinations to which the step leads from those in `before`.
    pub fn apply(&self, before: CombinationSet) -> CombinationSet {
        (before & self.possible) << self.stride
    }
}
