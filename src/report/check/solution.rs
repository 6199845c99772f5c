//! Notes on a solution to the 1998 assignment. None is a fault.

use super::Check;

/// So many names or places are listed in a note.
const LISTED: usize = 30;

/// What a teacher wants to know for the mark on style.
#[derive(Clone, Debug)]
pub struct SolutionStyle {
    /// The names at top level, beside `Farbe` and the function.
    pub visible: Vec<String>,
    /// If several names at top level end in `Spielzug`: the one that is taken, and the others.
    pub functions: Vec<String>,
    /// The places, as `FILE:LINE`, that use `ref`; and arrays.
    pub references: Vec<String>,
    pub arrays: Vec<String>,
    /// The names that were rewritten to get around the value restriction.
    pub restricted: Vec<String>,
}

impl SolutionStyle {
    pub fn notes(&self) -> Vec<Check> {
        let lists = [
            ("visible-names", &self.visible),
            ("several-functions", &self.functions),
            ("uses-ref", &self.references),
            ("uses-arrays", &self.arrays),
            ("value-restriction", &self.restricted),
        ];
        let note = |(id, items): (&str, &Vec<String>)| {
            let more = if items.len() > LISTED { ", …" } else { "" };
            let list = items[..items.len().min(LISTED)].join(", ") + more;
            (!items.is_empty()).then(|| Check::note(id, &[("list", &list)]))
        };
        lists.into_iter().filter_map(note).collect()
    }
}

/// How a solution reads what the assignment leaves open, as the adapter's greeting says.
#[derive(Clone, Copy, Default)]
pub struct Reading<'a> {
    starts: Option<&'a str>,
    cells: Option<&'a str>,
}

impl<'a> Reading<'a> {
    pub fn of_greeting(greeting: &'a str) -> Reading<'a> {
        let value = |key| greeting.split(' ').find_map(|word| word.strip_prefix(key));
        Reading {
            starts: value("starts="),
            cells: value("cells="),
        }
    }

    pub fn either_may_start(self) -> bool {
        self.starts == Some("both")
    }

    pub fn yellow_starts(self) -> bool {
        self.starts == Some("gelb")
    }

    /// Where it differs from our own reading.
    pub fn notes(self) -> Vec<Check> {
        let cells = self.cells.filter(|cells| *cells != "rows-from-top");
        let notes = [
            self.yellow_starts()
                .then(|| Check::note("yellow-starts", &[])),
            self.either_may_start()
                .then(|| Check::note("either-starts", &[])),
            cells.map(|cells| Check::note("cell-order", &[("order", &cells)])),
        ];
        notes.into_iter().flatten().collect()
    }
}
