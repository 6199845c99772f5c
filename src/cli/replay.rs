//! `spielzug replay`.

use super::{flags::JudgeFlag, journal_argument};
use crate::{
    contest::{
        BotLimits, BySeat, Fixture, Plan, Record,
        journal_line::JournalLine,
        summary::GameSummary,
        verify::{ReplayedLeg, verify, verify_in},
    },
    game::registry::{AnyGame, Registry},
    host::{journal, judge::Judge},
    report::story,
    text::{Language, quoted},
    ui::style,
};
use anyhow::{anyhow, bail, ensure};
use clap::Args;
use std::{
    collections::HashMap,
    io::{self, BufWriter, Write},
    path::{Path, PathBuf},
};

const NEEDS_JUDGE: &str = "give it with --judge 'cmd:COMMAND LINE'";

#[derive(Args)]
pub struct Replay {
    /// A journal, any of its lines, or the folder of a contest
    #[arg(value_name = "RECORD")]
    journal: PathBuf,
    /// Show only the game with this id
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    #[command(flatten)]
    judge: JudgeFlag,
}

impl Replay {
    /// Verifies every game in the file. One game alone is shown move by move; of several, each gets a line.
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let judge = match &self.judge.judge {
            Some(command) => Some(Judge::start(
                command,
                Path::new("."),
                BotLimits::default().start_ms,
            )?),
            None => None,
        };
        let mut listing = Listing {
            out: BufWriter::new(io::stdout()),
            count: 0,
            held_back: None,
        };
        let mut header = None;
        let mut seen = SeenGames::default();
        let mut take = |line, file_number| match line {
            // No command is ever run because a journal names it.
            JournalLine::Header(plan) if plan.judge.is_some() && judge.is_none() => {
                bail!("these games were played with a judge; {NEEDS_JUDGE}")
            }
            JournalLine::Header(plan) => {
                // The journals of several tournaments may have been joined.
                if header.as_ref() != Some(&*plan) {
                    seen = SeenGames::default();
                }
                header = Some(*plan);
                Ok(())
            }
            JournalLine::Record(record) if self.is_wanted(&record) => {
                let is_new = seen.add(&record, file_number)?;
                let legs = replayed(&record, header.as_ref(), judge.as_ref(), registry)?;
                match self.game {
                    _ if !is_new => Ok(()),
                    Some(_) => Ok(listing.add_latest(*record, legs)?),
                    None => Ok(listing.add(*record, legs)?),
                }
            }
            JournalLine::Record(_) => Ok(()),
        };
        let mut torn = None;
        journal_argument::note_others_beside(&self.journal);
        for (number, file) in journal::files_at(&self.journal)?.into_iter().enumerate() {
            if journal::read(&file, |line, _| take(line, number))?
                .torn
                .is_some()
            {
                torn = Some(file);
            }
        }
        let count = listing.finish()?;

        let file = self.journal.display();
        if let Some(torn) = torn {
            bail!(
                "the last line of {} is cut short; the games before it hold",
                torn.display()
            );
        }
        match (count, &self.game) {
            (0, Some(id)) => bail!("{file} has no game {}", quoted(id)),
            (0, None) => bail!("{file} has no game"),
            (1, _) => writeln!(io::stdout(), "Verified: 1 game")?,
            _ => writeln!(
                io::stdout(),
                "Verified: {count} games; show one with --game ID"
            )?,
        }
        Ok(())
    }

    fn is_wanted(&self, record: &Record) -> bool {
        self.game
            .as_ref()
            .is_none_or(|id| *id == record.fixture.to_string())
    }
}

fn replayed(
    record: &Record,
    header: Option<&Plan>,
    judge: Option<&Judge>,
    registry: &Registry,
) -> anyhow::Result<Vec<ReplayedLeg>> {
    let verify_by = |game: &dyn AnyGame| match header {
        Some(plan) => verify_in(game, plan, record),
        None => verify(game, record),
    };
    let legs = match judge {
        Some(judge) => verify_by(&judge.game(&record.game)?),
        None => {
            let entry = registry
                .find(&record.game)
                .map_err(|cause| anyhow!("{cause} (if it has a judge, {NEEDS_JUDGE})"))?;
            verify_by(entry.game)
        }
    };
    legs.map_err(|cause| anyhow!("game {} {cause}", record.fixture))
}

/// The games that have been read, by their ids and `redo` numbers.
#[derive(Default)]
struct SeenGames(HashMap<(Fixture, BySeat<u32>), Sighting>);

struct Sighting {
    file_number: usize,
    fingerprint: u64,
}

impl SeenGames {
    /// Says whether the game is new. Shards that overlap leave the same game in several files, but
    /// never twice in one.
    fn add(&mut self, record: &Record, file_number: usize) -> anyhow::Result<bool> {
        let id = record.fixture;
        let fingerprint = GameSummary::of(record).fingerprint;
        let sighting = Sighting {
            file_number,
            fingerprint,
        };
        let Some(earlier) = self.0.insert((id, record.redo), sighting) else {
            return Ok(true);
        };
        ensure!(
            earlier.file_number != file_number,
            "game {id} is there a second time"
        );
        ensure!(
            earlier.fingerprint == fingerprint,
            "game {id} has a different record in another journal of this folder"
        );
        Ok(false)
    }
}

/// Writes the games as they come. The first is held back until it is known whether it is the only one.
struct Listing<W> {
    out: W,
    count: u64,
    held_back: Option<(Record, Vec<ReplayedLeg>)>,
}

impl<W: Write> Listing<W> {
    fn add(&mut self, record: Record, legs: Vec<ReplayedLeg>) -> io::Result<()> {
        self.count += 1;
        if self.count == 1 {
            self.held_back = Some((record, legs));
            return Ok(());
        }
        if let Some((first, _)) = self.held_back.take() {
            self.out.write_all(story::result_line(&first).as_bytes())?;
        }
        self.out.write_all(story::result_line(&record).as_bytes())
    }

    /// Like `add`, but of a game that `--redo` has played again, keeps the later record.
    fn add_latest(&mut self, record: Record, legs: Vec<ReplayedLeg>) -> io::Result<()> {
        match &self.held_back {
            Some((held, _)) if held.redo > record.redo => {}
            Some((held, _)) if held.redo < record.redo => self.held_back = Some((record, legs)),
            _ => self.add(record, legs)?,
        }
        Ok(())
    }

    /// Gives the number of games.
    fn finish(mut self) -> io::Result<u64> {
        if let Some((only, legs)) = &self.held_back {
            let text = story::whole_game(only, legs, style::of_stdout(Language::ENGLISH));
            self.out.write_all(text.as_bytes())?;
        }
        self.out.flush()?;
        Ok(self.count)
    }
}
