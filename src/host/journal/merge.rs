//! Merges the journals of a folder: that of a whole run, and those of its shards.

use super::reader::{self, Condition, Place};
use crate::{
    contest::{
        Fixture, Plan, Record, Results, difference,
        journal_line::JournalLine,
        verify::{self, VerifyError},
    },
    game::registry::AnyGame,
};
use anyhow::{Context, anyhow, bail, ensure};
use std::{
    collections::{BTreeMap, HashMap},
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

/// The seed of the contest in `folder`, if one has begun there.
pub fn drawn_seed(folder: &Path) -> Option<u64> {
    let paths = paths(folder).ok()?;
    paths.iter().find_map(|path| reader::header(path)?.seed)
}

/// A later record of each game that has more than one. Shares that overlap leave such.
type Repeats<'a> = HashMap<Fixture, (Record, Place<'a>)>;

/// Reads all journals of `folder`, and checks each record against the header. Where `rules_for`
/// knows the header's game, each is played through the rules too.
pub fn merge<'a>(
    folder: &Path,
    rules_for: impl Fn(&Plan) -> Option<&'a dyn AnyGame>,
) -> anyhow::Result<Merged> {
    let paths = paths(folder)?;
    let mut merged = Merged::default();
    let mut repeats = Repeats::new();
    for path in &paths {
        let condition = reader::read(path, |line, place| match line {
            JournalLine::Header(plan) => merged.take_header(*plan),
            JournalLine::Record(record) => {
                let record = merged.checked(*record, &rules_for)?;
                if merged.results.counts(&record) {
                    repeats.insert(record.fixture, (record, place));
                } else {
                    merged.results.add(&record);
                }
                Ok(())
            }
        })?;
        merged.conditions.insert(path.clone(), condition);
    }
    repeats.retain(|_, (record, _)| merged.results.counts(record));
    refuse_conflicts(&paths, &repeats)?;
    Ok(merged)
}

/// Hands the record of each game in `wanted` to `see`, once.
pub fn records(folder: &Path, wanted: &Results, mut see: impl FnMut(Record)) -> anyhow::Result<()> {
    let mut seen = Results::new();
    each_record(&paths(folder)?, |record| {
        if wanted.counts(&record) && !seen.has(record.fixture) {
            seen.add(&record);
            see(record);
        }
        Ok(())
    })
}

pub(super) fn each_record(
    paths: &[PathBuf],
    mut take: impl FnMut(Record) -> anyhow::Result<()>,
) -> anyhow::Result<()> {
    for path in paths {
        reader::read(path, |line, _| match line {
            JournalLine::Header(_) => Ok(()),
            JournalLine::Record(record) => take(*record),
        })?;
    }
    Ok(())
}

fn check(record: &Record, plan: &Plan, game: Option<&dyn AnyGame>) -> anyhow::Result<()> {
    let checked = match game {
        Some(game) => verify::verify_in(game, plan, record).map(drop),
        None => verify::belongs_to(plan, record),
    };
    checked.map_err(|cause| {
        let remedy = match cause {
            VerifyError::Untrue(_) if plan.judge.is_some() => {
                "; if the judge's rules have changed, choose another --out; without this line, the game is played again"
            }
            VerifyError::Untrue(_) => "; without this line, the game is played again",
            VerifyError::Failed(_) => "",
        };
        anyhow!("game {} {cause}{remedy}", record.fixture)
    })
}

/// The first record of each game is not kept, since there may be millions. So this reads again.
fn refuse_conflicts(paths: &[PathBuf], repeats: &Repeats) -> anyhow::Result<()> {
    if repeats.is_empty() {
        return Ok(());
    }
    each_record(paths, |record| match repeats.get(&record.fixture) {
        Some((other, place)) if other.redo == record.redo && !other.agrees_with(&record) => {
            bail!(
                "game {} has a different record in {place}; remove the line that is not to count",
                record.fixture
            )
        }
        _ => Ok(()),
    })
}

pub(super) fn check_same_plan(first: &Plan, plan: &Plan) -> anyhow::Result<()> {
    ensure!(
        plan == first,
        "this journal belongs to another tournament than the one beside it: it differs in its {}",
        difference::differences(first, plan).join(" and ")
    );
    Ok(())
}

impl Merged {
    /// The record as it is to be counted, if it holds.
    pub(super) fn checked<'a>(
        &self,
        mut record: Record,
        rules_for: impl Fn(&Plan) -> Option<&'a dyn AnyGame>,
    ) -> anyhow::Result<Record> {
        let plan = self.plan.as_ref();
        let plan = plan.context("no header stands before this game")?;
        let game = rules_for(plan);
        check(&record, plan, game)?;
        // Release 1.0.0 did not note this.
        record.unused_seed |= game.is_some_and(|game| game.has_unused_seed());
        Ok(record)
    }

    pub(super) fn take_header(&mut self, plan: Plan) -> anyhow::Result<()> {
        if let Some(first) = &self.plan {
            check_same_plan(first, &plan)?;
        }
        plan.check()?;
        self.plan = Some(plan);
        Ok(())
    }
}
