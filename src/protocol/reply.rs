//! The replies that answer a request.

use super::assignment;
use crate::{
    game::{Message, Options, Outcome, Status, review::Verdict},
    games::connect_four::sml::Farbe,
};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::{fmt, ops::RangeInclusive};

/// The key under which a reply has its words for people.
const TEXT: &str = "text";
/// What is written as `%XX` in that text, so that it is one word which is safe in a shell.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'.')
    .remove(b',')
    .remove(b':')
    .remove(b'-');

/// What a request gets if nothing is wrong with it. It prints as its line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reply {
    /// The words after the `=`.
    pub answer: Answer,
    /// The `key=value` pairs after those.
    pub details: Options,
}

/// The main part of a [`Reply`]. Boards, stones and moves are text, as each game writes them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// To `hello`. The details name the `games`.
    Hello,
    /// To `quit`, and to `describe`, which has only details.
    Empty,
    /// To `new`.
    Board(String),
    /// To `spielzug`.
    Turn {
        /// The board after the move, or unchanged if none was made.
        board: String,
        /// The move that was made. The line has `0` for `None`.
        played: Option<String>,
        /// What became of the move.
        message: Message,
    },
    /// To `status`.
    Status(Status<String>),
    /// To `moves`.
    Moves(Vec<String>),
    /// To `view`.
    View(String),
    /// To `choose`.
    Move(String),
    /// To `solve`.
    Score(i32),
    /// To `solve` with `outcome=yes`.
    Outcome(Outcome),
    /// To `analyze`: the score of each move, and `None` for one that is used up.
    Scores(Vec<Option<i32>>),
    /// To `analyze` with `partial=yes`: the range in which each of those scores is known to lie.
    Ranges(Vec<Option<RangeInclusive<i32>>>),
    /// To `review`. The details name the `best` move and the `loss`.
    Verdict(Verdict),
    /// To a [`Call`](super::Call) in the form of the 1998 assignment.
    Assignment {
        /// The cells after the move.
        cells: Vec<Farbe>,
        /// The column that was played, or 0.
        column: i32,
        /// The message's code.
        message: i32,
    },
}

impl Reply {
    /// The words for people, if the request has asked for them with `lang=` and there are any.
    ///
    /// ```
    /// use spielzug::protocol::{Question, Request, Settings, answer};
    ///
    /// let question = Question::Spielzug { board: "444444", stone: "red", chosen: "4" };
    /// let request = Request::new("connect4", question).with("lang", "de");
    /// let reply = answer(&request, &Settings::default())?;
    /// assert_eq!(reply.text().as_deref(), Some("Spalte 4 ist voll."));
    /// # Ok::<(), spielzug::protocol::Error>(())
    /// ```
    pub fn text(&self) -> Option<String> {
        let escaped = self.details.get(TEXT)?;
        Some(percent_decode_str(escaped).decode_utf8_lossy().into_owned())
    }

    pub(super) fn with_text(self, text: Option<String>) -> Reply {
        let Some(text) = text else {
            return self;
        };
        // The empty lines around it are the terminal's layout.
        let escaped = utf8_percent_encode(text.trim_matches('\n'), ESCAPED).to_string();
        Reply {
            details: self.details.with(TEXT, &escaped),
            ..self
        }
    }
}

impl Answer {
    pub(super) fn with(self, details: Options) -> Reply {
        Reply {
            answer: self,
            details,
        }
    }

    pub(super) fn alone(self) -> Reply {
        self.with(Options::new())
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.answer {
            Answer::Hello => f.write_str("= spielzug 1")?,
            Answer::Empty => f.write_str("=")?,
            Answer::Board(word) | Answer::View(word) | Answer::Move(word) => write!(f, "= {word}")?,
            Answer::Turn {
                board,
                played,
                message,
            } => {
                write!(
                    f,
                    "= {board} {} {message}",
                    played.as_deref().unwrap_or("0")
                )?;
            }
            Answer::Status(status) => write!(f, "= {status}")?,
            Answer::Moves(moves) => {
                f.write_str("=")?;
                for chosen in moves {
                    write!(f, " {chosen}")?;
                }
            }
            Answer::Score(score) => write!(f, "= {score}")?,
            Answer::Outcome(outcome) => write!(f, "= {outcome}")?,
            Answer::Ranges(ranges) => {
                f.write_str("=")?;
                for range in ranges {
                    match range.clone().map(RangeInclusive::into_inner) {
                        Some((least, most)) if least == most => write!(f, " {least}")?,
                        Some((least, most)) => write!(f, " {least}..{most}")?,
                        None => f.write_str(" -")?,
                    }
                }
            }
            Answer::Verdict(verdict) => write!(f, "= {verdict}")?,
            Answer::Scores(scores) => {
                f.write_str("=")?;
                for score in scores {
                    match score {
                        Some(score) => write!(f, " {score}")?,
                        None => f.write_str(" -")?,
                    }
                }
            }
            Answer::Assignment {
                cells,
                column,
                message,
            } => {
                write!(f, "([{}],{column},{message})", assignment::cell_list(cells))?;
            }
        }
        self.details.as_suffix().fmt(f)
    }
}
