//! What a contest leaves in its folder, beside the journal.

use super::Setup;
use crate::{
    contest::{Fixture, Plan, Record, Results, Standings, pairing},
    game::registry::AnyGame,
    host::{bot::Log, files, journal, replays},
    report::{
        contest::Report,
        csv,
        game_list::{self, GameLine},
        html,
    },
};
use std::{collections::BTreeMap, path::Path, time::Duration};

/// How many characters of an entrant's name go into the name of its log.
const NAME_LENGTH: usize = 40;
/// So many games get a replay in the report, as far as they fit into so many bytes.
const MAX_REPLAYS: usize = 1000;
const MAX_REPLAY_BYTES: usize = 8 << 20;
/// Their reviews may take this share of the time that the programs have taken for them, within these bounds.
const REVIEW_SHARE: f64 = 0.1;
const MIN_REVIEW_TIME: Duration = Duration::from_secs(1);
const MAX_REVIEW_TIME: Duration = Duration::from_secs(60);

/// A log for each entrant. Without a folder, nothing is kept.
pub fn logs(plan: &Plan, folder: Option<&Path>) -> Vec<Log> {
    let log = |(index, name): (usize, &String)| {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let name: String = name.chars().take(NAME_LENGTH).map(safe).collect();
        match folder {
            Some(folder) => Log::to(
                folder
                    .join(journal::LOGS)
                    .join(format!("{index}-{name}.log")),
            ),
            None => Log::default(),
        }
    };
    plan.entrants
        .iter()
        .map(|entrant| &entrant.name)
        .enumerate()
        .map(log)
        .collect()
}

pub fn write_standings(folder: &Path, standings: &Standings) -> anyhow::Result<()> {
    files::replace(
        &folder.join("standings.json"),
        serde_json::to_string(standings)? + "\n",
    )?;
    files::replace(&folder.join("standings.csv"), csv::csv(standings)?)?;
    files::replace(
        &folder.join("standings-excel.csv"),
        csv::for_excel(standings)?,
    )?;
    files::replace(&folder.join("times.csv"), csv::times(standings)?)
}

/// Writes the report on the `results`, whose records are in `folder`.
pub fn write_report(
    folder: &Path,
    game: &dyn AnyGame,
    plan: &Plan,
    results: &Results,
    standings: &Standings,
    setup: &Setup,
) -> anyhow::Result<()> {
    let counted = pairing::counted(plan, results);
    let mut games = Vec::new();
    journal::records(folder, &counted, |record| games.push(GameLine::of(&record)))?;
    let games = Vec::from_iter(&games);
    let chosen = game_list::most_interesting(&games, MAX_REPLAYS);
    let records = records_of(&chosen, folder, &counted)?;
    let task = replays::Task {
        game,
        reviewer: setup.entry.and_then(|entry| entry.review),
        entrant: None,
        review_time: review_time(&records),
        max_bytes: MAX_REPLAY_BYTES,
        threads: setup.jobs,
    };
    let mut report = Report::new(plan, &counted, standings, &games, setup.entry);
    report.replays = Some(replays::packed(&task, &records)?);
    let page = html::report_page(&serde_json::to_string(&report)?, setup.entry);
    files::replace(&folder.join("report.html"), page)
}

/// The records of the `chosen` games, in that order.
fn records_of(chosen: &[Fixture], folder: &Path, counted: &Results) -> anyhow::Result<Vec<Record>> {
    let places: BTreeMap<&Fixture, usize> = chosen.iter().zip(0..).collect();
    let mut records = BTreeMap::new();
    journal::records(folder, counted, |record| {
        if let Some(&place) = places.get(&record.fixture) {
            records.insert(place, record);
        }
    })?;
    Ok(records.into_values().collect())
}

fn review_time(records: &[Record]) -> Duration {
    let move_times = records.iter().flat_map(|record| &record.times.0).flatten();
    let taken = move_times.fold(Duration::ZERO, |sum, &time| sum.saturating_add(time));
    let share = taken.mul_f64(REVIEW_SHARE);
    share.clamp(MIN_REVIEW_TIME, MAX_REVIEW_TIME)
}
