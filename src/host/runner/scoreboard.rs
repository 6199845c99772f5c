//! Where finished games go.

use super::{Progress, start::Archive};
use crate::contest::{Fixture, Plan, Record, Results, statistics::sprt::Trial};
use std::collections::BTreeMap;

pub struct Scoreboard<'a, Tell> {
    plan: &'a Plan,
    pub results: Results,
    archive: Option<Archive>,
    pub tell: Tell,
    test: Option<Test>,
}

/// The test that may end a match early. Its games are recorded in their order, so that the journal
/// ends with the one that decides, however many were begun beside that.
struct Test {
    trial: Trial,
    /// The number of the first game that has no result.
    next: u32,
    /// The games that have ended before their turn, by their numbers.
    early: BTreeMap<u32, Record>,
}

impl Test {
    fn after(self, results: &Results) -> Test {
        let has = |number| {
            results.has(Fixture {
                number,
                ..Fixture::FIRST
            })
        };
        Test {
            trial: self.trial.after(results),
            next: (self.next..)
                .find(|&number| !has(number))
                .unwrap_or(self.next),
            early: self.early,
        }
    }
}

impl<'a, Tell: FnMut(Progress)> Scoreboard<'a, Tell> {
    pub fn new(plan: &'a Plan, results: Results, archive: Option<Archive>, tell: Tell) -> Self {
        let test = plan.sprt.map(|sprt| Test {
            trial: Trial::new(sprt),
            next: 0,
            early: BTreeMap::new(),
        });
        Scoreboard {
            test: test.map(|test| test.after(&results)),
            plan,
            results,
            archive,
            tell,
        }
    }

    /// Whether a test has made the remaining games needless.
    pub fn is_decided(&self) -> bool {
        self.test.as_ref().is_some_and(|test| test.trial.is_over())
    }

    pub fn add(&mut self, record: Record) -> anyhow::Result<()> {
        let Some(mut test) = self.test.take() else {
            return self.record(record);
        };
        test.early.insert(record.fixture.number, record);
        while !test.trial.is_over()
            && let Some(record) = test.early.remove(&test.next)
        {
            self.record(record)?;
            test = test.after(&self.results);
            (self.tell)(Progress::Tested(test.trial.result));
        }
        self.test = Some(test);
        Ok(())
    }

    fn record(&mut self, mut record: Record) -> anyhow::Result<()> {
        record.redo = self.results.redo_of(record.fixture);
        if let Some(archive) = &mut self.archive {
            record.digests = archive.digests_for(&record, self.plan);
            archive.journal.append(&record)?;
        }
        self.results.add(&record);
        (self.tell)(Progress::Played(&record));
        Ok(())
    }

    /// Waits until the journal is on the disk.
    pub fn sync(&mut self) -> anyhow::Result<()> {
        match &mut self.archive {
            Some(archive) => archive.journal.sync(),
            None => Ok(()),
        }
    }
}
