//! The lines of a journal: one JSON object each. `docs/records.md` describes them.

use super::{Plan, Record, plan::Rulebook, record::VERSION};
use crate::text::quoted;
use serde::{Deserialize, Serialize};

/// What a line of a journal holds.
#[derive(Debug, PartialEq, Eq)]
pub enum JournalLine {
    /// The first line.
    Header(Box<Plan>),
    Record(Box<Record>),
}

/// Why a line cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub enum LineError {
    /// It ends too early, as it would after a kill or on a full disk.
    Torn,
    /// It has this version or rulebook, which is newer than this program.
    Newer(String),
    /// With the cause, as a sentence.
    Invalid(String),
}

#[derive(Serialize, Deserialize)]
pub struct Header {
    #[serde(rename = "spielzug-journal")]
    version: u32,
    #[serde(flatten)]
    plan: Plan,
}

impl Header {
    pub fn new(plan: Plan) -> Header {
        Header {
            version: VERSION,
            plan,
        }
    }
}

/// The keys that say what a line is, and in which version.
#[derive(Deserialize)]
struct Versions {
    #[serde(rename = "spielzug-journal")]
    journal: Option<u32>,
    #[serde(rename = "spielzug-record")]
    record: Option<u32>,
    rulebook: Option<String>,
}

impl From<serde_json::Error> for LineError {
    fn from(error: serde_json::Error) -> LineError {
        if error.is_eof() {
            LineError::Torn
        } else {
            LineError::Invalid(error.to_string().replace("line 1 column", "character"))
        }
    }
}

impl JournalLine {
    pub fn read(line: &str) -> Result<JournalLine, LineError> {
        match serde_json::from_str(line)? {
            Versions {
                journal: Some(VERSION),
                rulebook: Some(name),
                ..
            } if name.parse::<Rulebook>().is_err() => Err(LineError::Newer(quoted(&name))),
            Versions {
                journal: Some(VERSION),
                ..
            } => Ok(JournalLine::Header(Box::new(
                serde_json::from_str::<Header>(line)?.plan,
            ))),
            Versions {
                record: Some(VERSION),
                ..
            } => Ok(JournalLine::Record(serde_json::from_str(line)?)),
            Versions {
                journal: None,
                record: None,
                ..
            } => Err(LineError::Invalid("it has no \"spielzug-record\"".into())),
            Versions {
                journal, record, ..
            } => Err(match journal.max(record) {
                Some(version) if version > VERSION => LineError::Newer(version.to_string()),
                _ => LineError::Invalid("there is no version 0".into()),
            }),
        }
    }
}
