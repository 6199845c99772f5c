//! Standings for programs that read CSV, and for a spreadsheet.

use crate::contest::{Standing, Standings};
use csv::WriterBuilder;

const HEADINGS: [&str; 7] = [
    "rank", "name", "points", "wins", "draws", "losses", "forfeits",
];

/// With commas, in UTF-8.
pub fn csv(standings: &Standings) -> csv::Result<String> {
    table(standings, b',', |line| {
        (without_formula(&line.name), format!("{:.1}", line.points))
    })
}

/// The same for a double click. Excel takes commas, semicolons and decimal points as the computer's
/// language has them; but it reads UTF-16 with tabs alike everywhere.
pub fn for_excel(standings: &Standings) -> csv::Result<Vec<u8>> {
    let text = table(standings, b'\t', |line| {
        (as_text(&line.name), as_fraction(line.points))
    })?;
    let marked = format!("\u{feff}{text}");
    Ok(marked.encode_utf16().flat_map(u16::to_le_bytes).collect())
}

fn table(
    standings: &Standings,
    delimiter: u8,
    name_and_points: impl Fn(&Standing) -> (String, String),
) -> csv::Result<String> {
    let mut writer = WriterBuilder::new()
        .delimiter(delimiter)
        .from_writer(Vec::new());
    writer.write_record(HEADINGS)?;
    for line in standings.ranked() {
        let (name, points) = name_and_points(line);
        let score = line.score;
        let counts = [score.wins, score.draws, score.losses, score.forfeits];
        writer.serialize((line.rank, name, points, counts))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe in front makes it text.
fn without_formula(name: &str) -> String {
    if name.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{name}")
    } else {
        name.into()
    }
}

/// Beside formulas, this guards what would become a number or a date, such as `007` or `1-2`.
fn as_text(name: &str) -> String {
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
