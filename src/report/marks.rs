//! The measures of a class, as JSON, CSV and text. The teacher gives the marks.

use super::{
    check::RulesScore,
    csv::{as_text, to_utf16, without_formula, written},
    table::{Column, table},
};
use crate::text::{one_line, word::names};
use csv::WriterBuilder;
use serde::Serialize;

const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Ok,
    NoProgram,
    BuildFailed,
    CannotStart,
}

names!(
    Status,
    "a status",
    Ok = "ok",
    NoProgram = "no-program",
    BuildFailed = "build-failed",
    CannotStart = "cannot-start"
);

/// One student's line.
#[derive(Clone, Serialize)]
pub struct Measures {
    pub name: String,
    pub id: Option<String>,
    pub language: Option<String>,
    pub status: Status,
    pub rules: Option<RulesScore>,
    pub strategy: Option<f64>,
    pub rank: Option<usize>,
}

/// The text of `marks.json`.
pub fn json(students: &[Measures]) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Marks<'a> {
        #[serde(rename = "spielzug-marks")]
        version: u32,
        students: &'a [Measures],
    }
    Ok(serde_json::to_string(&Marks {
        version: VERSION,
        students,
    })? + "\n")
}

/// With commas, in UTF-8.
pub fn csv(students: &[Measures]) -> csv::Result<String> {
    rows(students, b',', without_formula, |strategy| {
        strategy.to_string()
    })
}

/// For a double click. Strategy is in whole percent, since Excel's decimal point depends on its language.
pub fn for_excel(students: &[Measures]) -> csv::Result<Vec<u8>> {
    Ok(to_utf16(&rows(students, b'\t', as_text, |strategy| {
        format!("{:.0}%", 100.0 * strategy)
    })?))
}

fn rows(
    students: &[Measures],
    delimiter: u8,
    text: fn(&str) -> String,
    share: fn(f64) -> String,
) -> csv::Result<String> {
    // A plain number stays one, so that it matches the platform's own tables.
    let id_cell = |id: &str| match id.parse::<u32>() {
        Ok(number) if number.to_string() == id => id.into(),
        _ => text(id),
    };
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    writer.write_record([
        "name",
        "id",
        "language",
        "status",
        "rules_passed",
        "rules_total",
        "strategy",
        "rank",
    ])?;
    for Measures {
        name,
        id,
        language,
        status,
        rules,
        strategy,
        rank,
    } in students
    {
        let (passed, total) = rules.map(|rules| (rules.passed, rules.total)).unzip();
        writer.serialize((
            text(name),
            id.as_deref().map(id_cell),
            language.as_deref().map(text),
            status,
            passed,
            total,
            strategy.map(share),
            rank,
        ))?;
    }
    written(writer)
}

pub fn text(students: &[Measures]) -> String {
    let cells = |cell: fn(&Measures) -> Option<String>| {
        students
            .iter()
            .map(move |student| cell(student).unwrap_or_default())
    };
    table(vec![
        Column::of_text("student", cells(|student| Some(one_line(&student.name)))),
        Column::of_text("id", cells(|student| student.id.clone())),
        Column::of_text("language", cells(|student| student.language.clone())),
        Column::of_text("status", cells(|student| Some(student.status.to_string()))),
        Column::of_numbers(
            "rules",
            cells(|student| {
                student
                    .rules
                    .map(|rules| format!("{}/{}", rules.passed, rules.total))
            }),
        ),
        Column::of_numbers(
            "strategy",
            cells(|student| student.strategy.map(|share| format!("{share:.2}"))),
        ),
        Column::of_numbers(
            "rank",
            cells(|student| student.rank.map(|rank| rank.to_string())),
        ),
    ]) + "\n"
}
