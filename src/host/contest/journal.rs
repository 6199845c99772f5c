//! The journals in a contest's folder. They only ever grow, by one whole line for each game.

use crate::{
    contest::{
        plan::Plan,
        record::{Entry, Flaw, Header, Record, VERSION},
        results::Results,
        schedule::{self, Shard},
    },
    host::lines::{Line, Lines},
    protocol::grammar,
};
use anyhow::{Context, bail, ensure};
use serde::Serialize;
use std::{
    fs::{self, File, TryLockError},
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    time::{Duration, Instant},
};

/// Above the largest record, which is two legs of Souls with the largest content.
const MAX_RECORD: usize = 1 << 20;

/// Hands each entry of a file to `take`. `Ok(true)` if its last line is torn.
pub fn read(
    path: &Path,
    mut take: impl FnMut(Entry) -> anyhow::Result<()>,
) -> anyhow::Result<bool> {
    let mut lines = Lines::with_limit(
        File::open(path).with_context(|| format!("cannot read {}", path.display()))?,
        MAX_RECORD,
    );
    let mut torn = None;
    while let Some(line) = lines
        .next(|| Ok(()))
        .with_context(|| format!("cannot read {}", path.display()))?
    {
        let entry = match line {
            Line::Text(text) if matches!(grammar::trimmed(text).as_bytes(), [] | [b'#', ..]) => {
                continue;
            }
            // After a power cut, the end of a file may be zeros. A cut may also go through a character.
            Line::Text(text) => Entry::read(grammar::trimmed(text).trim_end_matches('\0')),
            Line::Invalid(_, start) => {
                Entry::read(start).and(Err(Flaw::Other("it is not UTF-8".into())))
            }
            Line::TooLong { .. } => Err(Flaw::Other("it is longer than 1 MiB".into())),
        };
        let place = |number| format!("{}, line {number}", path.display());
        if let Some(number) = torn {
            bail!("{}: the line is cut short, or is not UTF-8", place(number));
        }
        match entry {
            Ok(entry) => take(entry).with_context(|| place(lines.number))?,
            Err(Flaw::Torn) => torn = Some(lines.number),
            Err(Flaw::Other(cause)) => bail!("{}: this is no record: {cause}", place(lines.number)),
        }
    }
    Ok(torn.is_some())
}

/// What the journals of a folder hold.
#[derive(Default)]
pub struct Survey {
    pub plan: Option<Plan>,
    pub results: Results,
    torn: Vec<PathBuf>,
}

pub fn paths(folder: &Path) -> anyhow::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)
        .with_context(|| format!("cannot read the folder {}", folder.display()))?
        .flatten();
    let is_journal = |name: &str| name.starts_with("journal") && name.ends_with(".jsonl");
    let mut paths: Vec<PathBuf> = entries
        .filter(|entry| is_journal(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    Ok(paths)
}

/// Merges all journals of `folder`, and hands each game to `see`, once.
pub fn survey(folder: &Path, mut see: impl FnMut(Record)) -> anyhow::Result<Survey> {
    let mut survey = Survey::default();
    for path in paths(folder)? {
        let torn = read(&path, |entry| {
            match (entry, &survey.plan) {
                (Entry::Header(plan), None) => {
                    survey.plan = Some(
                        plan.objection()
                            .map_or(Ok(plan), |objection| Err(anyhow::anyhow!(objection)))?,
                    )
                }
                (Entry::Header(plan), Some(first)) => {
                    ensure!(
                        plan == *first,
                        "this journal belongs to another tournament than the one beside it"
                    )
                }
                (Entry::Record(record), plan) => {
                    ensure!(
                        plan.as_ref()
                            .is_some_and(|plan| schedule::allows(plan, record.fixture)),
                        "this game is not one of the tournament"
                    );
                    if survey.results.add(&record) {
                        see(record);
                    }
                }
            }
            Ok(())
        })?;
        survey.torn.extend(torn.then_some(path));
    }
    Ok(survey)
}

/// The journal that this run writes.
pub struct Journal {
    file: File,
    path: PathBuf,
    synced: Instant,
    /// After a failed write, another line would bury the torn one.
    is_broken: bool,
    /// On the folder, held alone by a whole run and together by shards; and on this shard.
    _locks: (File, Option<File>),
}

impl Journal {
    /// Takes the folder over. Gives the plan with its seed, and the results so far.
    pub fn open(
        folder: &Path,
        plan: Plan,
        shard: Option<Shard>,
    ) -> anyhow::Result<(Plan, Results, Journal)> {
        let open = |path: &Path| {
            File::options()
                .create(true)
                .read(true)
                .append(true)
                .open(path)
                .with_context(|| format!("cannot write {}", path.display()))
        };
        let locked = |attempt| match attempt {
            Err(TryLockError::WouldBlock) => bail!("another run is using {}", folder.display()),
            other => other.with_context(|| format!("cannot lock {}", folder.display())),
        };
        fs::create_dir_all(folder.join("logs"))
            .with_context(|| format!("cannot make the folder {}", folder.display()))?;
        let folder_lock = open(&folder.join(".lock"))?;
        locked(if shard.is_some() {
            folder_lock.try_lock_shared()
        } else {
            folder_lock.try_lock()
        })?;
        let path = folder.join(
            shard.map_or("journal.jsonl".into(), |Shard { index, count }| {
                format!("journal-{index}-of-{count}.jsonl")
            }),
        );
        let shard_lock = shard
            .map(|_| open(&path.with_extension("lock")))
            .transpose()?;
        shard_lock
            .iter()
            .try_for_each(|file| locked(file.try_lock()))?;

        let survey = survey(folder, drop)?;
        let seed = plan
            .seed
            .or(survey.plan.as_ref().and_then(|earlier| earlier.seed));
        let plan = Plan {
            seed: Some(crate::host::seed(seed)?),
            ..plan
        };
        if let Some(earlier) = survey.plan.filter(|earlier| *earlier != plan) {
            bail!(
                "{} holds a tournament that differs in its {}; its results stay as they are. Undo the change, or choose another --out",
                folder.display(),
                difference(&earlier, &plan)?
            );
        }
        let mut journal = Journal {
            file: open(&path)?,
            synced: Instant::now(),
            is_broken: false,
            _locks: (folder_lock, shard_lock),
            path,
        };
        journal
            .mend(survey.torn.contains(&journal.path))
            .with_context(|| format!("cannot go on with {}", journal.path.display()))?;
        if journal.file.metadata()?.len() == 0 {
            journal.append(&Header {
                version: VERSION,
                plan: plan.clone(),
            })?;
        }
        Ok((plan, survey.results, journal))
    }

    /// Drops a torn last line, whose game is then played again; or ends a whole one.
    fn mend(&mut self, torn: bool) -> anyhow::Result<()> {
        let mut mark = Vec::new();
        (&self.file).take(2).read_to_end(&mut mark)?;
        ensure!(
            mark != [0xff, 0xfe] && mark != [0xfe, 0xff],
            "it was saved as UTF-16; rename it to journal-old.jsonl, and it will be merged"
        );
        let (start, mut tail) = (
            self.file
                .metadata()?
                .len()
                .saturating_sub(MAX_RECORD as u64 + 2),
            Vec::new(),
        );
        self.file.seek(SeekFrom::Start(start))?;
        self.file.read_to_end(&mut tail)?;
        if torn {
            let whole = tail
                .trim_ascii_end()
                .iter()
                .rposition(|&byte| byte == b'\n' || byte == b'\r')
                .map_or(0, |end| end + 1);
            self.file.set_len(start + whole as u64)?;
        } else if tail.last().is_some_and(|&byte| byte != b'\n') {
            self.file.write_all(b"\n")?;
        }
        Ok(())
    }

    pub fn append(&mut self, entry: &impl Serialize) -> anyhow::Result<()> {
        let line = serde_json::to_string(entry)? + "\n";
        let written = if self.is_broken {
            Err(std::io::Error::other("an earlier write failed"))
        } else {
            self.file.write_all(line.as_bytes())
        };
        self.is_broken = written.is_err();
        written.with_context(|| {
            format!(
                "cannot write {}; when that is mended, the same command resumes",
                self.path.display()
            )
        })?;
        // A kill loses nothing that was written; this bounds what a power cut makes us play again.
        if self.synced.elapsed() > Duration::from_secs(5) {
            self.sync()
        } else {
            Ok(())
        }
    }

    pub fn sync(&mut self) -> anyhow::Result<()> {
        self.synced = Instant::now();
        self.file
            .sync_data()
            .with_context(|| format!("cannot write {}", self.path.display()))
    }
}

/// The keys in which two plans differ.
fn difference(a: &Plan, b: &Plan) -> anyhow::Result<String> {
    let (a, b) = (serde_json::to_value(a)?, serde_json::to_value(b)?);
    Ok(crate::text::joined(
        a.as_object()
            .into_iter()
            .flatten()
            .filter(|&(key, value)| b[key] != *value)
            .map(|(key, _)| key),
        " and ",
    ))
}
