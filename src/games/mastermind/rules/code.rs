//! Codes, and the two counts that answer a guess.

/// A row of pins, each a colour from 1 up. Whether length and colours suit a game is for its
/// [`Rules`](super::Rules) to say. Its text is its digits.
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
    /// Zero beyond the length.
    pins: [u8; Code::ROOM],
}

/// The answer to a guess. No pin counts twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Feedback {
    /// Pins of the right colour in the right place.
    pub exact: u8,
    /// Further pins of the right colour.
    pub misplaced: u8,
}

impl Code {
    /// One more than any game has, so that a row that is too long stays too long.
    const ROOM: usize = 7;

    /// The code with these colours. More than seven pins, or a colour above 9, give one that no game accepts.
    pub fn new(colors: impl IntoIterator<Item = u8>) -> Code {
        colors.into_iter().take(Code::ROOM).fold(
            Code {
                length: 0,
                pins: [0; Code::ROOM],
            },
            |mut code, color| {
                code.pins[usize::from(code.length)] = if color > 9 { 0 } else { color };
                Code {
                    length: code.length + 1,
                    ..code
                }
            },
        )
    }

    /// The colours, from the left.
    pub fn pins(&self) -> &[u8] {
        &self.pins[..self.length.into()]
    }

    /// How `guess` is answered if this is the secret; or the other way round, which is the same.
    pub fn feedback(self, guess: Code) -> Feedback {
        let exact = self
            .pins()
            .iter()
            .zip(guess.pins())
            .filter(|(a, b)| a == b)
            .count() as u8;
        let shared: u8 = self
            .counts()
            .into_iter()
            .zip(guess.counts())
            .map(|(a, b)| a.min(b))
            .sum();
        Feedback {
            exact,
            misplaced: shared - exact,
        }
    }

    /// How often each colour occurs, by its number.
    pub(crate) fn counts(self) -> [u8; 16] {
        self.pins()
            .iter()
            .map(|&color| 1_u128 << (8 * color))
            .sum::<u128>()
            .to_le_bytes()
    }
}
