//! Guesses that are the same but for the names of places and colours. Only the lowest of each kind
//! needs to be tried.

use crate::games::mastermind::rules::{Code, Rules};

/// A shuffle of the places, with a renaming of the colours used so far, that leaves each earlier
/// guess as it is. Colours that were never guessed may be renamed in any way.
#[derive(Clone, Copy)]
struct Shuffle {
    places: [u8; 6],
    /// 0 for a colour that was never guessed.
    colors: [u8; 10],
}

impl Shuffle {
    /// The same shuffle, with the renaming that maps `guess` to itself, if there is one.
    fn fixing(mut self, guess: Code) -> Option<Shuffle> {
        for (&place, &to) in self.places.iter().zip(guess.pins()) {
            let from = usize::from(guess.pins()[usize::from(place)]);
            if self.colors[from] != to && (self.colors[from] != 0 || self.colors.contains(&to)) {
                return None;
            }
            self.colors[from] = to;
        }
        Some(self)
    }

    /// Whether it can turn `guess` into a lower one.
    fn lowers(mut self, guess: Code, mut fresh: u16) -> bool {
        for (&place, &own) in self.places.iter().zip(guess.pins()) {
            let image = &mut self.colors[usize::from(guess.pins()[usize::from(place)])];
            if *image == 0 {
                *image = fresh.trailing_zeros() as u8;
                fresh &= fresh - 1;
            }
            if *image != own {
                return *image < own;
            }
        }
        false
    }
}

/// A bit for each colour that occurs in `code`.
pub fn colors_of(code: Code) -> u16 {
    code.pins()
        .iter()
        .fold(0, |colors, color| colors | 1 << color)
}

#[derive(Clone)]
pub struct Symmetry {
    shuffles: Vec<Shuffle>,
    /// The colours that were never guessed.
    fresh: u16,
}

impl Symmetry {
    /// Before the first guess.
    pub fn full(rules: Rules) -> Symmetry {
        let extend = |shuffles: Vec<Shuffle>, place: usize| {
            let swapped = |mut shuffle: Shuffle, other: usize| {
                shuffle.places.swap(place, other);
                shuffle
            };
            shuffles
                .into_iter()
                .flat_map(|shuffle| (place..rules.pins()).map(move |other| swapped(shuffle, other)))
                .collect()
        };
        let shuffles = (0..rules.pins()).fold(
            vec![Shuffle {
                places: [0, 1, 2, 3, 4, 5],
                colors: [0; 10],
            }],
            extend,
        );
        Symmetry {
            shuffles,
            fresh: (2 << rules.colors()) - 2,
        }
    }

    pub fn after(&self, guess: Code) -> Symmetry {
        Symmetry {
            shuffles: self
                .shuffles
                .iter()
                .filter_map(|shuffle| shuffle.fixing(guess))
                .collect(),
            fresh: self.fresh & !colors_of(guess),
        }
    }

    pub fn is_lowest(&self, guess: Code) -> bool {
        !self
            .shuffles
            .iter()
            .any(|shuffle| shuffle.lowers(guess, self.fresh))
    }
}

/// The colours that a guess needs no more when only `possible` codes are left: all that occur in none
/// of them are answered alike, so the lowest can stand for the others.
pub fn spare_colors(possible: impl Iterator<Item = Code>) -> u16 {
    let absent = !possible.fold(1, |colors, code| colors | colors_of(code));
    absent & (absent - 1)
}
