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
        Plan, Seat, difference,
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

/// Brings each journal up to `plan`, if that extends its header. The entrants with the names in `redo`
/// may have other players. Gives the number of games that no longer count.
pub fn extend(
    folder: &Path,
    game: &dyn AnyGame,
    plan: &Plan,
    redo: &[String],
) -> anyhow::Result<u64> {
    let paths = paths(folder)?;
    let extensions = |may_differ: &dyn Fn(&str) -> bool| -> Vec<(&PathBuf, Extension)> {
        let extension = |path| {
            let earlier = reader::header(path)?;
            let plan = difference::continuing(plan.clone(), &earlier);
            let header = difference::with_earlier_players(plan, &earlier, |id| {
                may_differ(&earlier.name_of(id))
            });
            Extension::new(&earlier, &header)
        };
        paths
            .iter()
            .filter_map(|path| Some((path, extension(path)?)))
            .collect()
    };
    // Mostly there is nothing to do, which the headers alone tell.
    if extensions(&|_| true).is_empty() {
        return Ok(0);
    }
    let _alone = lock::exclusive(folder, lock::FOLDER)?;
    let mut redone = redone_entrants(&paths)?;
    redone.extend(redo.iter().cloned());
    let mut dropped = 0;
    for (path, extension) in extensions(&|name| redone.contains(name)) {
        dropped += rewrite(path, game, &extension)?;
    }
    Ok(dropped)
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
            match extension.carry_over(game, *record)? {
                Some(record) => text += &(serde_json::to_string(&record)? + "\n"),
                None => dropped += 1,
            }
            Ok(())
        }
    })?;
    if dropped > 0 {
        keep_copy(path, &extension.earlier)?;
    }
    files::replace(path, text)?;
    Ok(dropped)
}

/// Games are dropped only when entrants come, so their number tells the copies apart.
fn keep_copy(path: &Path, earlier: &Plan) -> anyhow::Result<()> {
    let folder = path
        .with_file_name(EARLIER)
        .join(format!("{}-players", earlier.entrants.len()));
    fs::create_dir_all(&folder)
        .with_context(|| format!("cannot make the folder {}", folder.display()))?;
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    files::replace(&folder.join(path.file_name().unwrap_or_default()), bytes)
}
