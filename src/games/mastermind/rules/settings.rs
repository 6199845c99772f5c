//! The size of a game.

use super::{Code, Feedback};
use crate::game::{OptionError, Options, options::within};
use std::ops::RangeInclusive;

const PINS: RangeInclusive<usize> = 2..=6;
const COLORS: RangeInclusive<usize> = 2..=9;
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
    /// Other rules.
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

    pub(crate) fn from_options(options: &Options) -> Result<Rules, OptionError> {
        options.only(&["pins", "colors", "guesses"])?;
        let usual = Rules::default();
        Rules::new(
            options.number("pins", PINS)?.unwrap_or(usual.pins()),
            options.number("colors", COLORS)?.unwrap_or(usual.colors()),
            options
                .number("guesses", GUESSES)?
                .unwrap_or(usual.guesses()),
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
        code.pins().len() == self.pins()
            && code
                .pins()
                .iter()
                .all(|color| (1..=self.colors).contains(color))
    }

    /// Every code, from the lowest.
    pub fn codes(self) -> impl ExactSizeIterator<Item = Code> {
        (0..self.size()).map(move |index| self.code(index))
    }

    pub(crate) fn size(self) -> u32 {
        u32::from(self.colors).pow(self.pins.into())
    }

    /// The code at `index` among [`codes`](Self::codes).
    pub(crate) fn code(self, index: u32) -> Code {
        let base = u32::from(self.colors);
        Code::new(
            (0..self.pins)
                .rev()
                .map(|place| (index / base.pow(place.into()) % base) as u8 + 1),
        )
    }

    /// Every answer that a guess can get, the winning one last. One pin alone cannot be misplaced.
    pub(crate) fn answers(self) -> impl Iterator<Item = Feedback> {
        let pins = self.pins;
        let all = (0..=pins).flat_map(move |exact| {
            (0..=pins - exact).map(move |misplaced| Feedback { exact, misplaced })
        });
        all.filter(move |answer| (answer.exact + 1, answer.misplaced) != (pins, 1))
    }
}
