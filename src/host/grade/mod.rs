//! Marks a class: examines each program, and writes what the teacher and the students get.

mod examinations;
mod pages;
mod warnings;

pub use examinations::examine_all;
pub use pages::Contest;
pub use warnings::warnings;

use super::{
    files,
    hand_in::Student,
    roster::{Places, Readiness},
};
use crate::{
    contest::Entrant,
    game::registry::{AnyGame, Entry},
    report::{
        check::Examination,
        feedback::Strategy,
        marks::{self, Measures, Status},
    },
};
use std::path::Path;

const MARKS_JSON: &str = "marks.json";

/// All that is known of one student before the contest.
pub struct Graded {
    pub student: Student,
    pub entrant: Entrant,
    pub examination: Examination,
    pub strategy: Option<Strategy>,
}

/// Where the results go, and what they are of.
pub struct Marking<'a> {
    pub out: &'a Path,
    pub game: &'a dyn AnyGame,
    /// A judge's game has none.
    pub entry: Option<&'a Entry>,
    pub places: &'a Places,
    /// `None` if fewer than two programs run.
    pub contest: Option<Contest>,
}

pub fn status(entrant: &Entrant, places: &Places) -> Status {
    match places
        .prepared(&entrant.player)
        .map(|prepared| &prepared.readiness)
    {
        None | Some(Readiness::NoProgram(_)) => Status::NoProgram,
        Some(Readiness::BuildFailed(_)) => Status::BuildFailed,
        Some(Readiness::CannotStart(_)) => Status::CannotStart,
        Some(Readiness::Ready(_)) => Status::Ok,
    }
}

impl Marking<'_> {
    /// Writes the tables and the pages, and gives the measures.
    pub fn write(&self, class: &[Graded]) -> anyhow::Result<Vec<Measures>> {
        let measures: Vec<Measures> = class.iter().map(|graded| self.measures(graded)).collect();
        files::replace(&self.out.join(MARKS_JSON), marks::json(&measures)?)?;
        files::replace(&self.out.join("marks.csv"), marks::csv(&measures)?)?;
        files::replace(
            &self.out.join("marks-excel.csv"),
            marks::for_excel(&measures)?,
        )?;
        pages::write(self, class, &measures)?;
        Ok(measures)
    }

    fn measures(
        &self,
        Graded {
            student,
            entrant,
            examination,
            strategy,
        }: &Graded,
    ) -> Measures {
        Measures {
            name: student.name.clone(),
            id: student.id.clone(),
            language: self
                .places
                .prepared(&entrant.player)
                .and_then(|prepared| prepared.language.clone()),
            status: status(entrant, self.places),
            rules: examination.rules,
            strategy: strategy
                .as_ref()
                .map(|strategy| (1000.0 * strategy.score).round() / 1000.0),
            rank: self
                .contest
                .as_ref()
                .and_then(|contest| contest.rank_of(entrant)),
        }
    }
}
