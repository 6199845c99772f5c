//! The commands, and how many arguments each takes.

use super::{
    Fault, MAX_LINE, Settings, answer,
    assignment::Call,
    grammar::{self, Words},
};
use crate::{
    game::Options,
    games::{self, each_game},
    text::{advice, quoted},
};

/// Each command, with the names of its arguments.
const COMMANDS: [(&str, &[&str]); 11] = [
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
    ("quit", &[]),
];

/// What is asked about a game. Boards, stones and moves are still text, since only the game can read them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question<'a> {
    New,
    Spielzug {
        board: &'a str,
        stone: &'a str,
        chosen: &'a str,
    },
    Status {
        board: &'a str,
    },
    Moves {
        board: &'a str,
    },
    View {
        board: &'a str,
        stone: &'a str,
    },
    Describe {
        view: &'a str,
        stone: &'a str,
    },
    Choose {
        view: &'a str,
        stone: &'a str,
    },
    Solve {
        board: &'a str,
    },
    Analyze {
        board: &'a str,
    },
}

#[derive(Debug, PartialEq, Eq)]
pub enum Request<'a> {
    Hello,
    Quit,
    Assignment(Call),
    /// `game` is a place in the list of games.
    Game {
        game: usize,
        question: Question<'a>,
        options: Options,
    },
}

impl<'a> Request<'a> {
    /// `None` for an empty line or a comment.
    pub fn read(line: &'a str) -> Option<Result<Request<'a>, Fault>> {
        match grammar::trimmed(line).as_bytes() {
            [] | [b'#', ..] => None,
            _ if line.trim_end_matches(['\r', '\n']).len() > MAX_LINE => Some(Err(Fault::TooLong)),
            _ => Some(Call::read(line).map_or_else(
                || Request::of(grammar::words(line)?),
                |call| call.map(Request::Assignment),
            )),
        }
    }

    fn of(
        Words {
            command,
            arguments,
            options,
        }: Words<'a>,
    ) -> Result<Request<'a>, Fault> {
        let Some(&(name, wanted)) = COMMANDS
            .iter()
            .find(|(name, _)| name.eq_ignore_ascii_case(command))
        else {
            let names = COMMANDS.map(|(name, _)| name);
            return Err(Fault::UnknownCommand(format!(
                "{} is no command; {}",
                quoted(command),
                advice(command, &names)
            )));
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
            _ => {
                let cause = match wanted.get(arguments.len()) {
                    Some(missing) => format!("{missing} is missing"),
                    None => format!("{} is one word too many", quoted(arguments[wanted.len()])),
                };
                return Err(Fault::Syntax(format!(
                    "{cause}; expected: {}",
                    [&[name], wanted].concat().join(" ")
                )));
            }
        };
        Ok(Request::Game {
            game: games::index(game).map_err(Fault::UnknownGame)?,
            question,
            options,
        })
    }

    pub fn is_quit(&self) -> bool {
        *self == Request::Quit
    }

    /// Whether the answer may use the seed of the settings.
    pub fn draws_seed(&self) -> bool {
        matches!(self, Request::Game { question: Question::New | Question::Choose { .. }, options, .. } if options.get("seed").is_none())
    }

    /// Whether the answer may take more than a moment.
    #[cfg(feature = "cli")]
    pub fn may_search(&self) -> bool {
        use Question::{Analyze, Choose, Solve, Spielzug};
        match self {
            Request::Game { question, .. } => {
                matches!(
                    question,
                    Choose { .. } | Solve { .. } | Analyze { .. } | Spielzug { chosen: "0", .. }
                )
            }
            Request::Assignment(call) => call.column == 0,
            Request::Hello | Request::Quit => false,
        }
    }

    /// The milliseconds within which the answer is due.
    pub fn time_limit(&self) -> Result<Option<u64>, Fault> {
        match self {
            Request::Game {
                question:
                    Question::Choose { .. } | Question::Solve { .. } | Question::Analyze { .. },
                options,
                ..
            } => Ok(options.number("ms", 0..=u64::MAX)?),
            _ => Ok(None),
        }
    }

    /// The reply line.
    pub fn answer(&self, settings: &Settings) -> String {
        use answer::for_game;
        let reply = self.time_limit().and_then(|_| match self {
            Request::Hello => Ok(format!("= spielzug 1 games={}", games::NAMES.join(","))),
            Request::Quit => Ok("=".into()),
            Request::Assignment(call) => call.answer(settings),
            Request::Game {
                game,
                question,
                options,
            } => each_game!(for_game)[*game](*question, options, settings),
        });
        reply.unwrap_or_else(|fault| fault.to_string())
    }
}
