//! What a reply depends on besides its request.

use crate::game::{Limits, registry::Registry};
use std::sync::Arc;

/// What a reply depends on besides its request. By default: the built-in games, the player `best`,
/// seed 0 and default [`Limits`].
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) registry: Registry,
    pub(crate) player: Option<String>,
    pub(crate) seed: u64,
    pub(crate) limits: Limits,
    /// The rule `content` for a `new` that has none, in a game that takes content.
    pub(crate) content: Option<Arc<str>>,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            registry: Registry::built_in(),
            player: None,
            seed: 0,
            limits: Limits::default(),
            content: None,
        }
    }
}

impl Settings {
    /// The games that requests can name.
    #[must_use]
    pub fn with_registry(self, registry: Registry) -> Settings {
        Settings { registry, ..self }
    }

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

    /// What a search may use. No clock is read here, so `ms=` has no effect: pass a stop signal instead.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Settings {
        Settings { limits, ..self }
    }
}
