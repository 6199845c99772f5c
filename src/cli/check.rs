//! `spielzug check`.

use super::{
    contest::{self, GameSource},
    flags,
    flags::{BotFlags, GameFlags, JudgeFlag, RuleArguments},
};
use crate::{
    contest::{Fault, Reason},
    game::registry::{GameError, Registry},
    host::{
        build::{self, Submissions},
        check::Checker,
        machine,
        roster::Places,
    },
    report::check::{Examination, Status, advice, conduct},
    text::{Language, Style},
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
    /// The language of the findings
    #[arg(long, default_value = "en", ignore_case = true, value_parser = flags::language())]
    lang: Language,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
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
        let (game, entry) = (source.game(), source.entry());
        let plan = build::with_paths_as_submissions(plan, game, &places.base);
        let places = contest::prepare(game, &plan, &Submissions::default(), places, None, 1)?;
        let checker = Checker::new(game, entry, &plan, &places, machine::cores())?;
        let examination = checker
            .examine(&plan.entrants[0])
            .or_else(as_failed_start)?;

        let style = Style::plain(self.lang);
        let text = if self.json {
            format!("{}\n", examination.json(style))
        } else {
            examination.text(style)
        };
        io::stdout().write_all(text.as_bytes())?;
        let failed = examination.count(Status::Wrong);
        ensure!(
            failed == 0,
            "{failed} of {} checks failed",
            failed + examination.count(Status::Ok)
        );
        Ok(())
    }
}

/// What the machine lacks would stop a contest. Here the bot's author is there to mend it.
fn as_failed_start(error: anyhow::Error) -> anyhow::Result<Examination> {
    let Some(GameError::Machine(lack)) = error.downcast_ref() else {
        return Err(error);
    };
    let problem = advice::on_start(&Fault::new(Reason::CannotStart, lack));
    Ok(Examination::of_one(conduct::cannot_start(problem)))
}
