//! Finds guesses that are the same but for the names of places and colours.
//!
//! At the start, 1122, 2121 and 3553 are equally good: each turns into the others if places are swapped
//! and colours renamed. Later this still holds for every such change that leaves all earlier guesses as
//! they are. Of guesses that are alike in this way, only the lowest needs to be tried.

use super::colors::Colors;
use crate::games::mastermind::rules::{Code, MAX_COLOR, MAX_PINS, Rules};

/// The new name of a colour that has not been guessed, and so may still be given any.
const UNNAMED: u8 = 0;

/// The changes of places and colours that leave every guess so far as it is.
#[derive(Clone)]
pub struct Symmetry {
    permutations: Vec<Permutation>,
    /// The colours that no guess has used. They may be renamed among themselves in any way.
    unguessed: Colors,
}

impl Symmetry {
    /// The symmetry before the first guess: every order of the places.
    pub fn full(rules: Rules) -> Symmetry {
        let mut permutations = vec![Permutation::identity()];
        // Each place in turn takes its pin from itself or from a later place.
        for place in 0..rules.pins() {
            let mut extended = Vec::new();
            for permutation in permutations {
                for other in place..rules.pins() {
                    extended.push(permutation.swapping(place, other));
                }
            }
            permutations = extended;
        }
        Symmetry {
            permutations,
            unguessed: Colors::all(rules),
        }
    }

    /// What is left of the symmetry after `guess`.
    pub fn after(&self, guess: Code) -> Symmetry {
        let permutations = self.permutations.iter();
        let remaining = permutations.filter_map(|permutation| permutation.preserving(guess));
        Symmetry {
            permutations: remaining.collect(),
            unguessed: self.unguessed.without_those_of(guess),
        }
    }

    /// Whether `guess` is the lowest of all guesses that are like it.
    pub fn is_lowest(&self, guess: Code) -> bool {
        let lowers = |permutation: &Permutation| permutation.lowers(guess, self.unguessed);
        !self.permutations.iter().any(lowers)
    }
}

/// A new order of the places, and new names for the colours.
#[derive(Clone, Copy)]
struct Permutation {
    /// For each place, the place from which it takes its pin.
    sources: [u8; MAX_PINS],
    /// For each colour, its new name, or [`UNNAMED`].
    names: [u8; MAX_COLOR + 1],
}

impl Permutation {
    fn identity() -> Permutation {
        Permutation {
            sources: std::array::from_fn(|place| place as u8),
            names: [UNNAMED; MAX_COLOR + 1],
        }
    }

    fn swapping(mut self, place: usize, other: usize) -> Permutation {
        self.sources.swap(place, other);
        self
    }

    /// This permutation with the further names that make it turn `guess` into itself, if there are such.
    fn preserving(mut self, guess: Code) -> Option<Permutation> {
        let pins = guess.pins();
        for (&source, &wanted) in self.sources.iter().zip(pins) {
            let arriving = usize::from(pins[usize::from(source)]);
            if self.names[arriving] == wanted {
                continue;
            }
            // A colour has only one name, and a name belongs to only one colour.
            if self.names[arriving] != UNNAMED || self.names.contains(&wanted) {
                return None;
            }
            self.names[arriving] = wanted;
        }
        Some(self)
    }

    /// Whether this permutation can turn `guess` into a lower one. Each colour without a name gets the
    /// lowest of the `free_names`, and the first pin that changes decides.
    fn lowers(mut self, guess: Code, mut free_names: Colors) -> bool {
        let pins = guess.pins();
        for (&source, &old) in self.sources.iter().zip(pins) {
            let arriving = usize::from(pins[usize::from(source)]);
            if self.names[arriving] == UNNAMED {
                self.names[arriving] = free_names.lowest();
                free_names = free_names.without_lowest();
            }
            let new = self.names[arriving];
            if new != old {
                return new < old;
            }
        }
        false
    }
}
