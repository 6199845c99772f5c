//! The data of the page on a contest. `page/report-data.d.ts` describes it for the scripts.

use super::{
    game_list::{self, ForfeitCount, GameLine},
    packed::PackedReplays,
};
use crate::{
    contest::{
        Plan, Results, Standings, Timing,
        pairing::Progress,
        statistics::sprt::{self, HistoryPoint},
    },
    game::registry::Entry,
};
use serde::Serialize;

/// A plot has no room for more.
const MAX_PLOTTED_POINTS: usize = 400;

#[derive(Serialize)]
pub struct Report<'a> {
    standings: &'a Standings,
    progress: Progress,
    /// How many of each group go on.
    advance: usize,
    /// Whether the game can review its moves.
    has_review: bool,
    /// How the plan's test has gone, if it has one.
    llr_history: Vec<HistoryPoint>,
    /// For each entrant.
    times: Vec<Option<Timing>>,
    forfeits: Vec<ForfeitCount>,
    games: Vec<&'a GameLine>,
    /// `None` in the live view, which asks the server for each.
    pub replays: Option<PackedReplays>,
}

impl<'a> Report<'a> {
    /// The `games` are those that are `counted`, in the order in which they were recorded.
    pub fn new(
        plan: &Plan,
        counted: &Results,
        standings: &'a Standings,
        games: &[&'a GameLine],
        entry: Option<&Entry>,
    ) -> Report<'a> {
        let llr_history = match plan.sprt {
            Some(test) => thinned_out(&sprt::history(test, counted)),
            None => Vec::new(),
        };
        Report {
            standings,
            progress: Progress::of(plan, counted),
            advance: plan.advance,
            has_review: entry.is_some_and(|entry| entry.review.is_some()),
            llr_history,
            times: standings.players.iter().map(|player| player.time).collect(),
            forfeits: game_list::forfeit_counts(games),
            games: game_list::listed(games),
            replays: None,
        }
    }
}

/// Evenly spaced points, and the last one.
fn thinned_out(points: &[HistoryPoint]) -> Vec<HistoryPoint> {
    let Some((last, earlier)) = points.split_last() else {
        return Vec::new();
    };
    let step = points.len().div_ceil(MAX_PLOTTED_POINTS);
    let spaced = earlier.iter().step_by(step);
    spaced.chain([last]).copied().collect()
}
