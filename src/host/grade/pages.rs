//! Writes each student's page, and packs them for the learning platform.

use super::{Graded, Marking};
use crate::{
    contest::{Entrant, EntrantId, Record, Standings, pairing},
    host::{files, journal, machine, replays},
    report::{
        feedback::{self, Feedback, Participation},
        html,
        marks::Measures,
    },
};
use anyhow::Context;
use std::{
    collections::BTreeSet,
    fs,
    io::{self, Cursor},
    path::{MAIN_SEPARATOR, Path},
    time::Duration,
};
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const FOLDER: &str = "feedback";
/// Lists the pages that the last run has written.
const LIST: &str = ".pages.json";
const ARCHIVE: &str = "feedback.zip";
/// So many of a student's games can be replayed, as far as they fit into so many bytes.
const MAX_REPLAYS: usize = 100;
const MAX_REPLAY_BYTES: usize = 1 << 20;
/// For the reviews in all of those.
const REVIEW_TIME: Duration = Duration::from_millis(500);

/// A contest that has been played.
pub struct Contest {
    standings: Standings,
    /// Some games of each entrant: those that it has forfeited, and then the earliest.
    records: Vec<Vec<Record>>,
}

impl Contest {
    /// With the games in the folder `out` that the `standings` count.
    pub fn read(out: &Path, standings: Standings) -> anyhow::Result<Contest> {
        let merged = journal::merge(out, |_| None)?;
        let plan = merged.plan.context("the journal has gone")?;
        let mut records = vec![Vec::new(); standings.players.len()];
        journal::records(out, &pairing::counted(&plan, &merged.results), |record| {
            for entrant in record.fixture.entrants.0 {
                let own: &mut Vec<Record> = &mut records[entrant.0];
                let order = |record: &Record| (!is_forfeited_by(entrant, record), record.fixture);
                let place = own.partition_point(|other| order(other) <= order(&record));
                own.insert(place, record.clone());
                own.truncate(MAX_REPLAYS);
            }
        })?;
        Ok(Contest { standings, records })
    }

    fn id_of(&self, entrant: &Entrant) -> Option<EntrantId> {
        self.standings
            .players
            .iter()
            .position(|line| line.name == entrant.name)
            .map(EntrantId)
    }

    pub fn rank_of(&self, entrant: &Entrant) -> Option<usize> {
        Some(self.standings.players[self.id_of(entrant)?.0].rank)
    }
}

fn is_forfeited_by(entrant: EntrantId, record: &Record) -> bool {
    let mut forfeits = record.forfeits();
    forfeits.any(|forfeit| record.fixture.entrants[forfeit.seat] == entrant)
}

pub fn write(marking: &Marking, class: &[Graded], measures: &[Measures]) -> anyhow::Result<()> {
    let folder = marking.out.join(FOLDER);
    remove_stale_pages(marking.out, class)?;
    for (graded, measures) in class.iter().zip(measures) {
        let page = page(marking, graded, measures)?;
        for name in &graded.student.pages {
            let path = folder.join(name);
            fs::create_dir_all(path.with_file_name(""))
                .with_context(|| format!("cannot write {}", path.display()))?;
            files::replace(&path, &page)?;
        }
    }
    let archive = zipped(&folder).with_context(|| format!("cannot pack {}", folder.display()))?;
    files::replace(&marking.out.join(ARCHIVE), archive)
}

/// Those of students who are no longer in the hand-in.
fn remove_stale_pages(out: &Path, class: &[Graded]) -> anyhow::Result<()> {
    let pages: BTreeSet<&String> = class
        .iter()
        .flat_map(|graded| &graded.student.pages)
        .collect();
    let earlier: Vec<String> =
        serde_json::from_slice(&fs::read(out.join(LIST)).unwrap_or_default()).unwrap_or_default();
    for page in earlier.iter().filter(|page| !pages.contains(page)) {
        // The teacher may have removed it already.
        let _ = fs::remove_file(out.join(FOLDER).join(page));
    }
    files::replace(&out.join(LIST), serde_json::to_string(&pages)?)
}

fn page(marking: &Marking, graded: &Graded, measures: &Measures) -> anyhow::Result<String> {
    // A stack trace names the files by their place on the teacher's machine. That is left out.
    let prepared = marking.places.prepared(&graded.entrant.player);
    let installed = prepared.and_then(|prepared| prepared.installed());
    let root = installed.map(|installed| format!("{}{MAIN_SEPARATOR}", installed.root.display()));
    let root = root.unwrap_or_default();
    let feedback = Feedback {
        game: marking.game.name(),
        measures,
        checks: &graded.examination.checks,
        strategy: graded.strategy.as_ref(),
        contest: participation(marking, &graded.entrant, &root)?,
    };
    let root_in_json = serde_json::to_string(&root)?;
    let json = serde_json::to_string(&feedback)?.replace(root_in_json.trim_matches('"'), "");
    Ok(html::feedback_page(&json, marking.entry))
}

/// The entrant's part in the contest, if it had one. `root` is left out of what its program wrote.
fn participation(
    marking: &Marking,
    entrant: &Entrant,
    root: &str,
) -> anyhow::Result<Option<Participation>> {
    let Some(contest) = &marking.contest else {
        return Ok(None);
    };
    let Some(id) = contest.id_of(entrant) else {
        return Ok(None);
    };
    let standings = &contest.standings;
    let anonymous =
        |record| feedback::anonymous(record, id, standings, |text| text.replace(root, ""));
    let mut records = Vec::from_iter(contest.records[id.0].iter().map(anonymous));
    let task = replays::Task {
        game: marking.game,
        reviewer: marking.entry.and_then(|entry| entry.review),
        entrant: Some(feedback::page_id(standings, id)),
        review_time: REVIEW_TIME,
        max_bytes: MAX_REPLAY_BYTES,
        threads: machine::cores(),
    };
    let replays = replays::packed(&task, &records)?;
    records.sort_by_key(|record| record.fixture);
    Ok(Some(Participation::new(standings, id, &records, replays)))
}

/// All that is in `folder`, with what the teacher has added.
fn zipped(folder: &Path) -> anyhow::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            zip.start_file_from_path(
                entry.path().strip_prefix(folder)?,
                SimpleFileOptions::default(),
            )?;
            io::copy(&mut fs::File::open(entry.path())?, &mut zip)?;
        }
    }
    Ok(zip.finish()?.into_inner())
}
