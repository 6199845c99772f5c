//! Standings for a spreadsheet.

use crate::contest::{Standing, Standings};

pub fn csv(standings: &Standings) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "rank", "name", "points", "wins", "draws", "losses", "forfeits",
    ])?;
    for Standing {
        name,
        rank,
        points,
        score,
    } in standings.ranked()
    {
        writer.serialize((
            rank,
            as_text(name),
            points,
            score.wins,
            score.draws,
            score.losses,
            score.forfeits,
        ))?;
    }
    writer.flush()?;
    Ok(String::from_utf8_lossy(writer.get_ref()).into_owned())
}

/// A spreadsheet would run a cell that starts like a formula. An apostrophe in front makes it text.
fn as_text(cell: &str) -> String {
    if cell.trim_start().starts_with(['=', '+', '-', '@']) {
        format!("'{cell}")
    } else {
        cell.into()
    }
}
