//! Writes a folder's journals anew when its contest has been [extended](Extension).
//!
//! Each journal is replaced in one step, and one that has the new header is left alone. So after a kill,
//! the same command does the rest.

use super::{
    lock,
    merge::{check_same_plan, each_record, paths},
    reader,
};
use crate::{
    contest::{
        Plan, Seat, continuation,
        extension::Extension,
        journal_line::{Header, JournalLine},
        verify,
    },
    game::registry::AnyGame,
    host::files,
};
use anyhow::{Context, anyhow};
use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

/// Where a journal is kept as it was, if some of its games no longer count.
pub const EARLIER: &str = "earlier";

/// What may have changed since a contest began, beside its size.
#[derive(Clone, Copy)]
pub struct AllowedChanges<'a> {
    /// The names of the entrants that are to play again, and so may have other players.
    pub redo: &'a [String],
    /// Whether entrants may come, go and change in any format, as the students of a class do.
    pub any_entrants: bool,
}

/// Brings each journal up to `plan`, if that extends its header. Gives the number of games that no longer count.
pub fn extend(
    folder: &Path,
    game: &dyn AnyGame,
    plan: &Plan,
    allowed_changes: AllowedChanges,
) -> anyhow::Result<u64> {
    let paths = paths(folder)?;
    let mut outdated = Vec::new();
    for path in &paths {
        if let Some(earlier) = reader::header(path)
            && continuation::continuing(plan.clone(), &earlier) != earlier
        {
            outdated.push((path, earlier));
        }
    }
    if outdated.is_empty() {
        return Ok(0);
    }

    let mut redone = redone_entrants(&paths)?;
    redone.extend(allowed_changes.redo.iter().cloned());
    let mut extensions = Vec::new();
    for (path, earlier) in outdated {
        let is_redone = |id| redone.contains(&earlier.name_of(id));
        let continuing = continuation::continuing(plan.clone(), &earlier);
        let header = continuation::with_earlier_players(continuing, &earlier, is_redone);
        let extension = match allowed_changes.any_entrants {
            true => Extension::with_any_entrants(&earlier, &header),
            false => Extension::new(&earlier, &header),
        };
        match extension {
            Some(extension) if allowed_changes.any_entrants || has_all_games(path, &extension)? => {
                extensions.push((path, extension))
            }
            _ if header == earlier => {}
            // Opening the journal refuses this plan, and names the difference.
            _ => return Ok(0),
        }
    }
    if extensions.is_empty() {
        return Ok(0);
    }

    let _alone = lock::exclusive(folder, lock::FOLDER)?;
    let mut dropped = 0;
    for (path, extension) in extensions {
        dropped += rewrite(path, game, &extension)?;
    }
    Ok(dropped)
}

/// Whether each game in the journal at `path` has a place in the new plan.
fn has_all_games(path: &Path, extension: &Extension) -> anyhow::Result<bool> {
    let mut has_all = true;
    each_record(&[path.into()], |record| {
        has_all &= extension.new_id(record.fixture).is_some();
        Ok(())
    })?;
    Ok(has_all)
}

/// The names of those that an earlier `--redo` has named.
fn redone_entrants(paths: &[PathBuf]) -> anyhow::Result<BTreeSet<String>> {
    let mut names = BTreeSet::new();
    each_record(paths, |record| {
        let seats = Seat::BOTH.into_iter().filter(|&seat| record.redo[seat] > 0);
        names.extend(seats.map(|seat| record.players[seat].clone()));
        Ok(())
    })?;
    Ok(names)
}

fn rewrite(path: &Path, game: &dyn AnyGame, extension: &Extension) -> anyhow::Result<u64> {
    let mut text = serde_json::to_string(&Header::new(extension.plan.clone()))? + "\n";
    let mut dropped = 0;
    reader::read(path, |line, _| match line {
        JournalLine::Header(plan) => check_same_plan(&extension.earlier, &plan),
        JournalLine::Record(record) => {
            verify::belongs_to(&extension.earlier, &record)
                .map_err(|cause| anyhow!("game {} {cause}", record.fixture))?;
            let carried = match extension.new_id(record.fixture) {
                Some(now) => extension.carry_over(game, *record, now)?,
                None => None,
            };
            match carried {
                Some(record) => text += &(serde_json::to_string(&record)? + "\n"),
                None => dropped += 1,
            }
            Ok(())
        }
    })?;
    if dropped > 0 {
        keep_copy(path)?;
    }
    files::replace(path, text)?;
    Ok(dropped)
}

/// Copies the journal at `path` into the first of the folders 1, 2, 3, … that has none of its name.
fn keep_copy(path: &Path) -> anyhow::Result<()> {
    let name = path.file_name().unwrap_or_default();
    let folder = (1_u64..)
        .map(|number| path.with_file_name(EARLIER).join(number.to_string()))
        .find(|folder| !folder.join(name).exists())
        .expect("there are more numbers than files");
    files::make_folder(&folder)?;
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    files::replace(&folder.join(name), bytes)
}
