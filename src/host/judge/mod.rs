//! A game whose rules are a program: a *judge*. `docs/judges.md` says what it has to answer.
//!
//! A judge is an [`AnyGame`] like every other, so referee, checker and report need not know of it.
//! Whatever goes wrong with it is a [`GameError`], which stops the run, and never a bot's fault.

mod board;
mod connection;
pub mod replies;

use super::process::Launch;
use crate::{
    contest::PlayerSpec,
    game::{
        Options, Side,
        players::Search,
        registry::{AnyGame, GameError, Position},
    },
    protocol::{Question, Request},
    text::{WordError, advice, quoted},
};
use anyhow::{Context, bail, ensure};
use board::JudgedBoard;
use connection::Connection;
use std::{path::Path, sync::Arc};

/// No view has these digits by accident.
const TELLTALE_SEED: u64 = 1_998_271_828;

/// A running judge program. It may know several games.
pub struct Judge {
    connection: Arc<Connection>,
    /// The games that its `hello` names, if it names any.
    games: Option<Vec<String>>,
}

impl Judge {
    /// Starts the program `cmd:…` in `folder`. It has `ms` milliseconds to start, and for each reply.
    pub fn start(command: &str, folder: &Path, ms: u64) -> anyhow::Result<Judge> {
        let PlayerSpec::Command(line) = PlayerSpec::from(command.to_owned()) else {
            bail!(
                "a judge is written 'cmd:COMMAND LINE', not {}",
                quoted(command)
            );
        };
        let launch =
            Launch::from_command_line(&line, &std::path::absolute(folder)?).context("the judge")?;
        let (connection, greeting) = Connection::open(&launch, ms)?;
        Ok(Judge {
            connection: Arc::new(connection),
            games: replies::games(&greeting),
        })
    }

    /// Its game that has this name.
    pub fn game(&self, name: &str) -> anyhow::Result<JudgedGame> {
        ensure!(
            replies::is_word(name),
            "{} is no name for a game",
            quoted(name)
        );
        let name = match &self.games {
            None => name,
            Some(games) => games
                .iter()
                .find(|game| game.eq_ignore_ascii_case(name))
                .with_context(|| {
                    let known: Vec<&str> = games.iter().map(String::as_str).collect();
                    format!(
                        "the judge has no game {}; {}",
                        quoted(name),
                        advice(name, &known)
                    )
                })?,
        };
        Ok(JudgedGame {
            name: name.into(),
            connection: self.connection.clone(),
        })
    }
}

/// One of a judge's games.
#[derive(Clone)]
pub struct JudgedGame {
    name: Arc<str>,
    connection: Arc<Connection>,
}

impl JudgedGame {
    /// Whether a player would see the seed on the first board, and so could foresee all chance.
    pub fn shows_seed(&self, rules: &Options) -> Result<bool, GameError> {
        let view = self
            .start(rules, TELLTALE_SEED)?
            .erased()
            .view(Side::First)?;
        Ok(view.contains(&TELLTALE_SEED.to_string()))
    }

    fn request<'a>(&'a self, question: Question<'a>) -> Request<'a> {
        Request::new(&self.name, question)
    }
}

impl AnyGame for JudgedGame {
    fn name(&self) -> &str {
        &self.name
    }

    fn has_chance(&self, rules: &Options) -> Result<bool, GameError> {
        Ok(self.start(rules, 0)?.to_string() != self.start(rules, 1)?.to_string())
    }

    fn start(&self, rules: &Options, seed: u64) -> Result<Position, GameError> {
        let mut request = self.request(Question::New).with("seed", &seed.to_string());
        for (key, value) in rules.iter() {
            let rule = format!("{key}={value}");
            if rule.contains(char::is_whitespace) {
                return Err(WordError::new(&rule, "a rule without spaces").into());
            }
            request = request.with(key, value);
        }
        self.read_board(&self.connection.ask(&request, replies::word)?)
    }

    fn read_board(&self, text: &str) -> Result<Position, GameError> {
        Ok(Position::of(JudgedBoard::first(self.clone(), text)?))
    }

    fn read_player(&self, name: Option<&str>) -> Result<String, WordError> {
        Ok(name.map_or(Ok(Search::Best), str::parse)?.to_string())
    }
}
