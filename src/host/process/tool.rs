//! A program that this one trusts and waits for, such as `sbatch`.

use super::{ToolOutput, system::Listing, wait_if_ending};
use std::{
    io::{self, BufRead, BufReader},
    process::{Child, Command, Stdio},
};

/// It has no limits.
pub struct Tool {
    child: Child,
    _listing: Listing,
}

impl Tool {
    pub fn start(command: &mut Command) -> io::Result<Tool> {
        command
            .stdin(Stdio::null())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (child, _listing) = Listing::spawn(command)?;
        Ok(Tool { child, _listing })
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

    pub fn finish(self) -> io::Result<ToolOutput> {
        let output = self.child.wait_with_output();
        wait_if_ending();
        let output = output?;
        Ok(ToolOutput {
            has_succeeded: output.status.success(),
            stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
            stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
        })
    }
}
