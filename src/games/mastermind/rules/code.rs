//! Codes, and the two counts that answer a guess.

use super::settings::{MAX_COLOR, MAX_PINS, PINS};
use crate::game::{OptionError, options::within};

/// A row of pins, each with a colour from 1 up. Its text is its digits.
///
/// Whether its length and colours suit a game is for that game's [`Rules`](super::Rules) to say.
///
/// ```
/// use spielzug::mastermind::{Code, Feedback};
/// let code: Code = "1234".parse()?;
/// assert_eq!(code.feedback("1122".parse()?), Feedback { exact: 1, misplaced: 1 });
/// # Ok::<(), spielzug::WordError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    length: u8,
    /// The colours from the left, and then zeros.
    pins: [u8; Code::CAPACITY],
}

/// The answer to a guess. No pin counts twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    /// The number of pins of the right colour in the right place.
    pub exact: u8,
    /// The number of further pins of a right colour.
    pub misplaced: u8,
}

impl Code {
    /// A code holds one pin more than any game has, so that one that is too long stays too long.
    const CAPACITY: usize = MAX_PINS + 1;

    /// The code with these colours.
    ///
    /// Pins after the seventh are dropped, and a colour above 9 becomes 0, so that no game accepts the
    /// result. [`try_new`](Self::try_new) reports such a mistake instead.
    pub fn new(colors: impl IntoIterator<Item = u8>) -> Code {
        let mut pins = [0; Code::CAPACITY];
        let mut length = 0;
        for color in colors.into_iter().take(Code::CAPACITY) {
            if usize::from(color) <= MAX_COLOR {
                pins[usize::from(length)] = color;
            }
            length += 1;
        }
        Code { length, pins }
    }

    /// Like [`new`](Self::new), but only for a code that some game accepts. Whether a certain game
    /// does is for [`Rules::allows`](super::Rules::allows) to say.
    ///
    /// # Errors
    /// Unless there are 2 to 6 pins, each with a colour from 1 to 9.
    ///
    /// ```
    /// use spielzug::mastermind::Code;
    /// assert_eq!(Code::try_new([1, 3, 2, 5])?.to_string(), "1325");
    /// let error = Code::try_new([1, 3, 12, 5]).unwrap_err();
    /// assert_eq!(error.to_string(), "color: '12' is not a whole number from 1 to 9");
    /// # Ok::<(), spielzug::OptionError>(())
    /// ```
    pub fn try_new(colors: impl IntoIterator<Item = u8>) -> Result<Code, OptionError> {
        let colors: Vec<u8> = colors.into_iter().collect();
        within("length", colors.len(), PINS)?;
        for &color in &colors {
            within("color", color.into(), 1..=MAX_COLOR)?;
        }
        Ok(Code::new(colors))
    }

    /// The colours, from the left.
    pub fn pins(&self) -> &[u8] {
        &self.pins[..self.length.into()]
    }

    /// The answer to `guess` if this code is the secret. Swapping the two gives the same answer.
    pub fn feedback(self, guess: Code) -> Feedback {
        let pins = self.pins().iter().zip(guess.pins());
        let exact = pins.filter(|(own, guessed)| own == guessed).count() as u8;
        // Of each colour, the codes share as many pins as the one with fewer has.
        let counts = self.color_counts().into_iter().zip(guess.color_counts());
        let shared: u8 = counts.map(|(own, guessed)| own.min(guessed)).sum();
        Feedback {
            exact,
            misplaced: shared - exact,
        }
    }

    /// How often each colour occurs, by its number.
    ///
    /// The counts are added up as the bytes of one large number, which can stay in the processor's
    /// registers. For the code 1311:
    ///
    /// ```text
    /// colour   ... 4 3 2 1 0
    /// byte     ... 0 1 0 3 0
    /// ```
    pub(crate) fn color_counts(self) -> [u8; 16] {
        let one_pin = |&color: &u8| 1_u128 << (8 * color);
        let counts: u128 = self.pins().iter().map(one_pin).sum();
        counts.to_le_bytes()
    }
}
