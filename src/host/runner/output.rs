//! What a contest leaves in its folder, beside the journal.

use crate::{
    contest::{Plan, Results, Standings},
    game::registry::{AnyGame, Entry},
    host::{bot::Log, files, journal},
    report::{csv, html, selection::Selection},
};
use std::path::Path;

/// How many characters of an entrant's name go into the name of its log.
const NAME_LENGTH: usize = 40;

/// A log for each entrant. Without a folder, nothing is kept.
pub fn logs(plan: &Plan, folder: Option<&Path>) -> Vec<Log> {
    let log = |(index, name): (usize, &String)| {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let name: String = name.chars().take(NAME_LENGTH).map(safe).collect();
        match folder {
            Some(folder) => Log::to(folder.join(format!("logs/{index}-{name}.log"))),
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

/// Writes the standings, and the report on the games that are `counted` in them.
pub fn write(
    folder: &Path,
    standings: &Standings,
    counted: &Results,
    game: &dyn AnyGame,
    entry: Option<&Entry>,
) -> anyhow::Result<()> {
    files::replace(
        &folder.join("standings.json"),
        serde_json::to_string(standings)? + "\n",
    )?;
    files::replace(&folder.join("standings.csv"), csv::csv(standings)?)?;
    files::replace(
        &folder.join("standings-excel.csv"),
        csv::for_excel(standings)?,
    )?;
    files::replace(&folder.join("times.csv"), csv::times(standings)?)?;
    let json = report_json(folder, standings, counted, Some(game))?;
    files::replace(&folder.join("report.html"), html::report_page(&json, entry))
}

/// The data of a report on the `counted` games, whose records are in `folder`. With a `game`, it has replays.
pub fn report_json(
    folder: &Path,
    standings: &Standings,
    counted: &Results,
    game: Option<&dyn AnyGame>,
) -> anyhow::Result<String> {
    let mut selection = Selection::default();
    journal::records(folder, counted, |record| selection.consider(record))?;
    let report = selection.report(standings.clone(), game)?;
    Ok(serde_json::to_string(&report)?)
}
