//! The checks of whether a program builds, starts, plays and ends as it should.

use super::{Check, advice, lines, say};
use crate::{
    contest::{BotLimits, Fault},
    report::explanation::what_happened,
    text::{Translated, cut_short},
};

/// How many characters of a request are shown with the fault that it led to.
const SHOWN_REQUEST: usize = 400;

pub fn built_in() -> Check {
    Check::new("built-in", &[], None)
}

/// For a program that is not there, or does not compile.
pub fn cannot_be_built(fault: &Fault) -> Check {
    let problem = Translated::new(|style| {
        let words = format!("{}\n{}", what_happened(fault, style), fault.stderr);
        words.trim_end().into()
    });
    Check::new("builds", &[], Some(problem))
}

pub fn taken_for(language: &str, file: &str, command: &str) -> Check {
    Check::note(
        "taken-for",
        &[
            ("language", &language),
            ("file", &file),
            ("command", &command),
        ],
    )
}

pub fn not_taken(files: &[String]) -> Check {
    Check::note("not-taken", &[("files", &files.join(", "))])
}

pub fn not_unpacked(trouble: &str) -> Check {
    Check::note("not-unpacked", &[("trouble", &trouble)])
}

pub fn passed_over(file: &str) -> Check {
    Check::note("passed-over", &[("file", &file)])
}

pub fn greets(greeting: &str) -> Check {
    let names_version = greeting.split_whitespace().skip(2).any(|word| word == "1");
    Check::new(
        "starts",
        &[],
        (!names_version).then(|| say("wrong-greeting", &[("reply", &greeting)])),
    )
}

pub fn cannot_start(problem: Translated) -> Check {
    Check::new("starts", &[], Some(problem))
}

pub fn explained(fault: &Fault, advice: Translated) -> Translated {
    lines(&[advice::evidence(fault), advice])
}

pub fn with_request(problem: Translated, request: &str) -> Translated {
    let request = cut_short(request, SHOWN_REQUEST);
    lines(&[problem, say("request", &[("request", &request)])])
}

pub fn plays_whole_games(limits: BotLimits, problem: Option<Translated>) -> Check {
    Check::new(
        "whole-games",
        &[("ms", &limits.move_ms), ("reserve", &limits.reserve_ms)],
        problem,
    )
}

pub fn answers_positions(count: usize, problem: Option<Translated>) -> Check {
    Check::new("positions", &[("count", &count)], problem)
}

pub fn uses_the_reserve(ms: u128) -> Check {
    Check::note("uses-reserve", &[("ms", &ms)])
}

pub fn remembers(needs_fresh_process: bool) -> Check {
    Check::note(
        if needs_fresh_process {
            "needs-fresh"
        } else {
            "remembers"
        },
        &[],
    )
}

/// Whether `check` is one that [`remembers`] gives.
pub fn shows_memory(check: &Check) -> bool {
    [true, false]
        .iter()
        .any(|&needs_fresh| remembers(needs_fresh).id == check.id)
}

pub fn ends_on_quit(has_ended: bool) -> Check {
    Check::new(
        "ends-on-quit",
        &[],
        (!has_ended).then(|| say("kept-running", &[])),
    )
}

pub fn ends_at_end_of_input(has_ended: bool) -> Check {
    Check::new(
        "ends-with-input",
        &[],
        (!has_ended).then(|| say("kept-reading", &[])),
    )
}

pub fn lacks_kaggles_main() -> Check {
    Check::note("kaggle-main", &[])
}

/// For one word of the adapter's reply to `warnings`.
pub fn fails_on_kaggle(warning: &str) -> Option<Check> {
    let (kind, name) = warning.split_once(':').unwrap_or((warning, ""));
    let id = match kind {
        "type" => "kaggle-type",
        "late-import" => "kaggle-late-import",
        "relative-path" => "kaggle-relative-path",
        "module" => "kaggle-module",
        "time" => "kaggle-time",
        _ => return None,
    };
    Some(Check::note(id, &[("name", &name)]))
}
