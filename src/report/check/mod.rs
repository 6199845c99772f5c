//! What `spielzug check` says of a program, in every language.

pub mod advice;
pub mod conduct;
pub mod rules;
mod solution;

pub use solution::{Reading, SolutionStyle};

use crate::text::{Catalogue, Style, Translated, harmless};
use include_dir::{Dir, include_dir};
use std::fmt::Display;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/report/check/wording");
static WORDING: Catalogue = Catalogue::in_folder(&FILES);

fn say(id: &str, values: &[(&str, &dyn Display)]) -> Translated {
    Translated::new(|style| WORDING.say_with(style, id, values))
}

/// Each of the `parts` on lines of its own.
fn lines(parts: &[Translated]) -> Translated {
    Translated::new(|style| Vec::from_iter(parts.iter().map(|part| part.get(style))).join("\n"))
}

/// The kind of a player that is a program.
#[derive(Clone, Debug)]
pub enum Kind {
    /// It speaks the protocol itself.
    Bot,
    /// A solution to the 1998 assignment.
    Solution(SolutionStyle),
    Kaggle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "cli",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Status {
    Ok,
    /// Worth knowing, and no fault.
    Note,
    Wrong,
}

/// Something that was tried.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Check {
    /// Names it for programs.
    pub id: String,
    pub status: Status,
    pub what: Translated,
    /// What is wrong, with advice.
    pub problem: Option<Translated>,
}

impl Check {
    /// `id` also names the sentence that says what was tried.
    fn new(id: &str, values: &[(&str, &dyn Display)], problem: Option<Translated>) -> Check {
        Check {
            id: id.into(),
            status: if problem.is_some() {
                Status::Wrong
            } else {
                Status::Ok
            },
            what: say(id, values),
            problem,
        }
    }

    fn note(id: &str, values: &[(&str, &dyn Display)]) -> Check {
        Check {
            status: Status::Note,
            ..Check::new(id, values, None)
        }
    }
}

/// In how many topics a program's rules are right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct RulesScore {
    pub passed: usize,
    pub total: usize,
}

/// All checks of one program.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize))]
pub struct Examination {
    pub checks: Vec<Check>,
    /// `None` if the program only chooses moves.
    pub rules: Option<RulesScore>,
}

impl Examination {
    /// An examination that has ended with this `check`.
    pub fn of_one(check: Check) -> Examination {
        Examination {
            checks: vec![check],
            rules: None,
        }
    }

    pub fn count(&self, status: Status) -> usize {
        self.checks
            .iter()
            .filter(|check| check.status == status)
            .count()
    }

    pub fn text(&self, style: Style) -> String {
        let line = |check: &Check| {
            let label = match check.status {
                Status::Ok => "ok   ",
                Status::Note => "note ",
                Status::Wrong => "WRONG",
            };
            let problem = check
                .problem
                .as_ref()
                .map(|problem| problem.get(style).replace('\n', "\n    "));
            let problem = problem
                .map(|problem| format!(": {problem}"))
                .unwrap_or_default();
            format!("{label} {}{problem}\n", check.what.get(style))
        };
        harmless(&String::from_iter(self.checks.iter().map(line)))
    }

    /// The object of `spielzug check --json`.
    #[cfg(feature = "cli")]
    pub fn json(&self, style: Style) -> serde_json::Value {
        use serde_json::json;

        let check = |check: &Check| {
            let problem = check.problem.as_ref().map(|problem| problem.get(style));
            json!({ "id": check.id, "status": check.status, "what": check.what.get(style), "problem": problem })
        };
        json!({
            "passed": self.count(Status::Wrong) == 0,
            "rules": self.rules,
            "checks": Vec::from_iter(self.checks.iter().map(check)),
        })
    }
}
