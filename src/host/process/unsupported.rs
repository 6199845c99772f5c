//! Without Unix's process groups and signals a program could not be kept in check, so none is started.

use super::{Ended, Excess, Launch, Stream, Usage};
use std::{
    io,
    process::{Command, ExitStatus},
    sync::Arc,
    time::Duration,
};

const UNSUPPORTED: &str = "external programs need Linux, macOS or WSL; built-in players work here";

pub struct Supervisor;

impl Supervisor {
    pub fn shared() -> anyhow::Result<Arc<Supervisor>> {
        anyhow::bail!(UNSUPPORTED)
    }

    pub fn run_on_signal(_: Command) {}
}

pub fn wait_if_ending() {}

pub enum Tool {}

impl Tool {
    pub fn start(_: &mut Command) -> io::Result<Tool> {
        Err(io::Error::other(UNSUPPORTED))
    }
    pub fn first_line(&mut self) -> io::Result<String> {
        match *self {}
    }
    pub fn has_ended(&mut self) -> io::Result<bool> {
        match *self {}
    }
    pub fn finish(self) -> io::Result<Ended> {
        match self {}
    }
}

/// This type has no value, so its methods can never be called.
pub enum Process {}

impl Process {
    pub fn start(_: &Launch, _: u64) -> io::Result<Process> {
        Err(io::Error::other(UNSUPPORTED))
    }
    pub fn write<'a>(&mut self, _: &'a [u8]) -> &'a [u8] {
        match *self {}
    }
    pub fn close_input(&mut self) {
        match *self {}
    }
    pub fn unread(&self) -> usize {
        match *self {}
    }
    pub fn has_output(&self) -> bool {
        match *self {}
    }
    pub fn listen(&mut self, _: Duration, _: bool, _: impl FnMut(Stream, &[u8])) -> bool {
        match *self {}
    }
    pub fn suspend(&self) {
        match *self {}
    }
    pub fn resume(&self) {
        match *self {}
    }
    pub fn exit_status(&mut self) -> Option<ExitStatus> {
        match *self {}
    }
    pub fn excess(&self) -> Option<Excess> {
        match *self {}
    }
    pub fn usage(&self) -> Usage {
        match *self {}
    }
    pub fn kill(&mut self) {
        match *self {}
    }
}
