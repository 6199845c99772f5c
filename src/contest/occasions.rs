//! The [occasions](crate::chance) that chance follows from in each game of a contest.
//!
//! Under version 1, it is the game's id. Under version 2, all who meet in a round get the same boards,
//! and nothing depends on an entrant's place in the list. So a late entrant changes no other game.

use super::{BySeat, Entrant, Fixture, Plan, pairing};
use crate::game::chance::{self, Chance};

impl Plan {
    /// The seed in the game's first board.
    pub(super) fn board_seed(&self, fixture: Fixture) -> u64 {
        let Fixture { round, number, .. } = fixture;
        match self.version {
            1 => chance::derive(self.seed_or_zero(), fixture),
            _ => chance::derive(self.seed_or_zero(), format_args!("board {round} {number}")),
        }
    }

    /// The chance for random opening moves. Both games of a pair get the same.
    pub(super) fn opening_chance(&self, fixture: Fixture) -> Chance {
        let pair = Fixture {
            number: fixture.number / 2,
            ..fixture
        };
        let index = pairing::opening_index(self, fixture);
        match self.version {
            1 => chance::chance(self.seed_or_zero(), pair),
            _ => chance::chance(self.seed_or_zero(), format_args!("opening {index}")),
        }
    }

    /// The seed for the players within this program.
    pub(super) fn player_seed(&self, fixture: Fixture) -> u64 {
        let Fixture { round, number, .. } = fixture;
        let occasion = match self.version {
            1 => format!("players {fixture}"),
            _ => {
                let BySeat([a, b]) = fixture.entrants.map(|entrant| self.name_of(entrant));
                format!("players {round} {number}\n{a}\n{b}")
            }
        };
        chance::derive(self.seed_or_zero(), occasion)
    }

    /// The `entrants` of a folder in the order of their seeding. Under version 2, each draws a lot of its
    /// own, so that a late entrant leaves the others in their order.
    pub(crate) fn seeded(&self, mut entrants: Vec<Entrant>) -> Vec<Entrant> {
        if self.version >= 2 {
            entrants.sort_by_cached_key(|entrant| {
                chance::derive(
                    self.seed_or_zero(),
                    format_args!("seeding {}", entrant.name),
                )
            });
        }
        entrants
    }

    pub(crate) fn seed_or_zero(&self) -> u64 {
        self.seed.unwrap_or(0)
    }
}
