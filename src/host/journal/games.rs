//! The games of a journal or a folder, for a command that looks at them.

use super::{
    merge::{check_same_plan, paths},
    reader,
};
use crate::contest::{Plan, Record, Results, journal_line::JournalLine, verify};
use anyhow::{anyhow, bail, ensure};
use std::path::{Path, PathBuf};

pub struct Games {
    /// `None` for records without their header.
    pub plan: Option<Plan>,
    /// In the order of their ids.
    pub records: Vec<Record>,
}

/// The journal at `path`, or all in that folder.
pub fn files_at(path: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if !path.is_dir() {
        return Ok(vec![path.into()]);
    }
    let files = paths(path)?;
    ensure!(
        !files.is_empty(),
        "the folder {} has no journal",
        path.display()
    );
    Ok(files)
}

/// Each game at `path` once, without those that `--redo` has replaced.
pub fn games(path: &Path) -> anyhow::Result<Games> {
    let mut plan: Option<Plan> = None;
    let mut records: Vec<Record> = Vec::new();
    for file in files_at(path)? {
        reader::read(&file, |line, _| {
            match (line, &plan) {
                (JournalLine::Header(header), Some(first)) => check_same_plan(first, &header)?,
                (JournalLine::Header(header), None) => plan = Some(*header),
                (JournalLine::Record(record), _) => {
                    check(&record, plan.as_ref(), records.first())?;
                    records.push(*record);
                }
            }
            Ok(())
        })?;
    }
    let results = records.iter().fold(Results::new(), Results::with);
    records.retain(|record| results.counts(record));
    records.sort_by_key(|record| record.fixture);
    records.dedup_by(|a, b| a.fixture == b.fixture && a.agrees_with(b));
    if let Some([record, _]) = records
        .array_windows()
        .find(|[a, b]| a.fixture == b.fixture)
    {
        bail!(
            "{}: game {} has two different records; remove the line that is not to count",
            path.display(),
            record.fixture
        );
    }
    Ok(Games { plan, records })
}

fn check(record: &Record, plan: Option<&Plan>, first: Option<&Record>) -> anyhow::Result<()> {
    if let Some(plan) = plan {
        verify::belongs_to(plan, record)
            .map_err(|cause| anyhow!("game {} {cause}", record.fixture))?;
    }
    ensure!(
        first.is_none_or(|first| first.game == record.game),
        "this record is of another game than the first one"
    );
    Ok(())
}
