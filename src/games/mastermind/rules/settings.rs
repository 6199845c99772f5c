//! The settings of a game: its numbers of pins, colours and guesses.

use super::{Code, Feedback};
use crate::game::{OptionError, Options, options::within};
use std::ops::RangeInclusive;

/// The most pins that a game can have.
pub const MAX_PINS: usize = 6;
/// The highest colour that a game can have. A colour is written as one digit.
pub const MAX_COLOR: usize = 9;

pub(super) const PINS: RangeInclusive<usize> = 2..=MAX_PINS;
const COLORS: RangeInclusive<usize> = 2..=MAX_COLOR;
const GUESSES: RangeInclusive<usize> = 1..=30;

/// How many pins, colours and guesses there are: by default 4, 6 and 12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pins: u8,
    colors: u8,
    guesses: u8,
}

impl Default for Rules {
    fn default() -> Rules {
        Rules {
            pins: 4,
            colors: 6,
            guesses: 12,
        }
    }
}

impl Rules {
    /// Rules other than the default.
    ///
    /// # Errors
    /// Unless there are 2 to 6 pins, 2 to 9 colours and 1 to 30 guesses.
    pub fn new(pins: usize, colors: usize, guesses: usize) -> Result<Rules, OptionError> {
        Ok(Rules {
            pins: within("pins", pins, PINS)?,
            colors: within("colors", colors, COLORS)?,
            guesses: within("guesses", guesses, GUESSES)?,
        })
    }

    /// The rules that `options` name, with the default for each one that they leave out.
    pub(crate) fn from_options(options: &Options) -> Result<Rules, OptionError> {
        options.only(&["pins", "colors", "guesses"])?;
        let pins = options.number("pins", PINS)?;
        let colors = options.number("colors", COLORS)?;
        let guesses = options.number("guesses", GUESSES)?;
        let default = Rules::default();
        Rules::new(
            pins.unwrap_or(default.pins()),
            colors.unwrap_or(default.colors()),
            guesses.unwrap_or(default.guesses()),
        )
    }

    /// The length of a code.
    pub fn pins(self) -> usize {
        self.pins.into()
    }

    /// The highest colour.
    pub fn colors(self) -> usize {
        self.colors.into()
    }

    /// How often the breaker may guess.
    pub fn guesses(self) -> usize {
        self.guesses.into()
    }

    /// Whether `code` has the right length and colours.
    pub fn allows(self, code: Code) -> bool {
        let is_color = |color: &u8| (1..=self.colors).contains(color);
        code.pins().len() == self.pins() && code.pins().iter().all(is_color)
    }

    /// Every code, from the lowest.
    pub fn codes(self) -> impl ExactSizeIterator<Item = Code> {
        (0..self.code_count()).map(move |index| self.code_at(index))
    }

    /// How many codes there are.
    pub(crate) fn code_count(self) -> u32 {
        u32::from(self.colors).pow(self.pins.into())
    }

    /// The code at `index` among [`codes`](Self::codes). Its colours are the digits of `index`, written
    /// with the number of colours as the base, and each raised by 1.
    pub(crate) fn code_at(self, index: u32) -> Code {
        let base = u32::from(self.colors);
        let color_at = |place: u8| {
            let digit = (index / base.pow(place.into())) % base;
            digit as u8 + 1
        };
        Code::new((0..self.pins).rev().map(color_at))
    }

    /// Every answer that a guess can get, from the lowest. So the winning one comes last.
    pub(crate) fn answers(self) -> impl Iterator<Item = Feedback> {
        let pins = self.pins;
        let with_exact = move |exact| {
            let misplaced_counts = 0..=pins - exact;
            misplaced_counts.map(move |misplaced| Feedback { exact, misplaced })
        };
        // If all pins but one are exact, that one has no other place to be in.
        let impossible = Feedback {
            exact: pins - 1,
            misplaced: 1,
        };
        (0..=pins)
            .flat_map(with_exact)
            .filter(move |&answer| answer != impossible)
    }
}
