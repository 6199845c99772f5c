//! Writes each student's page, and packs them for the learning platform.

use super::{Graded, Marking};
use crate::{
    contest::{Entrant, EntrantId, Record, Standings, pairing},
    host::{files, journal},
    report::{
        feedback::{Feedback, MAX_REPLAYS, Participation},
        html,
        marks::Measures,
    },
};
use anyhow::Context;
use std::{
    fs,
    io::{self, Cursor},
    path::Path,
};
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

const FOLDER: &str = "feedback";
/// Lists the pages that the last run has written.
const LIST: &str = ".pages.json";
const ARCHIVE: &str = "feedback.zip";

/// A contest that has been played.
pub struct Contest {
    standings: Standings,
    /// The first games of each entrant.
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
                own.push(record.clone());
                own.sort_by_key(|record| record.fixture);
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
    let pages: Vec<&String> = class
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
    let participation = |contest: &Contest| {
        let id = contest.id_of(&graded.entrant)?;
        Some(Participation::new(
            marking.game,
            &contest.standings,
            id,
            &contest.records[id.0],
        ))
    };
    let feedback = Feedback {
        game: marking.game.name(),
        measures,
        checks: &graded.examination.checks,
        strategy: graded.strategy.as_ref(),
        contest: marking
            .contest
            .as_ref()
            .and_then(participation)
            .transpose()?,
    };
    let mut json = serde_json::to_string(&feedback)?;
    // A stack trace names the files by their place on the teacher's machine.
    if let Some(installed) = marking
        .places
        .prepared(&graded.entrant.player)
        .and_then(|prepared| prepared.installed())
    {
        let root = serde_json::to_string(&format!("{}/", installed.root.display()))?;
        json = json.replace(root.trim_matches('"'), "");
    }
    Ok(html::feedback_page(&json, marking.entry))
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
