//! Standings for programs that read CSV, and for a spreadsheet.

use crate::contest::{Format, Standing, Standings};
use csv::{Writer, WriterBuilder};

const HEADINGS: [&str; 7] = [
    "rank", "name", "points", "wins", "draws", "losses", "forfeits",
];

/// These follow under version 2, and in the formats that release 1.0.0 did not have. Whoever reads the
/// table of any other contest may count on its seven columns.
const MORE_HEADINGS: [&str; 4] = ["buchholz", "rating", "margin", "decided_by"];

/// How the cells are written for one kind of reader.
struct Dialect {
    delimiter: u8,
    name: fn(&str) -> String,
    points: fn(f64) -> String,
    measure: fn(f64) -> String,
}

/// With commas, in UTF-8.
pub fn csv(standings: &Standings) -> csv::Result<String> {
    let dialect = Dialect {
        delimiter: b',',
        name: without_formula,
        points: |points| format!("{points:.1}"),
        measure: |measure| measure.to_string(),
    };
    table(standings, &dialect)
}

/// The same for a double click. Excel takes commas, semicolons and decimal points as the computer's
/// language has them; but it reads UTF-16 with tabs alike everywhere.
pub fn for_excel(standings: &Standings) -> csv::Result<Vec<u8>> {
    let dialect = Dialect {
        delimiter: b'\t',
        name: as_text,
        points: as_fraction,
        measure: |measure| (measure.round_ties_even() as i64).to_string(),
    };
    Ok(to_utf16(&table(standings, &dialect)?))
}

pub(super) fn to_utf16(text: &str) -> Vec<u8> {
    let marked = format!("\u{feff}{text}");
    marked.encode_utf16().flat_map(u16::to_le_bytes).collect()
}

/// Each program's time for a move. This stands apart, so that the standings of two runs can be compared.
pub fn times(standings: &Standings) -> csv::Result<String> {
    let mut writer = Writer::from_writer(Vec::new());
    writer.write_record(["name", "mean_ms", "longest_ms"])?;
    for line in standings.ranked() {
        if let Some(time) = line.time {
            writer.serialize((without_formula(&line.name), time.mean_ms, time.longest_ms))?;
        }
    }
    written(writer)
}

pub(super) fn written(mut writer: Writer<Vec<u8>>) -> csv::Result<String> {
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

fn table(standings: &Standings, dialect: &Dialect) -> csv::Result<String> {
    let mut writer = WriterBuilder::new()
        .delimiter(dialect.delimiter)
        .from_writer(Vec::new());
    let has_more =
        standings.version >= 2 || matches!(standings.format, Format::Swiss | Format::Gauntlet);
    let more = if has_more { MORE_HEADINGS.len() } else { 0 };
    writer.write_record(HEADINGS.iter().chain(&MORE_HEADINGS[..more]))?;
    for line in standings.ranked() {
        let (name, points) = ((dialect.name)(&line.name), (dialect.points)(line.points));
        let score = line.score;
        let counts = [score.wins, score.draws, score.losses, score.forfeits];
        writer.serialize((
            line.rank,
            name,
            points,
            counts,
            &more_cells(line, dialect)[..more],
        ))?;
    }
    written(writer)
}

fn more_cells(line: &Standing, dialect: &Dialect) -> [Option<String>; 4] {
    [
        line.buchholz.map(dialect.points),
        line.rating.map(dialect.measure),
        line.margin.map(dialect.measure),
        line.decided_by.map(|criterion| criterion.to_string()),
    ]
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe in front makes it text.
pub(super) fn without_formula(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.into()
    }
}

/// Beside formulas, this guards what would become a number or a date, such as `007` or `1-2`.
pub(super) fn as_text(name: &str) -> String {
    if name.starts_with(char::is_alphabetic) {
        name.into()
    } else {
        format!("'{name}")
    }
}

/// `2 1/2` is a number in every language, while a German Excel takes `2.5` for the second of May.
fn as_fraction(points: f64) -> String {
    let whole = points.trunc();
    if points == whole {
        whole.to_string()
    } else {
        format!("{whole} 1/2")
    }
}
