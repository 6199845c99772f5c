//! The line protocol, version 1, as pure functions from a request to its reply.
//! `protocol/README.md` in the repository is the specification.
//!
//! ```
//! use spielzug::protocol::{Settings, reply};
//! assert_eq!(reply("status connect4 4343434", &Settings::default()).unwrap(), "= won red");
//! ```

mod answer;
mod assignment;
mod fault;
pub(crate) mod grammar;
mod request;

pub(crate) use fault::Fault;
pub(crate) use request::Request;

use crate::{
    game::{Game, Limits, Options, chance},
    games::souls,
};
use std::sync::Arc;

/// The longest request, in bytes, without its line end.
pub const MAX_LINE: usize = 64 * 1024;

/// What a reply depends on besides its request. By default: `best`, seed 0 and default [`Limits`].
#[derive(Clone, Debug, Default)]
pub struct Settings {
    pub(crate) player: Option<String>,
    pub(crate) seed: u64,
    pub(crate) limits: Limits,
    pub(crate) content: Option<Arc<str>>,
}

impl Settings {
    /// The player for a request without `player=`.
    #[must_use]
    pub fn with_player(self, name: &str) -> Settings {
        Settings {
            player: Some(name.into()),
            ..self
        }
    }

    /// The seed for a `new` or `choose` without `seed=`.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Settings {
        Settings { seed, ..self }
    }

    /// The content for a `new souls` without `content=`.
    #[must_use]
    pub fn with_content(self, content: &souls::Content) -> Settings {
        Settings {
            content: Some(content.to_string().into()),
            ..self
        }
    }

    /// The `given` rules for a new game, with those that the settings add.
    pub(crate) fn rules<G: Game>(&self, given: Options) -> Options {
        match &self.content {
            Some(content) if G::NAME == souls::Board::NAME && given.get("content").is_none() => {
                given.with("content", content)
            }
            _ => given,
        }
    }

    /// The means of a search. No clock is read here, so `ms=` has no effect: pass a stop signal instead.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Settings {
        Settings { limits, ..self }
    }
}

/// The reply to one line, without a line end. An empty line or a comment gets none.
pub fn reply(line: &str, settings: &Settings) -> Option<String> {
    Some(Request::read(line)?.map_or_else(
        |fault| fault.to_string(),
        |request| request.answer(settings),
    ))
}

/// Each request of `script` behind `> ` and its reply behind `< `, up to `quit`: made for snapshot tests.
/// The replies are those of `spielzug --seed N`, with the seed of `settings`.
///
/// ```
/// use spielzug::protocol::{Settings, transcript};
/// assert_eq!(transcript("moves connect4 444444", &Settings::default()), "> moves connect4 444444\n< = 1 2 3 5 6 7\n");
/// ```
pub fn transcript(script: &str, settings: &Settings) -> String {
    let (mut session, mut text) = (Session::new(settings.clone()), String::new());
    for (line, request) in script
        .lines()
        .filter_map(|line| Some((line, Request::read(line)?)))
    {
        let reply = request.as_ref().map_or_else(Fault::to_string, |request| {
            request.answer(session.settings_for(request))
        });
        text += &format!("> {}\n< {reply}\n", grammar::trimmed(line));
        if request.is_ok_and(|request| request.is_quit()) {
            break;
        }
    }
    text
}

/// Gives each request of a stream that needs a seed one of its own.
pub(crate) struct Session {
    settings: Settings,
    seed: u64,
    draws: u64,
}

impl Session {
    pub fn new(settings: Settings) -> Session {
        Session {
            seed: settings.seed,
            settings,
            draws: 0,
        }
    }

    pub fn settings_for(&mut self, request: &Request) -> &Settings {
        if request.draws_seed() {
            self.settings.seed = chance::derive(self.seed, format_args!("draw {}", self.draws));
            self.draws += 1;
        }
        &self.settings
    }
}
