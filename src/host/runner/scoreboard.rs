//! Where finished games go.

use super::{Progress, start::Recorder};
use crate::contest::{Fixture, Plan, Record, Results, statistics::sprt::RunningTest};
use std::collections::BTreeMap;

pub struct Scoreboard<'a, Tell> {
    plan: &'a Plan,
    pub results: Results,
    recorder: Option<Recorder>,
    pub tell: Tell,
    sequence: Option<Sequence>,
}

/// The games of a match that a test may end early. They are recorded in their order, so that the journal
/// ends with the one that decides, however many were begun beside that.
struct Sequence {
    test: RunningTest,
    /// The number of the first game that has no result.
    next: u32,
    /// The games that have ended before their turn, by their numbers.
    early: BTreeMap<u32, Record>,
}

impl Sequence {
    /// The game whose turn it is, if it has ended and is still needed.
    fn take_next(&mut self) -> Option<Record> {
        if self.test.is_over() {
            return None;
        }
        self.early.remove(&self.next)
    }

    fn after(self, results: &Results) -> Sequence {
        let has = |number| {
            results.has(Fixture {
                number,
                ..Fixture::FIRST
            })
        };
        Sequence {
            test: self.test.after(results),
            next: (self.next..)
                .find(|&number| !has(number))
                .unwrap_or(self.next),
            early: self.early,
        }
    }
}

impl<'a, Tell: FnMut(Progress)> Scoreboard<'a, Tell> {
    pub fn new(plan: &'a Plan, results: Results, recorder: Option<Recorder>, tell: Tell) -> Self {
        let sequence = plan.sprt.map(|sprt| Sequence {
            test: RunningTest::new(sprt),
            next: 0,
            early: BTreeMap::new(),
        });
        Scoreboard {
            sequence: sequence.map(|sequence| sequence.after(&results)),
            plan,
            results,
            recorder,
            tell,
        }
    }

    /// Whether a test has made the remaining games needless.
    pub fn is_decided(&self) -> bool {
        self.sequence
            .as_ref()
            .is_some_and(|sequence| sequence.test.is_over())
    }

    pub fn add(&mut self, record: Record) -> anyhow::Result<()> {
        let Some(sequence) = &mut self.sequence else {
            return self.record(record);
        };
        sequence.early.insert(record.fixture.number, record);
        while let Some(record) = self.sequence.as_mut().and_then(Sequence::take_next) {
            self.record(record)?;
            self.sequence = self
                .sequence
                .take()
                .map(|sequence| sequence.after(&self.results));
            if let Some(sequence) = &self.sequence {
                (self.tell)(Progress::Tested(sequence.test.result));
            }
        }
        Ok(())
    }

    fn record(&mut self, mut record: Record) -> anyhow::Result<()> {
        record.redo = self.results.redo_of_game(record.fixture);
        if let Some(recorder) = &mut self.recorder {
            record.digests = recorder.digests_for(&record, self.plan);
            recorder.journal.append(&record)?;
        }
        self.results.add(&record);
        (self.tell)(Progress::Played(&record));
        Ok(())
    }

    /// Waits until the journal is on the disk.
    pub fn sync(&mut self) -> anyhow::Result<()> {
        match &mut self.recorder {
            Some(recorder) => recorder.journal.sync(),
            None => Ok(()),
        }
    }
}
