//! `spielzug play`.

use super::{
    flags,
    flags::{GameFlags, RuleArguments, SearchFlags},
    game_name, tell,
};
use crate::{
    contest::{BotLimits, time_limit::TimeLimit},
    game::{
        Options,
        registry::{Entry, Registry},
    },
    host::seed,
    text::Language,
    ui::{
        style,
        terminal::{self, Opponent, Setup},
    },
};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Play {
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    rules: RuleArguments,
    /// Your side, such as yellow
    #[arg(long = "as", value_name = "STONE")]
    stone: Option<String>,
    /// A built-in player such as minimax:4; 'cmd:COMMAND LINE', sml:FILE, kaggle:FILE or src:PATH; or `human` [default: best]
    #[arg(long, value_name = "PLAYER")]
    against: Option<String>,
    /// The time for each move of a program that you play against
    #[arg(long, value_name = "TIME", default_value = "1s")]
    move_time: TimeLimit,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true, value_parser = flags::language())]
    lang: Option<Language>,
    /// Write the game to this file after each move, and go on from it if it is there
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    search: SearchFlags,
}

/// Content that the person has given comes first. A program gets the protocol's default, since that is
/// what it was written for.
fn with_content_for_people(rules: Options, entry: &Entry, against: Option<&Opponent>) -> Options {
    if matches!(against, Some(Opponent::Program(_))) {
        return rules;
    }
    match entry.content_for_people {
        Some(content) if rules.get("content").is_none() => rules.with("content", content),
        _ => rules,
    }
}

impl Play {
    pub fn run(self, registry: &Registry) -> anyhow::Result<()> {
        let entry = game_name::find(registry, &self.game.game)?;
        let (rules, seed) = self.game.rules_and_seed(&self.rules, Some(entry))?;
        if let Some(warning) = self.move_time.warning() {
            tell(format_args!("--move-time: {warning}"));
        }
        let against = self.against.as_deref().map(Opponent::given);
        let setup = Setup {
            has_given_rules: rules != Options::new(),
            rules: with_content_for_people(rules, entry, against.as_ref()),
            stone: self.stone,
            against,
            seed: seed::or_drawn(seed)?,
            save: self.save,
            style: style::of_stdout(self.lang.unwrap_or_else(style::locale_language)),
            limits: self.search.limits(),
            bot_limits: BotLimits {
                move_ms: self.move_time.ms,
                suspend: false,
                ..BotLimits::default()
            },
        };
        terminal::play(entry, setup)
    }
}
