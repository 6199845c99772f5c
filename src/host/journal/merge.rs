//! Merges the journals of a folder: that of a whole run, and those of its shards.

use super::reader::{self, Condition};
use crate::contest::{Plan, Record, Results, journal_line::JournalLine, pairing};
use anyhow::{Context, ensure};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

/// What the journals of a folder hold together.
#[derive(Default)]
pub struct Merged {
    /// `None` if there is no journal yet.
    pub plan: Option<Plan>,
    pub results: Results,
    pub(super) conditions: BTreeMap<PathBuf, Condition>,
}

/// The journals in `folder`, by name.
pub fn paths(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?;
    let is_journal = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        name.starts_with("journal") && name.ends_with(".jsonl")
    };
    let mut paths: Vec<PathBuf> = entries
        .flatten()
        .filter(is_journal)
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Ok(paths)
}

/// Reads all journals of `folder`, and hands each game to `see`, once.
pub fn merge(folder: &Path, mut see: impl FnMut(Record)) -> anyhow::Result<Merged> {
    let mut merged = Merged::default();
    for path in paths(folder)? {
        let condition = reader::read(&path, |line| match line {
            JournalLine::Header(plan) => merged.take_header(plan),
            JournalLine::Record(record) => merged.take_record(record, &mut see),
        })?;
        merged.conditions.insert(path, condition);
    }
    Ok(merged)
}

impl Merged {
    fn take_header(&mut self, plan: Plan) -> anyhow::Result<()> {
        if let Some(first) = &self.plan {
            ensure!(
                plan == *first,
                "this journal belongs to another tournament than the one beside it"
            );
        }
        plan.check()?;
        self.plan = Some(plan);
        Ok(())
    }

    fn take_record(&mut self, record: Record, see: impl FnOnce(Record)) -> anyhow::Result<()> {
        let belongs = self
            .plan
            .as_ref()
            .is_some_and(|plan| pairing::allows(plan, record.fixture));
        ensure!(belongs, "this game is not one of the tournament");
        if !self.results.has(record.fixture) {
            self.results.add(&record);
            see(record);
        }
        Ok(())
    }
}
