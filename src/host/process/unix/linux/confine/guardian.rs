//! A process that cleans up after a referee that was killed.
//!
//! On its stdin, it hears `+GROUP` as a bot starts and `-GROUP` once that has ended. However the
//! referee ends, that input does too. Then it ends the groups that are left, and deletes their folders.

use super::{environment::PYTHON_MODULE, files::Abilities};
use crate::{
    game::lock,
    host::process::{
        Scratch, Supervisor,
        unix::supervisor::{Watched, Watchlist, end_group},
    },
};
use anyhow::{Context, ensure};
use std::{
    collections::BTreeSet,
    env, fs,
    io::{self, Write},
    os::unix::process::CommandExt,
    path::{Path, PathBuf},
    process::{Child, ExitCode, Stdio},
    sync::{Arc, Mutex},
    thread,
    time::Duration,
};

pub const ROLE: &str = "spielzug-guardian";

const NO_LANDLOCK: &str = "this system cannot confine bots, since it has no Landlock. That needs Linux 5.13 or later, \
    with `landlock` among the kernel's `lsm=`, and in a container an engine that lets it through (Docker 23 or later). \
    To run bots with all your rights instead, write confine = false in the tournament file, or leave out --confine";

/// A bot that is dying may still make a file. So deleting is tried so often, with this pause.
const MAX_ATTEMPTS: usize = 50;
const PAUSE: Duration = Duration::from_millis(20);

/// The referee's hold on the guardian, and on the folder in which all scratch folders lie.
pub struct Guardian {
    process: Mutex<Child>,
    folder: Scratch,
    /// Declared last, so that it outlives the process.
    _supervisor: Arc<Supervisor>,
}

impl Guardian {
    /// Fails if this system cannot confine.
    pub fn start() -> anyhow::Result<Arc<Guardian>> {
        ensure!(Abilities::of_this_system().is_some(), NO_LANDLOCK);
        let supervisor = Supervisor::shared()?;
        let folder = Scratch::new().context("cannot make a temporary folder")?;
        let mut watchlist = Watchlist::lock();
        // In a group of its own, it is not hit by a signal to the referee's.
        let process = super::helper(ROLE)
            .arg(folder.path())
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .context("cannot start the process that guards confined bots")?;
        // Unless it is listed, it is taken for a stray.
        watchlist.add(process.id().cast_signed(), Watched::new(u64::MAX, None));
        drop(watchlist);

        let guardian = Guardian {
            process: Mutex::new(process),
            folder,
            _supervisor: supervisor,
        };
        let (python, (name, source)) = (guardian.python_folder(), PYTHON_MODULE);
        fs::create_dir(&python)
            .and_then(|()| fs::write(python.join(name), source))
            .with_context(|| format!("cannot write in {}", guardian.folder().display()))?;
        Ok(Arc::new(guardian))
    }

    /// What lies in here is deleted at the end, even after `kill -9`.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn python_folder(&self) -> PathBuf {
        self.folder().join("python")
    }

    pub(super) fn watch(&self, group: i32) -> io::Result<()> {
        self.tell(&format!("+{group}\n"))
            .map_err(|_| io::Error::other("the process that guards confined bots has ended"))
    }

    pub(super) fn forget(&self, group: i32) {
        // A guardian that has ended has forgotten everything.
        let _ = self.tell(&format!("-{group}\n"));
    }

    fn tell(&self, line: &str) -> io::Result<()> {
        let mut process = lock(&self.process);
        let stdin = process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        stdin.write_all(line.as_bytes())
    }
}

impl Drop for Guardian {
    fn drop(&mut self) {
        let mut process = lock(&self.process);
        // This closes its stdin first.
        let _ = process.wait();
        Watchlist::lock().remove(process.id().cast_signed());
    }
}

/// The guardian's whole life.
pub fn run() -> ExitCode {
    let mut groups = BTreeSet::new();
    for line in io::stdin().lines().map_while(Result::ok) {
        let group_after = |sign: char| line.strip_prefix(sign)?.parse::<i32>().ok();
        if let Some(started) = group_after('+') {
            groups.insert(started);
        } else if let Some(ended) = group_after('-') {
            groups.remove(&ended);
        }
    }
    for group in groups {
        end_group(group);
    }
    let Some(folder) = env::args_os().nth(1) else {
        return ExitCode::FAILURE;
    };
    for _ in 0..MAX_ATTEMPTS {
        match fs::remove_dir_all(&folder) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => thread::sleep(PAUSE),
            _ => return ExitCode::SUCCESS,
        }
    }
    ExitCode::FAILURE
}
