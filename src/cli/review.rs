//! `spielzug review`.

use super::{flags::SearchFlags, journal_argument, progress};
use crate::{
    contest::Record,
    game::registry::Registry,
    host::{journal, review},
    report,
    text::{Language, Style, advice, quoted},
    ui::style,
};
use anyhow::{Context, bail, ensure};
use clap::{Args, value_parser};
use std::{
    collections::BTreeSet,
    io::{self, Write},
    path::PathBuf,
};

#[derive(Args)]
pub struct Review {
    /// A journal, any of its lines, or the folder of a contest
    #[arg(value_name = "RECORD")]
    journal: PathBuf,
    /// Review only the game with this id
    #[arg(long, value_name = "ID")]
    game: Option<String>,
    /// Review only the moves of this player
    #[arg(long, value_name = "NAME")]
    player: Option<String>,
    /// How many of each player's worst moves to show
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = value_parser!(u8).range(0..=100))]
    worst: u8,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchFlags,
}

impl Review {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        journal_argument::note_others_beside(&self.journal);
        let journal::Games { plan, records } = journal::games(&self.journal)?;
        let records = self.wanted(records)?;
        let game = &records[0].game;
        let is_judged = plan.is_some_and(|plan| plan.judge.is_some());
        let entry = registry.find(game).ok().filter(|_| !is_judged);
        let Some((entry, reviewer)) = entry.and_then(|entry| Some((entry, entry.review?))) else {
            bail!(
                "{} has no review here; 'spielzug replay' shows its games",
                quoted(game)
            );
        };
        let task = review::Task {
            game: entry.game,
            reviewer,
            player: self.player.as_deref(),
            kept: self.worst.into(),
            limits: &self.search.limits(),
            style: if self.json {
                Style::default()
            } else {
                style::of_stdout(Language::ENGLISH)
            },
        };
        let bar = progress::bar("games reviewed", records.len())?;
        let players = review::of_records(&task, &records, || bar.inc(1));
        bar.finish_and_clear();
        let players = players.with_context(|| self.journal.display().to_string())?;
        let text = if self.json {
            format!("{}\n", report::review::json(records.len(), &players))
        } else {
            report::review::of_contest(&players, task.style)
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    /// Those that the flags ask for. There is one at least.
    fn wanted(&self, mut records: Vec<Record>) -> anyhow::Result<Vec<Record>> {
        let file = self.journal.display();
        ensure!(!records.is_empty(), "{file} has no game");
        if let Some(id) = &self.game {
            let example = records[0].fixture;
            records.retain(|record| record.fixture.to_string() == *id);
            ensure!(
                !records.is_empty(),
                "{file} has no game {}; an id looks like {example}",
                quoted(id)
            );
        }
        if let Some(name) = &self.player {
            let names: BTreeSet<&str> = records
                .iter()
                .flat_map(|record| &record.players.0)
                .map(String::as_str)
                .collect();
            let known = Vec::from_iter(names);
            ensure!(
                known.contains(&name.as_str()),
                "--player: {} has played in none of these games; {}",
                quoted(name),
                advice(name, &known)
            );
            records.retain(|record| record.players.0.contains(name));
        }
        Ok(records)
    }
}
