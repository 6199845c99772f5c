//! The commands, and the arguments that each takes.

use super::{
    Call, Error, ErrorCode, MAX_LINE,
    grammar::{self, Words},
};
use crate::{
    game::{Options, Stop},
    text::{advice, line::is_blank_or_comment, quoted},
};
use std::{fmt, time::Duration};

/// Each command, with the names of its arguments.
pub(crate) const COMMANDS: [(&str, &[&str]); 12] = [
    ("spielzug", &["GAME", "BOARD", "STONE", "MOVE"]),
    ("hello", &[]),
    ("new", &["GAME"]),
    ("status", &["GAME", "BOARD"]),
    ("moves", &["GAME", "BOARD"]),
    ("view", &["GAME", "BOARD", "STONE"]),
    ("describe", &["GAME", "VIEW", "STONE"]),
    ("choose", &["GAME", "VIEW", "STONE"]),
    ("solve", &["GAME", "BOARD"]),
    ("analyze", &["GAME", "BOARD"]),
    ("review", &["GAME", "BOARD", "MOVE"]),
    ("quit", &[]),
];

/// The move that lets the computer choose.
pub(super) const COMPUTER: &str = "0";

/// A line of the protocol, taken apart. It prints as that line.
///
/// A bot written in Rust can read its requests with this:
///
/// ```
/// use spielzug::protocol::{Question, Request};
///
/// let line = "choose connect4 start red ms=1000 legal=1,2,3";
/// let Some(Ok(Request::Game { question, options, .. })) = Request::read(line) else { panic!() };
/// assert_eq!(question, Question::Choose { view: "start", stone: "red" });
/// assert_eq!(options.get("legal"), Some("1,2,3"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Request<'a> {
    /// Asks who is there.
    Hello,
    /// Ends the conversation.
    Quit,
    /// A call in the form of the 1998 assignment.
    Assignment(Call),
    /// A question about a game.
    Game {
        /// The game's name.
        game: &'a str,
        /// The command, with its other arguments.
        question: Question<'a>,
        /// The `key=value` pairs.
        options: Options,
    },
}

/// What is asked about a game. Boards, stones and moves are text, since only the game can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields are the arguments of the commands")]
pub enum Question<'a> {
    /// The first board of a game. The options are its rules.
    New,
    /// The one function. The move `0` lets the computer choose.
    Spielzug {
        board: &'a str,
        stone: &'a str,
        chosen: &'a str,
    },
    /// Whose turn it is, or how the game ended.
    Status { board: &'a str },
    /// The legal moves.
    Moves { board: &'a str },
    /// What one side may know.
    View { board: &'a str, stone: &'a str },
    /// Facts that help to draw a view.
    Describe { view: &'a str, stone: &'a str },
    /// A player's move.
    Choose { view: &'a str, stone: &'a str },
    /// The exact score.
    Solve { board: &'a str },
    /// The exact score of each move.
    Analyze { board: &'a str },
    /// How good a move on this board is.
    Review { board: &'a str, played: &'a str },
}

impl<'a> Request<'a> {
    /// A question about `game`, without options.
    pub fn new(game: &'a str, question: Question<'a>) -> Request<'a> {
        Request::Game {
            game,
            question,
            options: Options::new(),
        }
    }

    /// The same request, with one more option. Only a question about a game has options.
    #[must_use]
    pub fn with(self, key: &str, value: &str) -> Request<'a> {
        match self {
            Request::Game {
                game,
                question,
                options,
            } => Request::Game {
                game,
                question,
                options: options.with(key, value),
            },
            other => other,
        }
    }

    /// Reads a line. An empty line or a comment gives `None`.
    pub fn read(line: &'a str) -> Option<Result<Request<'a>, Error>> {
        if is_blank_or_comment(line) {
            return None;
        }
        if line.trim_end_matches(['\r', '\n']).len() > MAX_LINE {
            return Some(Err(Error::too_long()));
        }
        Some(match Call::read(line) {
            Some(call) => call.map(Request::Assignment),
            None => grammar::words(line).and_then(Request::from_words),
        })
    }

    fn from_words(
        Words {
            command,
            arguments,
            options,
        }: Words<'a>,
    ) -> Result<Request<'a>, Error> {
        let Some(&(name, wanted)) = COMMANDS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(command))
        else {
            let advice = advice(command, &COMMANDS.map(|(name, _)| name));
            let text = format!("{} is no command; {advice}", quoted(command));
            return Err(Error::new(ErrorCode::UnknownCommand, text));
        };
        let (game, question) = match (name, &arguments[..]) {
            ("hello", []) => return Ok(Request::Hello),
            ("quit", []) => return Ok(Request::Quit),
            ("new", &[game]) => (game, Question::New),
            ("spielzug", &[game, board, stone, chosen]) => (
                game,
                Question::Spielzug {
                    board,
                    stone,
                    chosen,
                },
            ),
            ("status", &[game, board]) => (game, Question::Status { board }),
            ("moves", &[game, board]) => (game, Question::Moves { board }),
            ("view", &[game, board, stone]) => (game, Question::View { board, stone }),
            ("describe", &[game, view, stone]) => (game, Question::Describe { view, stone }),
            ("choose", &[game, view, stone]) => (game, Question::Choose { view, stone }),
            ("solve", &[game, board]) => (game, Question::Solve { board }),
            ("analyze", &[game, board]) => (game, Question::Analyze { board }),
            ("review", &[game, board, played]) => (game, Question::Review { board, played }),
            _ => return Err(wrong_count(name, wanted, &arguments)),
        };
        Ok(Request::Game {
            game,
            question,
            options,
        })
    }

    /// Whether the answer may take more than a moment.
    pub(crate) fn may_search(&self) -> bool {
        match self {
            Request::Game {
                question: Question::Spielzug { chosen, .. },
                ..
            } => *chosen == COMPUTER,
            Request::Game {
                question: Question::Describe { .. },
                options,
                ..
            } => matches!(options.flag("odds"), Ok(Some(true))),
            Request::Game { question, .. } => question.takes_time_limit(),
            Request::Assignment(call) => call.asks_the_computer(),
            Request::Hello | Request::Quit => false,
        }
    }

    /// For how long a search may run, so that the answer is out within the request's `ms=`. The
    /// protocol reads no clock, so it is for the caller to raise a [`Stop`] then.
    pub fn search_time(&self) -> Option<Duration> {
        // If `ms=` is wrong, the answer says so.
        let ms = self.time_limit().ok()??;
        Some(Stop::due_after(Duration::from_millis(ms)))
    }

    /// The milliseconds within which the answer is due, if the request says so.
    pub(crate) fn time_limit(&self) -> Result<Option<u64>, Error> {
        match self {
            Request::Game {
                question, options, ..
            } if question.takes_time_limit() => Ok(options.number("ms", 0..=u64::MAX)?),
            // Release 1.0.0 ignores this key here, so a wrong value stays without effect.
            Request::Game {
                question: Question::Spielzug { .. },
                options,
                ..
            } => Ok(options.number("ms", 0..=u64::MAX).unwrap_or_default()),
            _ => Ok(None),
        }
    }
}

impl Question<'_> {
    fn takes_time_limit(self) -> bool {
        matches!(
            self,
            Question::Choose { .. }
                | Question::Solve { .. }
                | Question::Analyze { .. }
                | Question::Review { .. }
        )
    }
}

fn wrong_count(command: &str, wanted: &[&str], given: &[&str]) -> Error {
    let cause = match wanted.get(given.len()) {
        Some(missing) => format!("{missing} is missing"),
        None => format!("{} is one word too many", quoted(given[wanted.len()])),
    };
    let form = [&[command], wanted].concat().join(" ");
    Error::syntax(format!("{cause}; expected: {form}"))
}

impl fmt::Display for Request<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (game, question, options) = match self {
            Request::Hello => return f.write_str("hello"),
            Request::Quit => return f.write_str("quit"),
            Request::Assignment(call) => return call.fmt(f),
            Request::Game {
                game,
                question,
                options,
            } => (game, question, options),
        };
        match question {
            Question::New => write!(f, "new {game}")?,
            Question::Spielzug {
                board,
                stone,
                chosen,
            } => write!(f, "spielzug {game} {board} {stone} {chosen}")?,
            Question::Status { board } => write!(f, "status {game} {board}")?,
            Question::Moves { board } => write!(f, "moves {game} {board}")?,
            Question::View { board, stone } => write!(f, "view {game} {board} {stone}")?,
            Question::Describe { view, stone } => write!(f, "describe {game} {view} {stone}")?,
            Question::Choose { view, stone } => write!(f, "choose {game} {view} {stone}")?,
            Question::Solve { board } => write!(f, "solve {game} {board}")?,
            Question::Analyze { board } => write!(f, "analyze {game} {board}")?,
            Question::Review { board, played } => write!(f, "review {game} {board} {played}")?,
        }
        options.as_suffix().fmt(f)
    }
}
