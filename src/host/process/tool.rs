//! A program that this one trusts and waits for, such as `sbatch`.

use super::{
    Ended, signals,
    supervisor::{Watched, Watchlist},
};
use std::{
    io::{self, BufRead, BufReader},
    os::unix::process::CommandExt,
    process::{Child, Command, Stdio},
};

/// It has no limits. It is watched all the same, so that it is not taken for a bot's stray, and so
/// that a signal ends it too.
pub struct Tool {
    child: Child,
    _listing: Listing,
}

/// Takes a process off the watchlist when it is dropped.
struct Listing(i32);

impl Drop for Listing {
    fn drop(&mut self) {
        Watchlist::lock().remove(self.0);
    }
}

impl Tool {
    pub fn start(command: &mut Command) -> io::Result<Tool> {
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .process_group(0);
        let mut watchlist = Watchlist::lock();
        let child = command.spawn()?;
        let id = child.id().cast_signed();
        watchlist.add(id, Watched::new(u64::MAX, None));
        Ok(Tool {
            child,
            _listing: Listing(id),
        })
    }

    /// Waits for the first line that it prints, which is empty if it ends before.
    pub fn first_line(&mut self) -> io::Result<String> {
        let mut line = String::new();
        if let Some(stdout) = &mut self.child.stdout {
            BufReader::new(stdout).read_line(&mut line)?;
        }
        Ok(line)
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    pub fn finish(self) -> io::Result<Ended> {
        let output = self.child.wait_with_output();
        signals::wait_if_ending();
        let output = output?;
        Ok(Ended {
            has_succeeded: output.status.success(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }
}
