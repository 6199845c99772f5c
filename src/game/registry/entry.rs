//! A game in the registry, with what only some games can do.

use super::{Examiner, Position, Reviewer, RustGame, TypedGame};
use crate::{
    game::{BoardError, Limits, Options, Outcome, Show},
    text::{FileError, Style},
};
use include_dir::Dir;
use std::{fmt, ops::RangeInclusive};

/// A game, and its capabilities. Code that needs one asks for it here, and never for a game's name.
#[derive(Clone)]
pub struct Entry {
    pub game: &'static dyn RustGame,
    /// Exact scores, for the protocol's `solve` and `analyze`.
    pub scores: Option<Scores>,
    /// Judges a move, for the protocol's `review`.
    pub review: Option<Reviewer>,
    /// Adds to the examination of a student's rules.
    pub examiner: Option<&'static dyn Examiner>,
    /// Reads a user's content file, and gives the value for the rule `content`.
    pub content: Option<ReadContent>,
    /// The value of the rule `content` when a person plays, and has not given one.
    pub content_for_people: Option<&'static str>,
    /// Lets a person who has lost go on from an earlier board.
    pub checkpoints: Option<Checkpoints>,
    /// Asks a person for one of the rules before the game.
    pub menu: Option<fn(&Options, Style) -> Option<Menu>>,
    /// The game that is played instead when a person takes the unusual side against the computer.
    pub reversed: Option<&'static dyn RustGame>,
    /// How the browser shows it. A game without a page is shown as text.
    pub page: Option<Page>,
}

type ReadContent = fn(&str) -> Result<String, FileError>;

impl Entry {
    /// The game `G`, without any capability.
    pub fn of<G: Show>() -> Entry {
        Entry::without_capabilities(const { &TypedGame::<G>::new() })
    }

    pub fn without_capabilities(game: &'static dyn RustGame) -> Entry {
        Entry {
            game,
            scores: None,
            review: None,
            examiner: None,
            content: None,
            content_for_people: None,
            checkpoints: None,
            menu: None,
            reversed: None,
            page: None,
        }
    }

    pub fn name(&self) -> &'static str {
        self.game.name()
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name().eq_ignore_ascii_case(name)
    }
}

/// What the browser needs of a game.
#[derive(Clone, Copy)]
pub struct Page {
    /// Its scripts and styles. `NAME.js` exports the `game` to play, and `NAME-picture.js` the
    /// `picture` of a board.
    pub files: &'static Dir<'static>,
    /// The files of its catalogue.
    pub wording: &'static Dir<'static>,
}

/// A game's exact solver. Each function takes the text of a board. With a style, it words the
/// reason for [`NoScore::OutOfReach`] for a person who plays.
#[derive(Clone, Copy)]
pub struct Scores {
    /// The score for the side to move.
    pub solve: Solve<i32>,
    /// How that score compares with 0.
    pub outcome: Solve<Outcome>,
    /// The score after each move, and `None` for one that is used up.
    pub analyze: Solve<Vec<Option<i32>>>,
    /// The same, with the range in which each score is known to lie.
    pub analyze_partially: Solve<Vec<Option<RangeInclusive<i32>>>>,
}

type Solve<T> = fn(&str, &Limits, Option<Style>) -> Result<T, NoScore>;

/// Why there is no exact score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoScore {
    Board(BoardError),
    GameOver,
    /// With the reason, as a sentence.
    OutOfReach(String),
}

impl fmt::Display for NoScore {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            NoScore::Board(cause) => cause.fmt(f),
            NoScore::GameOver => f.write_str("the game is over"),
            NoScore::OutOfReach(reason) => f.write_str(reason),
        }
    }
}

/// A rule that a person is asked for before the game.
pub struct Menu {
    pub rule: &'static str,
    pub text: String,
    /// The values, in the order in which `text` numbers them from 1.
    pub values: Vec<String>,
    /// What `text` calls them, in the same order.
    pub names: Vec<String>,
    /// What a person is told who asks for a hint.
    pub hint: String,
}

/// The boards of a game from which a person who has not won may go on.
#[derive(Clone, Copy)]
pub struct Checkpoints {
    pub is_checkpoint: fn(&Position) -> bool,
    /// What [`Show::PERSON`](crate::Show::PERSON) is offered on the `last` board, if anything. The `checkpoint` is the latest
    /// that the game has passed.
    pub retry: fn(last: &Position, checkpoint: Option<&Position>, Style) -> Option<Retry>,
}

/// An offer to go on from an earlier board.
pub struct Retry {
    pub board: Position,
    /// The offer, as a question that is answered with yes or no.
    pub question: String,
}
