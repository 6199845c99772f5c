//! Runs an unchanged solution to the 1998 assignment as a bot.
//!
//! Nothing says which dialect a solution is in. So each is tried with each compiler, until one takes it.

mod attempt;
pub mod complaint;
mod outline;
pub mod source;
pub mod tokens;

use crate::{contest::BotLimits, host::process::Launch, report::check::SolutionStyle};
use anyhow::ensure;
use attempt::{Attempt, COMPILERS, Compiler, Dialect, Outcome};
use complaint::{Complaint, Reach};
use source::Source;
use std::path::Path;

const MISSING_COMPILER: &str = "sml: players need Poly/ML or SML/NJ; on Debian or Ubuntu: apt install polyml smlnj; \
     on macOS: brew install polyml";

/// A solution that compiles.
pub struct Compiled {
    pub launch: Launch,
    pub style: SolutionStyle,
}

fn has_compiler() -> bool {
    COMPILERS.iter().any(Compiler::is_installed)
}

/// The inner error is the solution's own, in the compiler's words. `launch_of` gives the launch of a
/// program without arguments, with what follows from the contest.
pub fn compile(
    file: &Path,
    limits: BotLimits,
    launch_of: &dyn Fn(&str) -> Launch,
) -> anyhow::Result<Result<Compiled, String>> {
    ensure!(has_compiler(), MISSING_COMPILER);
    let confinement = launch_of(COMPILERS[0].program).confinement;
    let may_read = |path: &Path| {
        confinement
            .as_ref()
            .is_none_or(|confinement| confinement.may_read(path))
    };
    let source = match Source::read(file, may_read) {
        Ok(source) => source,
        Err(cause) => return Ok(Err(format!("{cause:#}"))),
    };
    let mut furthest: Option<(Attempt, Complaint)> = None;
    for attempt in attempts(&source, limits, launch_of) {
        let complaint = match with_each_entry_point(&attempt)? {
            Ok(compiled) => return Ok(Ok(compiled)),
            Err(complaint) => complaint,
        };
        if furthest
            .as_ref()
            .is_none_or(|(known, old)| is_further((&attempt, &complaint), (known, old)))
        {
            furthest = Some((attempt, complaint));
        }
    }
    let (attempt, complaint) = furthest.expect("a compiler is installed");
    Ok(around_value_restriction(attempt, &complaint)?.ok_or_else(|| explained(complaint, &source)))
}

/// The compilers report an open comment at the end of the file, or not at all.
fn explained(complaint: Complaint, source: &Source) -> String {
    match source.open_comment() {
        Some(place) => format!("{place}: the comment that begins here is never closed"),
        None => with_missing_compiler(complaint),
    }
}

fn attempts<'a>(
    source: &'a Source,
    limits: BotLimits,
    launch_of: &'a dyn Fn(&str) -> Launch,
) -> Vec<Attempt<'a>> {
    let dialects = if source.names_an_old_exception() {
        [Dialect::Old, Dialect::Overloaded, Dialect::Today]
    } else {
        [Dialect::Today, Dialect::Old, Dialect::Overloaded]
    };
    let with_each_dialect = |compiler| {
        dialects.map(|dialect| Attempt {
            source,
            compiler,
            dialect,
            expanded: Vec::new(),
            limits,
            launch_of,
        })
    };
    COMPILERS
        .iter()
        .filter(|compiler| compiler.is_installed())
        .flat_map(with_each_dialect)
        .collect()
}

/// On the same line, the preferred compiler is believed, and then the dialect that knows more names.
fn is_further(new: (&Attempt, &Complaint), old: (&Attempt, &Complaint)) -> bool {
    let ((attempt, complaint), (old_attempt, old_complaint)) = (new, old);
    let knows_more = attempt.compiler.program == old_attempt.compiler.program
        && attempt.dialect > old_attempt.dialect;
    complaint.reach > old_complaint.reach || (complaint.reach == old_complaint.reach && knows_more)
}

fn with_each_entry_point(attempt: &Attempt) -> anyhow::Result<Result<Compiled, Complaint>> {
    let names = attempt.source.entry_points();
    // Without a name, the compiler is still asked, since a mistake in the text may hide the function.
    let tried = if names.is_empty() {
        vec!["xxxSpielzug"]
    } else {
        names.clone()
    };
    for name in tried {
        match attempt.compile(name)? {
            Outcome::Runs(launch) => {
                return Ok(Ok(Compiled {
                    launch,
                    style: style(attempt, name),
                }));
            }
            Outcome::Refused(complaint) => return Ok(Err(complaint)),
            Outcome::WrongEntryPoint => {}
        }
    }
    Ok(Err(Complaint::of_entry_point(names.first().copied())))
}

/// In SML/NJ 0.93, `val f = rev o rev` was polymorphic, and today only `val f = fn x => (rev o rev) x` is.
/// So each value that the complaint names is written that way, and kept so if that cures it.
fn around_value_restriction(
    mut attempt: Attempt,
    complaint: &Complaint,
) -> anyhow::Result<Option<Compiled>> {
    const MAX_TRIES: usize = 12;
    let mut reach = complaint.reach;
    let mut suspects = attempt.source.values_named_in(&complaint.words);
    for _ in 0..MAX_TRIES {
        let Some(name) = suspects.pop().filter(|_| reach != Reach::End) else {
            break;
        };
        attempt.expanded.push(name.clone());
        let is_cured = |later: &Complaint| {
            later.reach == reach && !attempt.source.values_named_in(&later.words).contains(&name)
        };
        match with_each_entry_point(&attempt)? {
            Ok(compiled) => return Ok(Some(compiled)),
            Err(later) if later.reach > reach || is_cured(&later) => {
                reach = later.reach;
                suspects = attempt.source.values_named_in(&later.words);
            }
            Err(_) => {
                attempt.expanded.pop();
            }
        }
    }
    Ok(None)
}

fn with_missing_compiler(complaint: Complaint) -> String {
    match COMPILERS.iter().find(|compiler| !compiler.is_installed()) {
        Some(missing) if complaint.reach != Reach::End => format!(
            "{}\n({} is not installed, and takes some solutions that this compiler refuses.)",
            complaint.words, missing.name
        ),
        _ => complaint.words,
    }
}

fn style(attempt: &Attempt, entry_point: &str) -> SolutionStyle {
    let is_of_arrays = |word: &str| {
        let first_part = word.split('.').next().unwrap_or(word);
        first_part.ends_with("Array") || ["Array2", "array", "arrayoflist"].contains(&first_part)
    };
    let visible = attempt.source.visible_beside(entry_point);
    let mut functions = Vec::from_iter(
        visible
            .iter()
            .filter(|name| name.to_lowercase().ends_with("spielzug"))
            .cloned(),
    );
    if !functions.is_empty() {
        functions.insert(0, entry_point.into());
    }
    SolutionStyle {
        visible,
        functions,
        references: attempt.source.places_of(|word| word == "ref"),
        arrays: attempt.source.places_of(is_of_arrays),
        restricted: attempt.expanded.clone(),
    }
}
