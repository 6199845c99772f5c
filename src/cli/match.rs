//! `spielzug match`.

use super::{
    contest::{self, Files, RunFlags, Venue},
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
};
use crate::{
    contest::{Opening, Plan, Sprt, plan::GAMES},
    game::registry::Registry,
    host::{build::Submissions, roster::Places},
    text::word,
};
use clap::Args;
use std::path::{Path, PathBuf};

const USUAL_GAMES: u32 = 10;
/// So many can be played before a balanced opening comes again.
const GAMES_FOR_A_TEST: u32 = 20_000;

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
    /// How many games; with --sprt, the most to play [default: 10, and 20000 with --sprt]
    #[arg(long, value_name = "N", value_parser = |text: &str| word::number(text, GAMES))]
    games: Option<u32>,
    /// Play until it is clear whether the first player is ELO1 ahead or only ELO0, such as 0,20
    #[arg(long, value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    sprt: Option<Sprt>,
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
        let usual_games = if self.sprt.is_some() {
            GAMES_FOR_A_TEST
        } else {
            USUAL_GAMES
        };
        let plan = Plan {
            games: self.games.unwrap_or(usual_games),
            sprt: self.sprt,
            opening: self.opening,
            ..plan
        };
        let files = Files {
            places: Places::new(Path::new("."), &self.bots.allow)?,
            openings: self.openings,
            out: self.out.as_deref(),
        };
        contest::run(
            plan,
            &Submissions::default(),
            files,
            Venue::Here,
            &self.run,
            registry,
        )
    }
}
