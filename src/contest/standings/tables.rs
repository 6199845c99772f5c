//! The smaller tables of a contest: groups, rounds, and each against each.

use crate::contest::{
    BySeat, Criterion, EntrantId, Format, Plan, Results, Score,
    pairing::{
        groups,
        knock_out::{Tie, TieState},
        swiss::Round,
    },
};
use std::collections::BTreeMap;

/// One entrant's line in the table of its group.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct GroupEntry {
    /// Whose line it is.
    pub entrant: EntrantId,
    /// Its points within the group.
    pub points: f64,
}

/// A meeting in the knock-out.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct TieResult {
    /// The two who meet, or the one that has a bye.
    pub players: Vec<EntrantId>,
    /// Their points against each other.
    pub points: BySeat<f64>,
    /// `None` while it is open, and if nobody goes on.
    pub winner: Option<EntrantId>,
    /// What has made it the winner. A bye has `None`.
    pub decided_by: Option<Criterion>,
    /// Whether nobody goes on, since nobody could start.
    pub out: bool,
}

/// A meeting in a Swiss tournament.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct SwissMeeting {
    /// The two who meet, or the one that has a bye.
    pub players: Vec<EntrantId>,
    /// The points that each has got.
    pub points: Vec<f64>,
}

/// One cell of the cross table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CrossEntry {
    /// Whose score it is.
    pub entrant: EntrantId,
    /// Against whom.
    pub opponent: EntrantId,
    /// Over all rounds.
    pub score: Score,
}

/// The table of each group, and what puts each of its lines ahead of the next.
pub fn group_tables(plan: &Plan, results: &Results) -> (Vec<Vec<GroupEntry>>, Vec<Vec<Criterion>>) {
    if plan.format != Format::Groups {
        return Default::default();
    }
    let entry = |&(entrant, score): &(EntrantId, Score)| GroupEntry {
        entrant,
        points: score.points(),
    };
    let with_reasons = |table: Vec<(EntrantId, Score)>| {
        let reasons = table
            .array_windows()
            .map(|[(_, ahead), (_, behind)]| ahead.decisive_against(*behind));
        (table.iter().map(entry).collect(), reasons.collect())
    };
    groups::tables(plan, results)
        .into_iter()
        .map(with_reasons)
        .unzip()
}

pub fn tie_result(tie: &Tie) -> TieResult {
    TieResult {
        players: [tie.entrant].into_iter().chain(tie.opponent).collect(),
        points: tie.scores.map(Score::points),
        winner: tie.winner(),
        decided_by: tie.decided_by,
        out: tie.state == TieState::BothOut,
    }
}

pub fn swiss_round(round: &Round, plan: &Plan, results: &Results) -> Vec<SwissMeeting> {
    let meetings = round.meetings.iter().map(|&meeting| SwissMeeting {
        players: meeting.entrants.0.into(),
        points: results.scores(meeting).0.map(Score::points).into(),
    });
    let bye = round.bye.map(|entrant| SwissMeeting {
        players: vec![entrant],
        points: vec![plan.games.into()],
    });
    meetings.chain(bye).collect()
}

pub fn cross_table(results: &Results) -> Vec<CrossEntry> {
    let mut cells = BTreeMap::new();
    for meeting in results.meeting_scores() {
        let score: &mut Score = cells
            .entry((meeting.entrant, meeting.opponent))
            .or_default();
        *score = *score + meeting.score;
    }
    let entry = |((entrant, opponent), score)| CrossEntry {
        entrant,
        opponent,
        score,
    };
    cells.into_iter().map(entry).collect()
}

/// Writes `[entrant, points]`.
#[cfg(feature = "serde")]
impl serde::Serialize for GroupEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.entrant, self.points).serialize(serializer)
    }
}

/// Writes `[entrant, opponent, points, games]`.
#[cfg(feature = "serde")]
impl serde::Serialize for CrossEntry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (
            self.entrant,
            self.opponent,
            self.score.points(),
            self.score.games(),
        )
            .serialize(serializer)
    }
}
