//! The journal that a run writes.

use super::{
    extend::{AllowedChanges, extend},
    lock,
    merge::merge,
    reader::{self, Condition, MAX_RECORD},
};
use crate::{
    contest::{
        EntrantId, Format, Plan, Record, Results, continuation, difference,
        extension::changed_terms, journal_line::Header, pairing::Shard,
    },
    game::registry::AnyGame,
    host::{files, seed},
};
use anyhow::{Context, bail, ensure};
use serde::Serialize;
use std::{
    fs::{self, File},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// A kill loses nothing that was written. This bounds what a power cut makes us play again.
const SYNC_INTERVAL: Duration = Duration::from_secs(5);

pub struct Journal {
    file: File,
    path: PathBuf,
    /// In bytes, by what this run has found and written.
    length: u64,
    synced_at: Instant,
    /// After a failed write, another line would bury the torn one.
    is_broken: bool,
    /// Other runs are kept out for as long as these are open.
    _locks: Vec<File>,
}

/// A contest as far as its folder has got.
pub struct OpenedJournal {
    /// With the seed that the contest began with.
    pub plan: Plan,
    pub results: Results,
    pub journal: Journal,
    /// How many games no longer count, since the entrants have changed.
    pub dropped: u64,
}

/// The plan that a run plays, and the one in its journal. They differ in the players that `--redo` has replaced.
struct Plans {
    plan: Plan,
    header: Plan,
}

impl Plans {
    /// For a contest that begins now.
    fn new(plan: Plan) -> anyhow::Result<Plans> {
        let seed = Some(seed::or_drawn(plan.seed)?);
        let plan = Plan { seed, ..plan };
        Ok(Plans {
            header: plan.clone(),
            plan,
        })
    }
}

impl Journal {
    /// Takes over a folder that is new, or that holds a part of the same contest or of a smaller one.
    pub fn open(
        folder: &Path,
        game: &dyn AnyGame,
        plan: Plan,
        shard: Option<Shard>,
        allowed_changes: AllowedChanges,
    ) -> anyhow::Result<OpenedJournal> {
        files::make_folder(&folder.join(super::LOGS))?;
        let path = folder.join(match shard {
            Some(Shard { index, count }) => format!("journal-{index}-of-{count}.jsonl"),
            None => "journal.jsonl".into(),
        });
        // Of shards that start together, one extends the journals while the others wait.
        let turn = lock::in_turn(folder, lock::START)?;
        let dropped = extend(folder, game, &plan, allowed_changes)?;
        let locks = locks(folder, &path, shard)?;
        drop(turn);

        // A journal of another game is refused below, and not for its moves.
        let is_same_game =
            |earlier: &Plan| earlier.game == plan.game && earlier.judge == plan.judge;
        let merged = merge(folder, |earlier| is_same_game(earlier).then_some(game))?;
        let has_games = merged.results.games() > 0;
        let Plans { plan, header } = match &merged.plan {
            None => Plans::new(plan)?,
            Some(earlier) => {
                let is_named =
                    |id| has_games && allowed_changes.redo.contains(&earlier.name_of(id));
                let is_redone = |id| is_named(id) || merged.results.last_redo(id) > 0;
                match continued(earlier, plan.clone(), is_redone, folder) {
                    Ok(plan) => Plans {
                        plan,
                        header: earlier.clone(),
                    },
                    // A run that stopped before its first game binds nobody, so that its file can be mended.
                    Err(_) if !has_games && shard.is_none() => Plans::new(plan)?,
                    Err(refusal) => return Err(refusal),
                }
            }
        };

        let cannot_write = |path: &Path| format!("cannot write {}", path.display());
        let file = lock::open_to_append(&path).with_context(|| cannot_write(&path))?;
        if merged.plan.as_ref() != Some(&header) {
            // None of these has a game. A shard gets here only if there is no header yet.
            let stale = merged
                .conditions
                .keys()
                .filter(|&other| shard.is_none() || *other == path);
            for path in stale {
                File::create(path).with_context(|| cannot_write(path))?;
            }
        } else if let Some(&condition) = merged.conditions.get(&path) {
            mend(&path, condition)
                .with_context(|| format!("cannot go on with {}", path.display()))?;
        }
        let mut journal = Journal {
            length: file.metadata()?.len(),
            file,
            path,
            synced_at: Instant::now(),
            is_broken: false,
            _locks: locks,
        };
        if journal.length == 0 {
            journal.append_line(&Header::new(header))?;
        }
        Ok(OpenedJournal {
            plan,
            results: merged.results,
            journal,
            dropped,
        })
    }

    pub fn append(&mut self, record: &Record) -> anyhow::Result<()> {
        self.append_line(record)
    }

    fn append_line(&mut self, value: &impl Serialize) -> anyhow::Result<()> {
        let line = serde_json::to_string(value)?;
        // It could never be read again.
        ensure!(
            line.len() <= MAX_RECORD,
            "a line for {} is longer than the limit of 2 MiB",
            self.path.display()
        );
        let line_length = line.len() as u64 + 1;
        let written = if self.is_broken {
            Err(io::Error::other("an earlier write failed"))
        } else {
            self.file.write_all((line + "\n").as_bytes())
        };
        self.is_broken = written.is_err();
        written.with_context(|| {
            format!(
                "cannot write {}; when that is mended, the same command resumes",
                self.path.display()
            )
        })?;
        self.length += line_length;
        self.check_unchanged()?;
        if self.synced_at.elapsed() > SYNC_INTERVAL {
            self.sync()?;
        }
        Ok(())
    }

    /// An editor or `sed -i` puts a new file in the journal's place. Lines that went on into the
    /// old one would be lost.
    fn check_unchanged(&self) -> anyhow::Result<()> {
        ensure!(
            fs::metadata(&self.path).is_ok_and(|found| found.len() == self.length),
            "another program has changed {} during the run; the same command plays what it now lacks",
            self.path.display()
        );
        Ok(())
    }

    /// Waits until all that was written is on the disk.
    pub fn sync(&mut self) -> anyhow::Result<()> {
        self.check_unchanged()?;
        self.synced_at = Instant::now();
        self.file
            .sync_data()
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// Takes the locks of the run that writes the journal at `path`.
fn locks(folder: &Path, path: &Path, shard: Option<Shard>) -> anyhow::Result<Vec<File>> {
    if shard.is_none() {
        return Ok(vec![lock::exclusive(folder, lock::FOLDER)?]);
    }
    let own = path.with_extension("lock");
    let own = own.file_name().unwrap_or_default().to_string_lossy();
    Ok(vec![
        lock::shared(folder, lock::FOLDER)?,
        lock::exclusive(folder, &own)?,
    ])
}

/// Drops a torn last line, whose game is then played again; or gives a whole one its line end.
fn mend(path: &Path, condition: Condition) -> anyhow::Result<()> {
    ensure!(
        condition.is_utf8,
        "it was saved as UTF-16; rename it to journal-old.jsonl, and it will be merged"
    );
    // Windows cuts no file that is open for appending.
    let mut file = File::options().read(true).write(true).open(path)?;
    if let Some(bookmark) = condition.torn {
        reader::seek(&mut file, bookmark)?;
        let kept = file.stream_position()?;
        file.set_len(kept)?;
    } else if file.metadata()?.len() > 0 {
        let mut last_byte = [0];
        file.seek(SeekFrom::End(-1))?;
        file.read_exact(&mut last_byte)?;
        if last_byte != *b"\n" {
            file.write_all(b"\n")?;
        }
    }
    Ok(())
}

/// Refuses a `plan` whose terms, apart from its entrants, differ from those of the games in `folder`.
pub fn check_terms(folder: &Path, plan: &Plan) -> anyhow::Result<()> {
    let merged = merge(folder, |_| None)?;
    let Some(earlier) = merged.plan.filter(|_| merged.results.games() > 0) else {
        return Ok(());
    };
    let changes = changed_terms(&earlier, &continuation::continuing(plan.clone(), &earlier));
    ensure!(
        changes.is_empty(),
        "the games in {} were played under other terms: {}. Undo the change, or choose another --out",
        folder.display(),
        changes.join("; ")
    );
    Ok(())
}

/// The plan under which a folder's `earlier` contest goes on, if `plan` is that contest's.
fn continued(
    earlier: &Plan,
    plan: Plan,
    is_redone: impl Fn(EntrantId) -> bool,
    folder: &Path,
) -> anyhow::Result<Plan> {
    let plan = continuation::continuing(plan, earlier);
    let compared = continuation::with_earlier_players(plan.clone(), earlier, is_redone);
    if compared == *earlier {
        return Ok(plan);
    }
    let only_players_differ =
        continuation::with_earlier_players(plan, earlier, |_| true) == *earlier;
    let advice = match only_players_differ {
        true => {
            "Undo the change, play that entrant's games again with --redo NAME, or choose another --out"
        }
        false => {
            "Undo the change, or choose another --out. A match, round robin or gauntlet can get more games and \
             more entrants, and a Swiss tournament more rounds. A gauntlet keeps its first player, and no played game can be removed"
        }
    };
    // More games are no obstacle in these formats, so they are not named as one.
    let may_grow = matches!(earlier.format, Format::RoundRobin | Format::Gauntlet);
    let games = if may_grow {
        compared.games.min(earlier.games)
    } else {
        compared.games
    };
    let compared = Plan { games, ..compared };
    bail!(
        "{} holds a tournament that differs in its {}; its results stay as they are. {advice}",
        folder.display(),
        difference::differences(earlier, &compared).join(" and ")
    )
}
