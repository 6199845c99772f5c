//! What a game has to say to a person. It is all text in and text out; `terminal` does the talking.

use crate::{Game, Limits, Message, Options, Status};

/// How text is to be shown.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub german: bool,
    pub colour: bool,
}

/// The codes are those of ANSI terminals.
#[derive(Clone, Copy, Debug)]
pub enum Ink {
    Bold = 1,
    Faint = 2,
    Red = 31,
    Green = 32,
    Yellow = 33,
    Blue = 34,
    Magenta = 35,
    Cyan = 36,
}

impl Style {
    /// Colour only ever repeats what the text says.
    pub fn paint(self, ink: Ink, text: impl std::fmt::Display) -> String {
        if self.colour {
            format!("\x1b[{}m{text}\x1b[0m", ink as u8)
        } else {
            text.to_string()
        }
    }
}

/// `format!` with an English and a German text.
macro_rules! say {
    ($style:expr, $english:literal, $german:literal $(, $argument:expr)* $(,)?) => {
        if $style.german { format!($german $(, $argument)*) } else { format!($english $(, $argument)*) }
    };
}
pub(crate) use say;

/// A rule that the person is asked for before the game.
pub struct Menu {
    pub rule: &'static str,
    pub text: String,
    /// The values, in the order in which `text` numbers them from 1.
    pub values: Vec<String>,
}

/// A game that can be played in the terminal.
pub trait Screen: Game {
    /// The board for a person who takes the other side than [`PERSON`](Self::PERSON) against the computer.
    type Reversed: Screen<Stone = Self::Stone>;

    /// The side that a person takes by default.
    const PERSON: Self::Stone = Self::STONES[0];
    /// Whether two people have to take turns at the screen.
    const SECRETS: bool = false;

    fn menu(_rules: &Options, _style: Style) -> Option<Menu> {
        None
    }

    /// How to play, in a line or two.
    fn help(&self, style: Style) -> String;

    fn side(stone: Self::Stone, style: Style) -> String;

    /// The board as `viewer` may see it, with a line end.
    fn draw(&self, viewer: Self::Stone, style: Style) -> String;

    fn prompt(&self, stone: Self::Stone, style: Style) -> String;

    /// The move that a person means by `entry`, or a sentence on how to write one.
    fn read(&self, entry: &str, style: Style) -> Result<Self::Move, String>;

    /// Why `play` answered `chosen` with `refusal`.
    fn explain(&self, chosen: Self::Move, refusal: Message, style: Style) -> String;

    /// What `viewer` is told about the move that led from `before` to this board, if anything.
    fn narrate(
        &self,
        before: &Self,
        played: Self::Move,
        viewer: Self::Stone,
        style: Style,
    ) -> Option<String>;

    fn hint(&self, stone: Self::Stone, limits: &Limits, style: Style) -> String;

    /// Whether `auto` goes on to make the next move too.
    fn is_preparing(&self) -> bool {
        false
    }

    /// The last words, for the one `person` or for two.
    fn ending(&self, person: Option<Self::Stone>, style: Style) -> String {
        verdict(self, person, style)
    }
}

/// Who has won.
pub fn verdict<G: Screen>(board: &G, person: Option<G::Stone>, style: Style) -> String {
    let text = match (board.status(), person) {
        (Status::Won(winner), Some(person)) if winner == person => {
            say!(style, "You have won!", "Du hast gewonnen!")
        }
        (Status::Won(_), Some(_)) => say!(style, "You have lost.", "Du hast verloren."),
        (Status::Won(winner), None) => say!(
            style,
            "{} has won!",
            "{} hat gewonnen!",
            G::side(winner, style)
        ),
        _ => say!(style, "The game is drawn.", "Unentschieden."),
    };
    style.paint(Ink::Bold, text)
}
