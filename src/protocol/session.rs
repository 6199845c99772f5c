//! A stream of requests, in which each draw gets a new seed.

use super::{Question, Request, Settings};
use crate::game::chance;

/// Gives each request that needs a seed one of its own, derived from the seed of the settings.
pub struct Session {
    settings: Settings,
    first_seed: u64,
    draws: u64,
}

impl Session {
    pub fn new(settings: Settings) -> Session {
        Session {
            first_seed: settings.seed,
            settings,
            draws: 0,
        }
    }

    /// The settings with which to answer the next request.
    pub fn settings_for(&mut self, request: &Request) -> &Settings {
        if self.needs_seed(request) {
            self.settings.seed =
                chance::derive(self.first_seed, format_args!("draw {}", self.draws));
            self.draws += 1;
        }
        &self.settings
    }

    fn needs_seed(&self, request: &Request) -> bool {
        match request {
            Request::Game {
                game,
                question: Question::New | Question::Choose { .. },
                options,
            } => options.get("seed").is_none() && self.settings.registry.find(game).is_ok(),
            _ => false,
        }
    }
}
