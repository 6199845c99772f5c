//! Sets of colours.

use crate::games::mastermind::rules::{Code, Rules};

/// A set of colours, with one bit for each. The code 1325 has these:
///
/// ```text
/// colour   9 8 7 6 5 4 3 2 1 -
/// bit      0 0 0 0 1 0 1 1 1 0
/// ```
#[derive(Clone, Copy)]
pub struct Colors(u16);

impl Colors {
    /// The colours of a game.
    pub fn all(rules: Rules) -> Colors {
        Colors((1..=rules.colors()).fold(0, |bits, color| bits | (1 << color)))
    }

    /// The colours that a guess does not need when only these codes are `possible`.
    ///
    /// All colours that occur in none of the codes are answered alike. So the lowest of them can stand
    /// for the others, which are redundant.
    pub fn redundant_for(possible: impl Iterator<Item = Code>) -> Colors {
        let every_color = Colors(!1);
        let absent = possible.fold(every_color, Colors::without_those_of);
        absent.without_lowest()
    }

    fn of(code: Code) -> Colors {
        let pins = code.pins().iter();
        Colors(pins.fold(0, |bits, color| bits | (1 << color)))
    }

    /// Whether `code` has any of these colours.
    pub fn occur_in(self, code: Code) -> bool {
        self.0 & Colors::of(code).0 != 0
    }

    pub fn without_those_of(self, code: Code) -> Colors {
        Colors(self.0 & !Colors::of(code).0)
    }

    /// The lowest colour. The set must not be empty.
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The set without its lowest colour. It must not be empty.
    ///
    /// ```text
    /// bits        1 0 1 1 0 0
    /// bits - 1    1 0 1 0 1 1
    /// both        1 0 1 0 0 0
    /// ```
    pub fn without_lowest(self) -> Colors {
        Colors(self.0 & (self.0 - 1))
    }
}
