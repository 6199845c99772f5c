//! `spielzug match`.

use super::{
    contest::{self, Folders, RunFlags},
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
};
use crate::{
    contest::{Opening, Plan, plan::GAMES},
    game::registry::Registry,
    host::roster::Places,
    text::word,
};
use clap::Args;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct Match {
    #[command(flatten)]
    game: GameFlags,
    /// Moves first in the first game
    #[arg(value_name = "PLAYER")]
    first: String,
    /// Its opponent
    #[arg(value_name = "PLAYER")]
    second: String,
    #[command(flatten)]
    rules: RuleArguments,
    /// How many games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = |text: &str| word::number(text, GAMES))]
    games: u32,
    /// Begin each pair of games with so many random moves; or with a fair opening, for `balanced`
    #[arg(long, value_name = "MOVES", default_value_t = Opening::NONE)]
    opening: Opening,
    /// Take the openings from this file, which has a board or a list of moves on each line
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    openings: Option<PathBuf>,
    /// Keep journal, logs, standings and report in this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[command(flatten)]
    judge: JudgeFlag,
    #[command(flatten)]
    bots: BotFlags,
    #[command(flatten)]
    run: RunFlags,
}

impl Match {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let players = [self.first, self.second];
        let plan = contest::plan_from_flags(
            registry,
            &self.game,
            &self.rules,
            self.judge,
            &players,
            &self.bots,
        )?;
        let plan = Plan {
            games: self.games,
            opening: self.opening,
            ..plan
        };
        let folders = Folders {
            places: Places::new(Path::new("."), &self.bots.allow)?,
            openings: self.openings,
            out: self.out.as_deref(),
        };
        contest::run(plan, folders, None, &self.run, registry)
    }
}
