//! `spielzug replay`.

use super::journal;
use crate::{
    contest::{
        record::{Entry, Record},
        referee::{self, Replayed},
        tables::{self, harmless},
    },
    game::{Show, Status, notation::with_pairs},
    games::{self, each_game},
    text::{Style, quoted},
};
use anyhow::{anyhow, ensure};
use std::{
    io::{self, Write},
    path::Path,
};

/// Verifies every game in the file. One game alone is shown move by move; of several, each gets a line.
pub fn replay(path: &Path, wanted: Option<&str>, style: Style) -> anyhow::Result<()> {
    const fn entry<G: Show>() -> fn(&Record, Option<Style>) -> Result<String, String> {
        story::<G>
    }
    let tell =
        |record: &Record, style| each_game!(entry)[games::index(&record.game)?](record, style);
    let (mut count, mut first, mut out) = (0_u64, None, io::BufWriter::new(io::stdout()));
    let torn = journal::read(path, |entry| match entry {
        Entry::Record(record) if wanted.is_none_or(|id| id == record.fixture.to_string()) => {
            let line = tell(&record, None)
                .map_err(|cause| anyhow!("game {} does not hold: {cause}", record.fixture))?;
            count += 1;
            if count == 1 {
                first = Some((record, line));
                return Ok(());
            }
            Ok(write!(
                out,
                "{}{line}",
                first.take().map_or_else(String::new, |(_, line)| line)
            )?)
        }
        _ => Ok(()),
    })?;
    if let Some((record, _)) = first {
        write!(
            out,
            "{}",
            tell(
                &record,
                Some(Style {
                    language: Default::default(),
                    ..style
                })
            )
            .map_err(|cause| anyhow!(cause))?
        )?;
    }
    out.flush()?;
    ensure!(
        !torn,
        "the last line of {} is cut short; the games before it hold",
        path.display()
    );
    ensure!(
        count > 0,
        "{} has no game{}",
        path.display(),
        wanted.map_or_else(String::new, |id| format!(" {}", quoted(id)))
    );
    Ok(writeln!(
        out,
        "Verified: {count} {}",
        if count == 1 {
            "game"
        } else {
            "games; show one with --game ID"
        }
    )?)
}

/// The result in a line; with a `style`, after every move and the last board.
fn story<G: Show>(record: &Record, style: Option<Style>) -> Result<String, String> {
    let legs = referee::verify::<G>(record)?;
    let result = ["1:0", "0:1"]
        .get(record.winner.unwrap_or(2))
        .unwrap_or(&"draw");
    let reason = record.forfeit.as_ref().map_or_else(String::new, |forfeit| {
        format!(" ({})", forfeit.offence.reason)
    });
    let line = harmless(&format!(
        "{}  {} - {}  {result}{reason}\n",
        record.fixture, record.players[0], record.players[1]
    ));
    let Some(style) = style else { return Ok(line) };
    let leg = |(index, Replayed { boards, moves }): (usize, &Replayed<G>)| {
        let seat = |stone| {
            format!(
                "{} is {stone}",
                record.players[referee::seat_of::<G>(stone, record.fixture.opener(index))]
            )
        };
        let step = |(number, (pair, &chosen)): (usize, (&[G], &G::Move))| {
            let mover = if let Status::Turn(stone) = pair[0].status() {
                stone.to_string()
            } else {
                String::new()
            };
            with_pairs(
                format!("{:>4}. {mover} {chosen}", number + 1),
                pair[1].details(&pair[0], chosen),
            ) + "\n"
        };
        let steps: String = boards.windows(2).zip(moves).enumerate().map(step).collect();
        let picture = boards
            .last()
            .map_or_else(String::new, |board| board.draw(G::STONES[0], style));
        format!(
            "{}\n{steps}{picture}{}\n\n",
            harmless(&G::STONES.map(seat).join(", ")),
            harmless(&record.legs[index].status)
        )
    };
    Ok(legs
        .iter()
        .enumerate()
        .map(leg)
        .chain(tables::forfeit(record).map(|text| text + "\n"))
        .chain([line])
        .collect())
}
