//! The board and its moves.

use super::{Code, Row, Rules, Secret, View};
use crate::{
    game::{Game, Message, OptionError, Options, Status, ViewRules},
    games::mastermind::players::Computer,
};

/// A side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stone {
    /// The side that sets the code. That is the first move, and its only one.
    Maker,
    /// The side that guesses.
    Breaker,
}

/// A valid Mastermind board.
///
/// Its text is `PINSxCOLORSxGUESSES/seed:N/code:CODE`, and `/GUESS:EXACT:MISPLACED` for each row.
///
/// ```
/// use spielzug::mastermind::Board;
/// let board: Board = "4x6x12/seed:7/code:2453/1325:0:3".parse()?;
/// assert_eq!((board.is_solved(), board.guesses_left()), (false, 11));
/// # Ok::<(), spielzug::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) seed: u64,
    /// The maker's view, in which nothing is hidden.
    pub(crate) whole: View,
}

impl Board {
    /// A board that waits for its code. The computer's moves follow from `seed`.
    pub fn new(rules: Rules, seed: u64) -> Board {
        let whole = View::new(rules, Secret::Unset);
        Board { seed, whole }
    }

    /// The rules of the game.
    pub fn rules(&self) -> Rules {
        self.whole.rules
    }

    /// The code, once it is set.
    pub fn code(&self) -> Option<Code> {
        match self.whole.secret {
            Secret::Known(code) => Some(code),
            Secret::Unset | Secret::Hidden => None,
        }
    }

    /// Each guess so far, with its answer.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row> + ExactSizeIterator {
        self.whole.rows()
    }

    /// Whether the last guess was the code.
    pub fn is_solved(&self) -> bool {
        self.whole.is_solved()
    }

    /// How many of the guesses are unused.
    pub fn guesses_left(&self) -> usize {
        self.whole.guesses_left()
    }

    /// The board before the last move, or `None` if no move has been made.
    pub fn undo(&self) -> Option<Board> {
        let whole = match (self.code(), self.rows().len()) {
            (None, _) => return None,
            (Some(_), 0) => View::new(self.rules(), Secret::Unset),
            (Some(_), count) => View {
                rows: self.whole.rows.take(count - 1),
                ..self.whole
            },
        };
        Some(Board { whole, ..*self })
    }
}

impl Game for Board {
    type Stone = Stone;
    type Move = Code;
    type View = View;
    type Computer = Computer;

    const NAME: &'static str = "mastermind";
    const STONES: [Stone; 2] = [Stone::Maker, Stone::Breaker];
    const CHANCE: bool = true;
    const DICE: bool = false;

    fn start(rules: &Options, seed: u64) -> Result<Board, OptionError> {
        Ok(Board::new(Rules::from_options(rules)?, seed))
    }

    fn has_rules_of(&self, other: &Board) -> bool {
        self.rules() == other.rules()
    }

    fn status(&self) -> Status<Stone> {
        self.whole.status()
    }

    fn view(&self, stone: Stone) -> View {
        match (stone, self.code()) {
            (Stone::Breaker, Some(_)) => View {
                secret: Secret::Hidden,
                ..self.whole.clone()
            },
            _ => self.whole.clone(),
        }
    }

    fn legal_moves(&self) -> Vec<Code> {
        self.whole.legal_moves()
    }

    fn play(&self, chosen: Code) -> Result<Board, Message> {
        if self.status().is_over() {
            return Err(Message::NotYourTurn);
        }
        if !self.rules().allows(chosen) {
            return Err(Message::NoSuchMove);
        }
        let whole = match self.code() {
            None => View::new(self.rules(), Secret::Known(chosen)),
            Some(code) => self.whole.with_row(chosen, code.feedback(chosen)),
        };
        Ok(Board { whole, ..*self })
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn details(&self, _before: &Board, _played: Code) -> Vec<(&'static str, String)> {
        match self.rows().next_back() {
            Some(row) => vec![
                ("exact", row.feedback.exact.to_string()),
                ("misplaced", row.feedback.misplaced.to_string()),
            ],
            None => Vec::new(),
        }
    }

    fn describe(view: &View, _stone: Stone, odds: bool) -> Vec<(&'static str, String)> {
        if odds {
            vec![("codes", view.possible_codes().count().to_string())]
        } else {
            Vec::new()
        }
    }

    /// Finding the code counts first, and then the guesses that were saved.
    fn merit(&self) -> Option<[i64; 2]> {
        Some([self.is_solved().into(), self.guesses_left() as i64])
    }

    fn figures(&self) -> Vec<(&'static str, i64)> {
        if self.status().is_over() {
            vec![("guesses", self.rows().len() as i64)]
        } else {
            Vec::new()
        }
    }
}

impl ViewRules for Board {
    fn status_of(view: &View) -> Status<Stone> {
        view.status()
    }

    fn legal_moves_of(view: &View) -> Vec<Code> {
        view.legal_moves()
    }
}
