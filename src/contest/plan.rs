//! All that decides which games a contest has.

use super::{Entrant, EntrantId, Opening, Sprt, pairing::swiss};
use crate::{game::Options, text::word::names};
use std::{error::Error, fmt, ops::RangeInclusive};

pub const ENTRANTS: RangeInclusive<usize> = 2..=1000;
/// How many games one pair of entrants may play.
pub const GAMES: RangeInclusive<u32> = 1..=10_000_000;
/// How many rounds a Swiss tournament may have.
pub const ROUNDS: RangeInclusive<u32> = 1..=100;
/// The versions of a tournament file.
pub const VERSIONS: RangeInclusive<u32> = 1..=2;
pub const MEMORY_MIB: RangeInclusive<u64> = 16..=1_000_000;

/// Who meets whom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Format {
    /// The winner of each meeting goes on to the next round.
    KnockOut,
    /// Each meets each.
    RoundRobin,
    /// Round robins in groups, and a knock-out among the best of each.
    Groups,
    /// In each round, those with about equal points meet.
    Swiss,
    /// The first entrant meets each other one.
    Gauntlet,
}

names!(
    Format,
    "a format (knock-out, round-robin, groups, swiss or gauntlet)",
    KnockOut = "knock-out" | "knockout" | "knock out",
    RoundRobin = "round-robin" | "round robin" | "round_robin",
    Groups = "groups",
    Swiss = "swiss",
    Gauntlet = "gauntlet"
);

/// What a program may use while it plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct BotLimits {
    /// Its time for each move, in milliseconds.
    pub move_ms: u64,
    /// The time for one game from which it pays what it needs beyond that, in milliseconds.
    #[cfg_attr(feature = "serde", serde(default))]
    pub reserve_ms: u64,
    /// Its time to start and to answer `hello`, in milliseconds.
    pub start_ms: u64,
    /// Its memory, with all that it starts, in MiB.
    pub memory_mib: u64,
    /// Whether it is stopped while it is not its turn.
    pub suspend: bool,
    /// Whether it is started anew for each game.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fresh: bool,
    /// Whether it sees only its own files and the system's programs.
    #[cfg_attr(feature = "serde", serde(default))]
    pub confine: bool,
}

impl Default for BotLimits {
    fn default() -> BotLimits {
        BotLimits {
            move_ms: 1000,
            reserve_ms: 0,
            start_ms: 10_000,
            memory_mib: 1024,
            suspend: true,
            fresh: false,
            confine: false,
        }
    }
}

/// The referee's own rules. A contest goes on under those with which it began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Rulebook {
    /// Of two players that cannot start, only the first loses. `choose` has no `history=`, and a
    /// Kaggle agent is as `fresh` as any bot. A journal that names no rulebook has this one.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "1.0"))]
    First,
    #[cfg_attr(feature = "serde", serde(rename = "1.1"))]
    Second,
}

names!(Rulebook, "a rulebook", First = "1.0", Second = "1.1");

/// A contest before it is played: what a tournament file says, and a journal's first line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Plan {
    /// That of its tournament file, 1 or 2. Under 2, all who meet in a round get the same boards, and
    /// group mates meet again as late as possible.
    #[cfg_attr(feature = "serde", serde(default = "first_version"))]
    pub version: u32,
    /// The game's name, in lower case.
    pub game: String,
    /// The command of the program that knows the rules, for a game that has one.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub judge: Option<String>,
    /// The rules, as for the protocol's `new`.
    pub rules: Options,
    /// Who meets whom.
    pub format: Format,
    /// How many games a pair plays when it meets.
    pub games: u32,
    /// How each pair of games begins.
    pub opening: Opening,
    /// Into how many groups the entrants are dealt. It is 1 unless the format has groups.
    pub groups: usize,
    /// How many of each group go on to the knock-out.
    pub advance: usize,
    /// How many rounds a Swiss tournament has. `None` is two more than a knock-out would take, or as
    /// many as let each meet each, if those are fewer.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub rounds: Option<u32>,
    /// A test that ends a match of two as soon as it has decided. `games` is then the most to play.
    #[cfg_attr(
        feature = "serde",
        serde(default, skip_serializing_if = "Option::is_none")
    )]
    pub sprt: Option<Sprt>,
    /// What a program may use.
    #[cfg_attr(feature = "serde", serde(rename = "terms"))]
    pub limits: BotLimits,
    /// What all chance follows from. The program draws one for `None`; a referee takes 0.
    pub seed: Option<u64>,
    /// In the order of seeding.
    pub entrants: Vec<Entrant>,
    #[cfg_attr(feature = "serde", serde(default))]
    pub(crate) rulebook: Rulebook,
}

fn first_version() -> u32 {
    *VERSIONS.start()
}

/// Why a plan cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlanError {
    /// The version is this one, and must be 1 or 2.
    Version(u32),
    /// There are so many entrants, and there must be 2 to 1,000.
    Entrants(usize),
    /// A pair is to play so many games, and it must be 1 to 10,000,000.
    Games(u32),
    /// There are to be so many Swiss rounds, and it must be 1 to 100.
    Rounds(u32),
    /// There is a test, and the plan is no round robin of two.
    Sprt,
    /// The entrants cannot be dealt into the groups, or too few or too many would go on.
    #[non_exhaustive]
    Groups {
        /// How many entrants there are.
        entrants: usize,
        /// How many groups the plan asks for.
        groups: usize,
        /// How many of each are to go on.
        advance: usize,
    },
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            PlanError::Version(version) => write!(f, "a plan has version 1 or 2, not {version}"),
            PlanError::Entrants(count) => {
                write!(
                    f,
                    "a contest needs {} to {} players, and has {count}",
                    ENTRANTS.start(),
                    ENTRANTS.end()
                )
            }
            PlanError::Games(count) => write!(
                f,
                "a pair plays {} to {} games, not {count}",
                GAMES.start(),
                GAMES.end()
            ),
            PlanError::Rounds(count) => write!(
                f,
                "there are {} to {} rounds, not {count}",
                ROUNDS.start(),
                ROUNDS.end()
            ),
            PlanError::Sprt => f.write_str("a test takes a round robin of two players"),
            PlanError::Groups {
                entrants,
                groups,
                advance,
            } => write!(
                f,
                "{entrants} players do not make {groups} groups of two or more, \
                 from each of which {advance} go on, and two at least in all"
            ),
        }
    }
}

impl Error for PlanError {}

impl Plan {
    /// Whether any entrant is a program, and not a built-in player.
    pub(crate) fn has_programs(&self) -> bool {
        !self
            .entrants
            .iter()
            .all(|entrant| entrant.player.is_built_in())
    }

    /// A round robin of two games for each pair, under the default rules and under version 1.
    pub fn new(game: &str, entrants: Vec<Entrant>) -> Plan {
        Plan {
            version: first_version(),
            game: game.to_lowercase(),
            judge: None,
            rules: Options::new(),
            format: Format::RoundRobin,
            games: 2,
            opening: Opening::NONE,
            groups: 1,
            advance: 0,
            rounds: None,
            sprt: None,
            limits: BotLimits::default(),
            seed: None,
            entrants,
            rulebook: Rulebook::Second,
        }
    }

    /// Checks that the entrants can be paired. A plan that fails this has no games.
    ///
    /// # Errors
    /// If the version is unknown, there are too few or too many entrants, games or rounds, or the groups or the test do not work out.
    pub fn check(&self) -> Result<(), PlanError> {
        let entrants = self.entrants.len();
        if !VERSIONS.contains(&self.version) {
            return Err(PlanError::Version(self.version));
        }
        if !ENTRANTS.contains(&entrants) {
            return Err(PlanError::Entrants(entrants));
        }
        if !GAMES.contains(&self.games) {
            return Err(PlanError::Games(self.games));
        }
        if !ROUNDS.contains(&self.swiss_rounds()) {
            return Err(PlanError::Rounds(self.swiss_rounds()));
        }
        if self.sprt.is_some() && (self.format != Format::RoundRobin || entrants != 2) {
            return Err(PlanError::Sprt);
        }
        let Plan {
            groups, advance, ..
        } = *self;
        let groups_work_out = match self.format {
            Format::Groups => {
                (1..=entrants / 2).contains(&groups)
                    && advance <= entrants / groups
                    && groups * advance >= 2
            }
            _ => groups == 1,
        };
        if groups_work_out {
            Ok(())
        } else {
            Err(PlanError::Groups {
                entrants,
                groups,
                advance,
            })
        }
    }

    pub(crate) fn swiss_rounds(&self) -> u32 {
        self.rounds
            .unwrap_or(swiss::usual_rounds(self.entrants.len()))
    }

    /// The id of each entrant, in the order of seeding.
    pub(crate) fn ids(&self) -> impl Iterator<Item = EntrantId> + use<> {
        (0..self.entrants.len()).map(EntrantId)
    }

    /// The entrant's name. One that the plan does not have is called by its number.
    pub(crate) fn name_of(&self, id: EntrantId) -> String {
        self.entrants
            .get(id.0)
            .map_or_else(|| id.to_string(), |entrant| entrant.name.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::testing::plan;

    #[test]
    fn entrants_and_games_have_limits() {
        let count = |entrants| plan(Format::RoundRobin, entrants).check();
        assert_eq!([2, 1000].map(count), [Ok(()), Ok(())]);
        assert_eq!(
            [1, 1001].map(count),
            [1, 1001].map(|count| Err(PlanError::Entrants(count)))
        );
        let idle = Plan {
            games: 0,
            ..plan(Format::KnockOut, 2)
        };
        assert_eq!(
            idle.check().unwrap_err().to_string(),
            "a pair plays 1 to 10000000 games, not 0"
        );
    }

    #[test]
    fn each_group_needs_two_entrants_and_the_knock_out_too() {
        let works = |groups, advance| {
            Plan {
                groups,
                advance,
                ..plan(Format::Groups, 7)
            }
            .check()
            .is_ok()
        };
        assert!(works(3, 2) && works(2, 3) && works(2, 1) && works(1, 2));
        assert!(!works(4, 1) && !works(3, 3) && !works(1, 1) && !works(0, 2));
        assert!(
            Plan {
                groups: 2,
                ..plan(Format::RoundRobin, 4)
            }
            .check()
            .is_err()
        );
    }
}
