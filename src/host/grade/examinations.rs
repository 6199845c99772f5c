//! Examines each student's program, unless an earlier run has.

use super::{Graded, status};
use crate::{
    contest::{Entrant, Plan},
    host::{
        check::Checker,
        files,
        hand_in::Student,
        roster::{self, Places},
        threads,
    },
    report::{check::Examination, feedback::Strategy, marks::Status},
    text::quoted,
};
use anyhow::Context;
use std::{fs, path::Path};

/// The folder in the results that keeps them.
const CACHE: &str = "examinations";

type Examined = (Examination, Option<Strategy>);

/// `advance` is called after each student, with whether its result is new.
pub fn examine_all(
    checker: &Checker,
    class: Vec<(Student, Entrant)>,
    out: &Path,
    jobs: usize,
    mut advance: impl FnMut(bool) + Send,
) -> anyhow::Result<Vec<Graded>> {
    let cache = out.join(CACHE);
    files::make_folder(&cache)?;
    // The command of a judge stays the same when its file is changed.
    let judges_rules = match checker.plan.judge {
        Some(_) => Some(roster::digest_of(checker.trace_of_rules()?)),
        None => None,
    };
    let examine_one = |(student, entrant): (Student, Entrant)| {
        let file = cache.join(
            key(
                &entrant,
                checker.plan,
                checker.places,
                judges_rules.as_deref(),
            ) + ".json",
        );
        let known: Option<Examined> = fs::read(&file)
            .ok()
            .and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let is_new = known.is_none();
        let (examination, strategy) = match known {
            Some(examined) => examined,
            None => examine(checker, &entrant, &file)
                .with_context(|| format!("the program of {}", quoted(&entrant.name)))?,
        };
        anyhow::Ok((
            Graded {
                student,
                entrant,
                examination,
                strategy,
            },
            is_new,
        ))
    };
    let mut waiting = class.into_iter();
    let mut all = Vec::new();
    threads::in_order(
        jobs,
        || Ok(waiting.next()),
        examine_one,
        |done| {
            let (graded, is_new) = done?;
            advance(is_new && status(&graded.entrant, checker.places) == Status::Ok);
            all.push(graded);
            anyhow::Ok(())
        },
    )?;
    Ok(all)
}

/// What does not run is not kept, since the teacher may install what it lacks.
fn examine(checker: &Checker, entrant: &Entrant, file: &Path) -> anyhow::Result<Examined> {
    if status(entrant, checker.places) != Status::Ok {
        return Ok((checker.examine(entrant)?, None));
    }
    let examined = checker.examine_and_measure(entrant)?;
    files::replace(file, serde_json::to_string(&examined)?)?;
    Ok(examined)
}

/// A digest of all that the result depends on.
fn key(entrant: &Entrant, plan: &Plan, places: &Places, judges_rules: Option<&str>) -> String {
    let program = places
        .prepared(&entrant.player)
        .map(|prepared| &prepared.digest);
    let terms = (
        env!("CARGO_PKG_VERSION"),
        program,
        &plan.game,
        &plan.judge,
        judges_rules,
        &plan.rules,
        plan.limits,
    );
    roster::digest_of([format!("{terms:?}")])
}
