//! Without Unix's process groups and signals a bot could not be kept in check, so none is started.

use super::{launch::Launch, log::Log};
use crate::contest::{plan::Terms, record::Offence};

pub struct Warden;

impl Warden {
    pub fn start() -> anyhow::Result<Warden> {
        anyhow::bail!("external players need Linux, macOS or WSL; built-in players work here")
    }
}

pub fn wait_if_ending() {}

pub enum Bot {}

impl Bot {
    pub fn start(_: &Launch, _: Terms, _: Log) -> Result<Bot, Offence> {
        Err(Offence::new(
            crate::contest::record::Reason::CannotStart,
            "this system is not supported",
        ))
    }
    pub fn hello(&mut self) -> Result<String, Offence> {
        match *self {}
    }
    pub fn ask(&mut self, _: &str) -> Result<String, Offence> {
        match *self {}
    }
    pub fn is_fit(&mut self) -> bool {
        match *self {}
    }
    pub fn answers_at_the_end(&mut self) -> bool {
        match *self {}
    }
    pub fn ends(&mut self, _: bool) -> bool {
        match *self {}
    }
    pub fn dismiss(self, _: Offence) -> Offence {
        match self {}
    }
}
