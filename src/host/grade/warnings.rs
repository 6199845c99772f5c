//! What a teacher should hear about the class, and might not notice in the table.

use super::{Graded, MARKS_JSON};
use crate::{
    host::roster::{Places, Readiness},
    text::{cut_short, joined, one_line, quoted},
};
use serde::Deserialize;
use std::{collections::BTreeSet, fs, path::Path};

/// So many names stand in one warning.
const MAX_NAMES: usize = 5;
/// So many characters of a compiler's complaint are shown.
const MAX_COMPLAINT: usize = 160;

/// The part of `marks.json` that tells who has been marked.
#[derive(Deserialize)]
struct EarlierMarks {
    students: Vec<EarlierStudent>,
}

#[derive(Deserialize)]
struct EarlierStudent {
    name: String,
    id: Option<String>,
}

/// One sentence each. The marks in `out` must still be those of the last run.
pub fn warnings(class: &[Graded], places: &Places, out: &Path) -> Vec<String> {
    let failed_builds = class
        .iter()
        .filter_map(|graded| failed_build(graded, places));
    failed_builds
        .chain(doubled(class))
        .chain(gone(class, out))
        .collect()
}

fn failed_build(graded: &Graded, places: &Places) -> Option<String> {
    let Readiness::BuildFailed(output) = &places.prepared(&graded.entrant.player)?.readiness else {
        return None;
    };
    let line_with = |word| {
        output
            .lines()
            .find(|line| line.to_lowercase().contains(word))
    };
    let first_error = ["error:", "error[", "error"]
        .into_iter()
        .find_map(line_with);
    let complaint = first_error.or(output.lines().next()).unwrap_or_default();
    Some(format!(
        "{} does not build: {}",
        quoted(&graded.student.name),
        one_line(&cut_short(complaint.trim(), MAX_COMPLAINT))
    ))
}

/// A fix that came by mail, and now lies beside the platform's export, counts as another student.
fn doubled(class: &[Graded]) -> Vec<String> {
    let students = || class.iter().map(|graded| &graded.student);
    let of_platform: BTreeSet<_> = students()
        .filter(|student| student.id.is_some())
        .map(|student| words_of(&student.name))
        .collect();
    students()
        .filter(|student| student.id.is_none() && of_platform.contains(&words_of(&student.name)))
        .map(|student| {
            let name = quoted(&student.name);
            format!("{name} is in the export and beside it, and is marked as two students")
        })
        .collect()
}

/// These are the same for `Ann Berg` and `berg_ann`.
fn words_of(name: &str) -> BTreeSet<String> {
    let words = name.split(|c: char| !c.is_alphanumeric());
    words
        .filter(|word| !word.is_empty())
        .map(str::to_lowercase)
        .collect()
}

fn gone(class: &[Graded], out: &Path) -> Option<String> {
    let earlier: EarlierMarks =
        serde_json::from_slice(&fs::read(out.join(MARKS_JSON)).ok()?).ok()?;
    let students = class.iter().map(|graded| &graded.student);
    let present: BTreeSet<&String> = students
        .map(|student| student.id.as_ref().unwrap_or(&student.name))
        .collect();
    let is_gone =
        |student: &&EarlierStudent| !present.contains(student.id.as_ref().unwrap_or(&student.name));
    let gone: Vec<&String> = earlier
        .students
        .iter()
        .filter(is_gone)
        .map(|student| &student.name)
        .collect();
    let shown = joined(gone.iter().take(MAX_NAMES).map(|name| quoted(name)), ", ");
    let more = match gone.len() {
        0 => return None,
        1..=MAX_NAMES => String::new(),
        count => format!(" and {} more", count - MAX_NAMES),
    };
    Some(format!(
        "no longer in the hand-in: {shown}{more}; their marks and pages are removed, and a run with the whole class brings them back"
    ))
}
