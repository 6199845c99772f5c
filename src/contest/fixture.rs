//! A game that is to be played.

use super::{BySeat, EntrantId, Plan, Seat};
use crate::game::Side;
use std::fmt;

/// One game of a contest. It prints as its id, `ROUND-ENTRANT-ENTRANT-NUMBER`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Fixture {
    /// 0 for a round robin, a gauntlet or the groups. The knock-out and the Swiss rounds count from 1.
    pub round: u32,
    /// Who plays. The better seed has seat A.
    pub entrants: BySeat<EntrantId>,
    /// Its number among the games of this pair in this round, from 0.
    pub number: u32,
}

impl Fixture {
    /// The first game of a match: the first two entrants meet in round 0.
    pub const FIRST: Fixture = Fixture {
        round: 0,
        entrants: BySeat([EntrantId(0), EntrantId(1)]),
        number: 0,
    };

    /// The game that prints as `id`.
    pub(crate) fn from_id(id: &str) -> Option<Fixture> {
        let [round, a, b, number] = Vec::from_iter(id.split('-'))[..] else {
            return None;
        };
        Some(Fixture {
            round: round.parse().ok()?,
            entrants: BySeat([EntrantId(a.parse().ok()?), EntrantId(b.parse().ok()?)]),
            number: number.parse().ok()?,
        })
    }

    /// The seat that has `side` in this `leg`, counted from 0. The seats swap sides with each game,
    /// and with each leg.
    pub fn seat_of(self, side: Side, leg: usize) -> Seat {
        let is_swapped = !(self.number as usize + leg).is_multiple_of(2);
        let first = if is_swapped { Seat::B } else { Seat::A };
        match side {
            Side::First => first,
            Side::Second => first.other(),
        }
    }
}

/// A pair that plays so many games in a round.
#[derive(Clone, Copy, Debug)]
pub struct Meeting {
    pub round: u32,
    pub entrants: BySeat<EntrantId>,
    pub games: u32,
}

impl Meeting {
    /// With the plan's number of games. The better seed gets seat A.
    pub fn of([one, other]: [EntrantId; 2], round: u32, plan: &Plan) -> Meeting {
        Meeting {
            round,
            entrants: BySeat([one.min(other), one.max(other)]),
            games: plan.games,
        }
    }

    pub fn fixtures(self) -> impl Iterator<Item = Fixture> {
        (0..self.games).map(move |number| Fixture {
            round: self.round,
            entrants: self.entrants,
            number,
        })
    }
}

impl fmt::Display for Fixture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let BySeat([a, b]) = self.entrants;
        write!(f, "{}-{a}-{b}-{}", self.round, self.number)
    }
}
