//! Reviews the games of a journal, on several threads.

use super::threads;
use crate::{
    contest::{
        Record, Seat,
        review::{self, Decision, Summary},
        verify::verify,
    },
    game::{
        Limits, lock,
        registry::{AnyGame, Reviewer},
        review::Reviewed,
    },
    report::review::NamedSummary,
    text::Style,
};
use anyhow::anyhow;
use std::{
    collections::{BTreeMap, HashMap},
    sync::Mutex,
};

/// The reviews of so many first moves of a leg are remembered. Those are the slowest, and recur the most.
const REMEMBERED_MOVES: usize = 4;

/// What is to be reviewed, and how.
pub struct Task<'a> {
    pub game: &'a dyn AnyGame,
    pub reviewer: Reviewer,
    /// Only the moves of the player with this name.
    pub player: Option<&'a str>,
    /// How many of each player's worst moves are kept.
    pub kept: usize,
    /// Its threads each review a game of their own.
    pub limits: &'a Limits,
    pub style: Style,
}

/// Each player of the `records` with its summary, in the order of seeding. `advance` is called after each game.
pub fn of_records(
    task: &Task,
    records: &[Record],
    advance: impl Fn() + Sync,
) -> anyhow::Result<Vec<NamedSummary>> {
    let cache = ReviewCache::default();
    let mut waiting = records.iter();
    let mut players: BTreeMap<_, Summary> = BTreeMap::new();
    let add = |summaries: anyhow::Result<Vec<_>>| {
        for (player, summary) in summaries? {
            let so_far = players.remove(&player).unwrap_or_default();
            players.insert(player, so_far.joined(summary, task.kept));
        }
        anyhow::Ok(())
    };
    let review_game = |record: &Record| {
        let summaries = of_record(task, record, &cache)?;
        advance();
        let player = |seat| (record.fixture.entrants[seat], record.players[seat].clone());
        Ok(summaries
            .into_iter()
            .map(|(seat, summary)| (player(seat), summary))
            .collect())
    };
    threads::in_order(task.limits.threads, || Ok(waiting.next()), review_game, add)?;
    Ok(players
        .into_iter()
        .map(|((_, name), summary)| (name, summary))
        .collect())
}

/// A summary for each seat that is wanted, and each leg.
fn of_record(
    task: &Task,
    record: &Record,
    cache: &ReviewCache,
) -> anyhow::Result<Vec<(Seat, Summary)>> {
    let legs =
        verify(task.game, record).map_err(|cause| anyhow!("game {} {cause}", record.fixture))?;
    let is_wanted = |&seat: &Seat| task.player.is_none_or(|name| name == record.players[seat]);
    let mut summaries = Vec::new();
    for seat in Seat::BOTH.into_iter().filter(is_wanted) {
        for leg in review::decisions(record, &legs, seat) {
            summaries.push((
                seat,
                Summary::of(&leg, task.kept, |decision| {
                    of_decision(task, decision, cache)
                }),
            ));
        }
    }
    Ok(summaries)
}

fn of_decision(task: &Task, decision: &Decision, cache: &ReviewCache) -> Reviewed {
    let anew = || (task.reviewer)(&decision.board, &decision.played, task.limits, task.style);
    match decision.number {
        Some(..=REMEMBERED_MOVES) => cache.get_or(decision.view(), &decision.played, anew),
        _ => anew(),
    }
}

/// Reviews by the position and the move. Threads share it.
#[derive(Default)]
pub struct ReviewCache(Mutex<HashMap<(String, String), Reviewed>>);

impl ReviewCache {
    /// Others need not wait while a review is made `anew`.
    pub fn get_or(
        &self,
        position: String,
        played: &str,
        anew: impl FnOnce() -> Reviewed,
    ) -> Reviewed {
        let key = (position, played.to_owned());
        if let Some(known) = lock(&self.0).get(&key) {
            return known.clone();
        }
        let review = anew();
        lock(&self.0).insert(key, review.clone());
        review
    }
}
