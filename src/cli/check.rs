//! `spielzug check`.

use super::{
    contest::{self, GameSource},
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
};
use crate::{
    game::registry::Registry,
    host::{self, roster::Places},
    text::harmless,
};
use anyhow::ensure;
use clap::Args;
use std::{
    io::{self, Write},
    path::Path,
};

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    game: GameFlags,
    /// The bot
    player: String,
    #[command(flatten)]
    rules: RuleArguments,
    #[command(flatten)]
    judge: JudgeFlag,
    #[command(flatten)]
    bots: BotFlags,
}

impl Check {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let plan = contest::plan_from_flags(
            registry,
            &self.game,
            &self.rules,
            self.judge,
            &[self.player],
            &self.bots,
        )?;
        let source = GameSource::of(&plan, Path::new("."), registry)?;
        let places = Places::new(Path::new("."), &self.bots.allow)?;
        let checks = host::check::check(source.game(), &plan, &places)?;
        for check in &checks {
            let line = match &check.problem {
                None => format!("ok    {}", check.what),
                Some(problem) => format!("WRONG {}: {problem}", check.what),
            };
            writeln!(io::stdout(), "{}", harmless(&line))?;
        }
        let failed = checks
            .iter()
            .filter(|check| check.problem.is_some())
            .count();
        ensure!(failed == 0, "{failed} of {} checks failed", checks.len());
        Ok(())
    }
}
