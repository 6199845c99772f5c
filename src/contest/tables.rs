//! Standings as text for a terminal, and as CSV.

use super::{
    record::Record,
    results::Score,
    standings::{Pairing, Row, Standings},
};
use crate::text::joined;

/// A name or a bot's output, with no character that a terminal would obey.
pub fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}

pub fn text(standings: &Standings) -> String {
    let name = |entrant: usize| standings.players[entrant].name.as_str();
    let groups = standings.groups.iter().zip(1..).map(|(table, number)| {
        format!(
            "Group {number}: {}\n",
            joined(
                table
                    .iter()
                    .map(|&(entrant, points)| format!("{} {points}", name(entrant))),
                ", "
            )
        )
    });
    let pairing = |Pairing {
                       players,
                       points: [a, b],
                       winner,
                   }: &Pairing| match players[..] {
        [first, second] => format!(
            "  {} - {}  {a}:{b}{}\n",
            name(first),
            name(second),
            winner.map_or_else(String::new, |winner| format!("  -> {}", name(winner)))
        ),
        _ => format!("  {} has a bye\n", name(players[0])),
    };
    let rounds = standings.bracket.iter().zip(1..).map(|(ties, number)| {
        let title = if ties.len() == 1 {
            "Final".into()
        } else {
            format!("Round {number}")
        };
        format!("{title}\n{}", ties.iter().map(pairing).collect::<String>())
    });
    let stages: String = groups.chain(rounds).collect();

    let width = standings
        .players
        .iter()
        .map(|row| row.name.chars().count())
        .fold(6, usize::max);
    let row = |&Row {
                   ref name,
                   rank,
                   points,
                   score:
                       Score {
                           wins,
                           draws,
                           losses,
                           forfeits,
                       },
               }: &Row| {
        format!(
            "{rank:>4}  {name:<width$} {points:>8.1} {wins:>7} {draws:>7} {losses:>7} {forfeits:>9}\n"
        )
    };
    let rows: String = standings.ranked().into_iter().map(row).collect();
    let elo = standings.elo.map_or_else(String::new, |elo| {
        format!(
            "Elo of {}: {:+.1} ± {:.1} (95%); likelihood of superiority {:.1}%\n",
            name(0),
            elo.difference,
            elo.margin,
            100.0 * elo.superiority
        )
    });
    let verdict = match &standings.winner {
        Some(winner) => format!("Winner: {winner}"),
        None if standings.finished => "First place is shared".into(),
        None => "Not finished".into(),
    };
    let gap = if stages.is_empty() { "" } else { "\n" };
    let (games, seed) = (standings.games, standings.seed);
    harmless(&format!(
        "{stages}{gap}rank  {:<width$}   points    wins   draws  losses  forfeits\n{rows}\n{elo}{games} games, seed {seed}\n{verdict}\n",
        "player"
    ))
}

pub fn csv(standings: &Standings) -> csv::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record([
        "rank", "name", "points", "wins", "draws", "losses", "forfeits",
    ])?;
    for Row {
        name,
        rank,
        points,
        score,
    } in standings.ranked()
    {
        // A spreadsheet would run a cell that starts like a formula.
        let name = if name.trim_start().starts_with(['=', '+', '-', '@']) {
            format!("'{name}")
        } else {
            name.clone()
        };
        writer.serialize((
            rank,
            name,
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

/// Who forfeited and why, if anybody did, with the evidence on further lines.
pub fn forfeit(record: &Record) -> Option<String> {
    let forfeit = record.forfeit.as_ref()?;
    Some(harmless(&format!(
        "{} forfeits game {}: {}",
        record.players[forfeit.player],
        record.fixture,
        offence(&forfeit.offence)
    )))
}

pub fn offence(offence: &super::record::Offence) -> String {
    let evidence = [
        ("line", &offence.line),
        ("debug", &offence.debug),
        ("stderr", &offence.stderr),
    ];
    let lines = evidence.into_iter().flat_map(|(label, text)| {
        text.lines()
            .filter(|line| !line.trim().is_empty())
            .map(move |line| format!("\n    {label}: {line}"))
    });
    harmless(&format!(
        "{} ({}){}",
        offence.detail,
        offence.reason,
        lines.collect::<String>()
    ))
}
