//! Follows the journals of a folder while they grow. It reads only what is new.

use super::{
    merge::{Merged, paths},
    reader::{self, Bookmark, Place},
};
use crate::{
    contest::{Fixture, Plan, Record, Results, journal_line::JournalLine},
    game::registry::AnyGame,
    report::game_list::GameLine,
};
use anyhow::{bail, ensure};
use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

/// What has been read of a folder's journals.
#[derive(Default)]
pub struct Follower {
    merged: Merged,
    journals: BTreeMap<PathBuf, Progress>,
    /// The latest record of each game.
    games: BTreeMap<Fixture, FoundGame>,
    records_taken: u64,
}

/// How far one journal has been read.
#[derive(Default)]
struct Progress {
    /// What the file looked like, if it was read to its end.
    stamp: Option<Stamp>,
    /// The line that was taken last, and where it starts.
    last_line: Option<(JournalLine, Bookmark)>,
}

/// A file that has changed has another stamp.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: SystemTime,
}

/// A game's moves are not kept, since there may be millions of games. They are read again on demand.
struct FoundGame {
    line: GameLine,
    /// How many records were taken before it.
    order: u64,
    path: Arc<Path>,
    bookmark: Bookmark,
}

fn stamp_of(path: &Path) -> Option<Stamp> {
    let metadata = fs::metadata(path).ok()?;
    Some(Stamp {
        length: metadata.len(),
        modified: metadata.modified().ok()?,
    })
}

/// The journals of a folder that may not be there yet.
fn journals_in(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    if folder.exists() {
        paths(folder)
    } else {
        Ok(Vec::new())
    }
}

impl Follower {
    /// `None` until a contest has begun.
    pub fn plan(&self) -> Option<&Plan> {
        self.merged.plan.as_ref()
    }

    pub fn results(&self) -> &Results {
        &self.merged.results
    }

    /// The games that are `counted`, in the order in which they were found.
    pub fn games(&self, counted: &Results) -> Vec<&GameLine> {
        let all = self.games.values();
        let mut games = Vec::from_iter(all.filter(|game| counted.has(game.line.fixture)));
        games.sort_by_key(|game| game.order);
        games.into_iter().map(|game| &game.line).collect()
    }

    /// The record of this game, if it has one that counts.
    pub fn record(&self, fixture: Fixture) -> anyhow::Result<Option<Record>> {
        let game = self.games.get(&fixture);
        let Some(game) = game.filter(|_| self.results().has(fixture)) else {
            return Ok(None);
        };
        match reader::line_at(&game.path, game.bookmark) {
            Some(JournalLine::Record(record)) if record.fixture == fixture => Ok(Some(*record)),
            _ => bail!("{} has changed meanwhile", game.path.display()),
        }
    }

    /// Whether the journals in `folder` are as they were when they were read.
    pub fn is_up_to_date(&self, folder: &Path) -> anyhow::Result<bool> {
        let paths = journals_in(folder)?;
        let are_the_same_files = paths.iter().eq(self.journals.keys());
        Ok(are_the_same_files && paths.iter().all(|path| self.has_read_all_of(path)))
    }

    /// Reads what the journals have gained, and checks each line. If a journal was
    /// written anew or removed, all are read from their start. After an error, the next call tries
    /// the same line again.
    pub fn catch_up<'a>(
        &mut self,
        folder: &Path,
        rules_for: impl Fn(&Plan) -> Option<&'a dyn AnyGame>,
    ) -> anyhow::Result<()> {
        let have_only_grown = self.journals.keys().all(|path| self.has_only_grown(path));
        if !have_only_grown {
            *self = Follower::default();
        }
        for path in journals_in(folder)? {
            if !self.has_read_all_of(&path) {
                self.read_rest_of(path.into(), &rules_for)?;
            }
        }
        Ok(())
    }

    fn has_read_all_of(&self, path: &Path) -> bool {
        let stamp = self.journals.get(path).and_then(|journal| journal.stamp);
        stamp.is_some() && stamp == stamp_of(path)
    }

    /// A journal that is written anew gets another header, or its last line moves.
    fn has_only_grown(&self, path: &Path) -> bool {
        let journal = self.journals.get(path);
        match journal.and_then(|journal| journal.last_line.as_ref()) {
            _ if self.has_read_all_of(path) => true,
            None => path.exists(),
            Some((line, bookmark)) => {
                let has_same_header =
                    reader::header(path).is_none_or(|header| Some(&header) == self.plan());
                has_same_header && reader::line_at(path, *bookmark).as_ref() == Some(line)
            }
        }
    }

    fn read_rest_of<'a>(
        &mut self,
        path: Arc<Path>,
        rules_for: &impl Fn(&Plan) -> Option<&'a dyn AnyGame>,
    ) -> anyhow::Result<()> {
        // The stamp is taken first, so that a line that comes during the reading changes it.
        let stamp = stamp_of(&path);
        let mut journal = self.journals.remove(&*path).unwrap_or_default();
        let known = journal.last_line.as_ref().map(|&(_, bookmark)| bookmark);
        let outcome = reader::read_from(&path, known.unwrap_or_default(), |line, place| {
            if Some(place.bookmark) != known {
                self.take(&line, &path, place, rules_for)?;
                journal.last_line = Some((line, place.bookmark));
            }
            Ok(())
        });
        journal.stamp = stamp.filter(|_| outcome.is_ok());
        self.journals.insert(path.to_path_buf(), journal);
        outcome.map(drop)
    }

    fn take<'a>(
        &mut self,
        line: &JournalLine,
        path: &Arc<Path>,
        place: Place,
        rules_for: &impl Fn(&Plan) -> Option<&'a dyn AnyGame>,
    ) -> anyhow::Result<()> {
        let record = match line {
            JournalLine::Header(plan) => return self.merged.take_header(*plan.clone()),
            JournalLine::Record(record) => self.merged.checked(*record.clone(), rules_for)?,
        };
        if self.results().counts(&record) {
            return self.check_repeat(&record);
        }
        self.merged.results.add(&record);
        // A record from before a `--redo` does not count.
        if self.results().counts(&record) {
            let game = FoundGame {
                line: GameLine::of(&record),
                order: self.records_taken,
                path: path.clone(),
                bookmark: place.bookmark,
            };
            self.games.insert(record.fixture, game);
            self.records_taken += 1;
        }
        Ok(())
    }

    /// Shards that overlap record a game twice.
    fn check_repeat(&self, repeat: &Record) -> anyhow::Result<()> {
        let first = self.record(repeat.fixture)?;
        ensure!(
            first.is_none_or(|first| first.agrees_with(repeat)),
            "game {} has a different record already; remove the line that is not to count",
            repeat.fixture
        );
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::{
        Format, Seat,
        journal_line::Header,
        testing::{plan, record},
    };
    use std::cell::Cell;
    use tempfile::TempDir;

    fn header(games: u32) -> String {
        let plan = Plan {
            games,
            ..plan(Format::RoundRobin, 2)
        };
        serde_json::to_string(&Header::new(plan)).unwrap() + "\n"
    }

    fn fixture(number: u32) -> Fixture {
        Fixture {
            number,
            ..Fixture::FIRST
        }
    }

    fn game(number: u32, winner: Seat) -> String {
        let mut record = record(fixture(number), Some(winner));
        record.players.0 = ["p0".into(), "p1".into()];
        serde_json::to_string(&record).unwrap() + "\n"
    }

    fn games(count: u32) -> String {
        (0..count).map(|number| game(number, Seat::A)).collect()
    }

    /// A folder, with its follower.
    struct Followed(TempDir, Follower);

    impl Followed {
        fn new() -> Followed {
            Followed(TempDir::new().unwrap(), Follower::default())
        }

        /// Gives the journal this `text`, and says how many records the follower has checked then.
        fn checks_after(&mut self, name: &str, text: impl AsRef<[u8]>) -> anyhow::Result<u32> {
            let Followed(folder, follower) = self;
            fs::write(folder.path().join(name), text)?;
            let checks = Cell::new(0);
            follower.catch_up(folder.path(), |_| {
                checks.set(checks.get() + 1);
                None
            })?;
            assert!(follower.is_up_to_date(folder.path())?);
            Ok(checks.get())
        }

        fn winner_of(&self, number: u32) -> Option<Seat> {
            self.1.record(fixture(number)).unwrap()?.winner
        }
    }

    #[test]
    fn each_record_is_checked_once_however_the_journal_is_cut_and_encoded() {
        let text = header(20) + &games(4) + &game(4, Seat::B);
        let for_windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
        let utf16 = for_windows.encode_utf16().flat_map(u16::to_le_bytes);
        let encodings = [utf16.collect(), for_windows.into_bytes(), text.into_bytes()];
        for bytes in encodings {
            let mut followed = Followed::new();
            let mut checks = 0;
            for length in (0..bytes.len()).step_by(6).chain([bytes.len()]) {
                let written = &bytes[..length];
                checks += followed.checks_after("journal.jsonl", written).unwrap();
            }
            assert_eq!((checks, followed.1.results().games()), (5, 5));
            let winners = [3, 4, 5].map(|number| followed.winner_of(number));
            assert_eq!(winners, [Some(Seat::A), Some(Seat::B), None]);
        }
    }

    #[test]
    fn a_journal_that_is_written_anew_is_read_from_its_start() {
        let mut followed = Followed::new();
        let mut checks = |text| followed.checks_after("journal.jsonl", text).unwrap();
        assert_eq!(checks(header(20) + &games(3)), 3);
        assert_eq!(checks(header(30) + &games(4)), 4, "another header");
        assert_eq!(checks(header(30) + &games(2)), 2, "fewer games");
        let others = game(0, Seat::B) + &game(1, Seat::B) + &game(2, Seat::B);
        assert_eq!(checks(header(30) + &others), 3, "other games");
        assert_eq!(followed.winner_of(0), Some(Seat::B));
    }

    #[test]
    fn shards_may_repeat_a_game_but_not_contradict_each_other() {
        let mut followed = Followed::new();
        let text = header(20) + &games(2);
        followed.checks_after("journal-0.jsonl", &text).unwrap();
        followed.checks_after("journal-1.jsonl", &text).unwrap();
        assert_eq!(followed.1.results().games(), 2);

        let contradicted = text.clone() + &game(1, Seat::B);
        let error = followed.checks_after("journal-1.jsonl", contradicted);
        let error = format!("{:#}", error.unwrap_err());
        assert!(error.contains("line 4: game 0-0-1-1 has a different record"));

        let mended = text + &game(2, Seat::B);
        assert_eq!(followed.checks_after("journal-1.jsonl", mended).unwrap(), 1);
    }
}
