//! All that decides which games a contest has.

use crate::{
    game::Options,
    text::{WordError, word::names},
};
use serde::{Deserialize, Serialize};
use std::{ops::RangeInclusive, time::Duration};

pub const ENTRANTS: RangeInclusive<usize> = 2..=1000;
/// For one pair of entrants.
pub const MAX_GAMES: u32 = 10_000_000;
pub const MAX_OPENING: u8 = 12;
pub const MEMORY: RangeInclusive<u64> = 16..=1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Format {
    KnockOut,
    RoundRobin,
    /// Round robins in groups, and a knock-out among the best of each.
    Groups,
}

names!(
    Format,
    "a format (knock-out, round-robin or groups)",
    KnockOut = "knock-out" | "knockout" | "knock out",
    RoundRobin = "round-robin" | "round robin" | "round_robin",
    Groups = "groups"
);

/// What a bot is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub move_ms: u64,
    pub start_ms: u64,
    pub memory_mib: u64,
    /// Whether it is stopped while it is not its turn.
    pub suspend: bool,
}

impl Default for Terms {
    fn default() -> Terms {
        Terms {
            move_ms: 1000,
            start_ms: 10_000,
            memory_mib: 1024,
            suspend: true,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: String,
    /// A built-in name, `cmd:…`, `sml:…` or `kaggle:…`.
    pub player: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub game: String,
    pub rules: Vec<(String, String)>,
    pub format: Format,
    /// For each pair that meets.
    pub games: u32,
    /// The random moves with which each pair of games begins.
    pub opening: u8,
    /// Into how many groups the entrants are dealt, and how many of each go on.
    pub groups: usize,
    pub advance: usize,
    pub terms: Terms,
    /// `None` until one is drawn, or taken from the journal.
    pub seed: Option<u64>,
    /// In the order of seeding.
    pub entrants: Vec<Entrant>,
}

impl Plan {
    /// A round robin of two games for each pair.
    pub fn new(game: &str, rules: &Options, seed: Option<u64>, entrants: Vec<Entrant>) -> Plan {
        let mut rules: Vec<(String, String)> =
            rules.iter().map(|(k, v)| (k.into(), v.into())).collect();
        rules.sort();
        let (game, terms) = (game.to_lowercase(), Terms::default());
        Plan {
            game,
            rules,
            format: Format::RoundRobin,
            games: 2,
            opening: 0,
            groups: 1,
            advance: 0,
            terms,
            seed,
            entrants,
        }
    }

    pub fn options(&self) -> Options {
        self.rules.iter().cloned().collect()
    }

    /// Why the entrants cannot be paired, if they cannot.
    pub fn objection(&self) -> Option<String> {
        let count = self.entrants.len();
        if !ENTRANTS.contains(&count) {
            return Some(format!(
                "a contest needs {} to {} players, and has {count}",
                ENTRANTS.start(),
                ENTRANTS.end()
            ));
        }
        let groups_work = match self.format {
            Format::Groups => {
                (1..=count / 2).contains(&self.groups)
                    && self.advance <= count / self.groups
                    && self.groups * self.advance >= 2
            }
            _ => self.groups == 1,
        };
        (!groups_work || !(1..=MAX_GAMES).contains(&self.games)).then(|| {
            format!("{count} players do not make {} groups of two or more, from each of which {} go on, and two at least in all", self.groups, self.advance)
        })
    }
}

/// A time such as `1s`, `500ms` or `1.5`, which is in seconds.
pub fn milliseconds(word: &str) -> Result<u64, WordError> {
    let plain = word.trim().to_lowercase().replace(',', ".");
    let time = plain.parse().map_or_else(
        |_| humantime::parse_duration(&plain).ok(),
        |seconds| Duration::try_from_secs_f64(seconds).ok(),
    );
    let ms = time
        .and_then(|time| u64::try_from(time.as_millis()).ok())
        .filter(|ms| (1..=3_600_000).contains(ms));
    ms.ok_or_else(|| WordError::new(word, "a time from 1ms to 1h, such as 500ms or 2s"))
}
